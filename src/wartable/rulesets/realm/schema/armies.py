"""What a `realm` unit has for its battles alone: an army of its own, and the heroes who travel with it."""

from typing import Final

from wartable.engine.errors import within
from wartable.engine.heroes import LEADING, Hero, Person
from wartable.engine.names import Named, fold
from wartable.engine.pieces import Piece
from wartable.rulesets.base.heroes import hero_named, own_heroes, require_unposted
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.ruleset import Document
from wartable.rulesets.realm.rules.state import Realm
from wartable.rulesets.realm.rules.unit import Unit
from wartable.rulesets.realm.schema.scenario import PlacedUnit, RealmScenario

#: A `realm` pack has none.
NO_HEROES: Final[Named[Hero]] = Named("hero")


def heroes_of(spec: RealmScenario) -> tuple[Hero, ...]:
    """A scenario's heroes. What they can do is for a battle to check."""
    return own_heroes(spec.heroes, lambda each: each.hero(Person))


def heroes_with(state: Realm, unit: Piece) -> list[Hero]:
    return [hero for hero in state.heroes if hero.status == LEADING and hero.unit == unit.index]


def post_heroes(state: Realm, unit: Piece, placed: PlacedUnit) -> None:
    """Puts with a new unit the heroes that it lists, and those whom its army names as leaders."""
    leaders = [troop["leader"] for troop in placed.army or () if isinstance(troop.get("leader"), str)]
    for name in {fold(name): name for name in (*placed.heroes, *leaders)}.values():
        with within("heroes" if name in placed.heroes else "army"):
            hero = hero_named(state.heroes, NO_HEROES, name)
            require_unposted(state, hero, unit.side)
        posted = hero if hero.lost else hero._replace(status=LEADING, unit=unit.index)
        state.set_hero(posted._replace(side=unit.side))


def carried(state: Realm, unit: Unit) -> Document:
    """What a survivor takes to its next scenario, besides its strength."""
    heroes = [hero.name for hero in heroes_with(state, unit)]
    army = [without_leader(troop, but=heroes) for troop in unit.army or ()]
    return unless_empty(army=army, mustered_at=unit.mustered_at, heroes=heroes)


def without_leader(troop: Document, but: list[str]) -> Document:
    """One of an army's units, less a hero who has fallen or gone to another army."""
    leader = troop.get("leader")
    gone = isinstance(leader, str) and fold(leader) not in map(fold, but)
    return {key: value for key, value in troop.items() if not (gone and key == "leader")}
