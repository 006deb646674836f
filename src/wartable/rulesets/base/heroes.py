"""Heroes as files hold them: one shape for every scale, in packs, scenarios and snapshots."""

# ruff: noqa: RUF012 (pydantic copies a default such as `[]` for each value)

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, Final, TypeVar

from pydantic import Field

from wartable.engine import limits
from wartable.engine.errors import BadInput, UnknownName, within
from wartable.engine.heroes import LEADING, LOST, SAFE, STATUSES, Hero, Person
from wartable.engine.names import Named, fold, unknown_name
from wartable.engine.pieces import NOBODY
from wartable.engine.state import AnyState
from wartable.rulesets.base.keys import Key, Names, between
from wartable.rulesets.base.schema import Many, Name, Notes, Several, Spec, choice
from wartable.rulesets.interface.ruleset import Document, Scenario

SAVES: Final = ("cha", "int", "wis")

Bonus = Annotated[int, between(-50, 50)]
Level = Annotated[int, between(1, 30)]
Save = Annotated[str, choice("save", *SAVES)]
Uses = dict[Name, Annotated[int, between(0, 1000)]]
Abilities = Annotated[Several[Name], Field(max_length=limits.UNIT_TRAITS)]

TRAITS: Final = Key("Given to the unit that they lead, in place of their class's.")
POWERS: Final = Key("What they can cast, in place of their class's.")
HEROES: Final = Key("The people who matter in it. One of these replaces a pack's hero of the same name.")
InPerson = Annotated[Any, Key("For `squad`, where they fight in person.", in_form=False)]

P = TypeVar("P", bound=Person)
T = TypeVar("T")


class Saves(Spec):
    """The four bonuses of a commander, a leader or a hero."""

    cha: Annotated[Bonus, Key("The bonus to a Charisma save.")] = 0
    intelligence: Annotated[Bonus, Field(alias="int"), Key("The bonus to an Intelligence save.")] = 0
    wis: Annotated[Bonus, Key("The bonus to a Wisdom save.")] = 0
    perception: Annotated[Bonus, Key("The bonus to a Perception check.")] = 0


class Identity(Spec):
    """What a hero's entry begins with."""

    name: Annotated[Name, Key("What they are called.")]
    player: Annotated[bool, Key("A player's character, whom the dice never kill.")] = False
    hero_class: Annotated[
        Name | None, Field(alias="class"), Names("classes"), Key("It gives whatever the hero leaves out.")
    ] = None
    level: Annotated[Level, Key("Their powers grow with it.")] = 1


class HeroSpec(Saves, Identity):
    """One person. Each ruleset checks the keys of its own scale, and only carries the others."""

    casting: Annotated[Save | None, Key("The save behind their Terror, if not their class's.")] = None
    traits: Annotated[Abilities | None, TRAITS] = None
    powers: Annotated[Abilities | None, POWERS] = None
    portrait: Annotated[
        Annotated[str, Field(max_length=500)] | None,
        Key("Their picture, for the counter that they are with."),
    ] = None
    status: Annotated[
        str, choice("status", SAFE, *LOST), Key("One who is wounded, captured or dead takes no part.")
    ] = SAFE
    uses: Annotated[Uses, Key("Uses left, by power, trait or attack: `{Firestorm: 1}`.", in_form=False)] = {}
    notes: Notes = []
    icon: InPerson = None
    die: InPerson = None
    hit_dice: InPerson = None
    hit_points: InPerson = None
    base: InPerson = None
    defense: InPerson = None
    speed: InPerson = None
    attacks: InPerson = None

    def class_among(self, classes: Named[T]) -> T | None:
        """Their class, if they have one."""
        if self.hero_class is None:
            return None
        with within("class"):
            try:
                return classes[self.hero_class]
            except UnknownName as error:
                advice = "" if classes else " For the usual twelve, begin the file's 'include' with: classes."
                raise error.saying(error.message + advice) from None

    def hero(self, person: type[P], /, **abilities: Any) -> Hero:
        """The engine's value for them as a game opens. `abilities` are what the ruleset's `person` adds."""
        save, hero_class = max(self.cha, self.intelligence, self.wis), (self.hero_class or "").lower()
        who = person(self.name, self.player, hero_class, self.level, save, self.portrait or "", **abilities)
        return Hero(who, self.status, dict(self.uses))


def own_heroes(specs: Sequence[T], make: Callable[[T], Hero]) -> tuple[Hero, ...]:
    """The heroes that a scenario lists itself."""
    limits.check(len(specs), limits.UNITS, "heroes in the scenario", ("heroes",))
    heroes: dict[str, Hero] = {}
    for index, spec in enumerate(specs):
        with within("heroes", index):
            hero = make(spec)
            if heroes.setdefault(fold(hero.name), hero) is not hero:
                raise BadInput(f"The hero '{hero.name}' is defined twice.", ("name",))
    return tuple(heroes.values())


def hero_named(present: Iterable[Hero], packed: Named[Hero], name: str) -> Hero:
    """One of a game's heroes, or else one from its packs, who is not in the game until they are set."""
    names = []
    for hero in present:
        if fold(hero.name) == fold(name):
            return hero
        names.append(hero.name)
    if name in packed:
        return packed[name]
    error = unknown_name("hero", name, [*names, *packed.names()])
    raise error if names or packed else error.saying(f"{error.message} List them under 'heroes' first.")


def written_hero(scenario: Scenario, name: str) -> Document | None:
    """A hero's entry in a scenario, or else in its packs."""
    entries = (*scenario.document.get("heroes", ()), *scenario.catalog.document.get("heroes", ()))
    return next((entry for entry in entries if fold(entry["name"]) == fold(name)), None)


def require_unposted(state: AnyState, hero: Hero, side: int) -> None:
    """Refuses to place a hero who has a place already."""
    if hero.status == LEADING:
        raise BadInput(
            f"{hero.name} is one person, and is on the field already, with '{state.units[hero.unit]}'."
        )
    state.require_ally(hero, side)


class SavedHero(Spec):
    """A hero in a snapshot."""

    name: Name
    status: Annotated[str, choice("status", *STATUSES)]
    uses: Uses = {}
    side: Name | None = None
    unit: Name | None = None
    commands: bool = False
    sent_in: Annotated[int, Field(ge=0)] = 0


SavedHeroes = Annotated[Many[SavedHero], Field(max_length=limits.ENTRIES)]


def heroes_snapshot(state: AnyState) -> list[Document]:
    return [
        {
            "name": hero.name,
            "status": hero.status,
            "uses": dict(hero.uses),
            "side": None if hero.side == NOBODY else state.sides[hero.side].name,
            "unit": None if hero.unit == NOBODY else state.units[hero.unit].id,
            "commands": hero.commands,
            "sent_in": hero.sent_in,
        }
        for hero in state.heroes
    ]


def restore_heroes(state: AnyState, packed: Named[Hero], saved: Sequence[SavedHero]) -> None:
    """Sets what has become of each hero, once every unit is enlisted."""
    for each in saved:
        if each.status == LEADING and not (each.unit and each.side):
            raise BadInput(f"{each.name} is leading, but has no unit or no side.")
        side = NOBODY if each.side is None else state.side_named(each.side)
        unit = NOBODY if each.unit is None else state.unit(each.unit).index
        person = hero_named(state.heroes, packed, each.name).person
        state.set_hero(Hero(person, each.status, dict(each.uses), side, unit, each.commands, each.sent_in))
