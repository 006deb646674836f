"""`squad` scenarios, snapshots and edits, between documents and the rules' own values."""

from functools import partial

from wartable.engine.errors import BadInput
from wartable.engine.heroes import Hero
from wartable.engine.hexes import NOWHERE
from wartable.engine.names import fold, fresh_id
from wartable.engine.pieces import IN_PLAY, JOINED, NOBODY, Piece
from wartable.engine.placement import require_footing, require_free
from wartable.rulesets.base.format import BaseFormat
from wartable.rulesets.base.heroes import heroes_snapshot, own_heroes, restore_heroes
from wartable.rulesets.base.scenario_spec import PlacedSpec
from wartable.rulesets.base.scenarios import Arena
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.ruleset import Document
from wartable.rulesets.squad.rulebook import defined_rules
from wartable.rulesets.squad.rules.house import HouseRules
from wartable.rulesets.squad.rules.roster import kind_of
from wartable.rulesets.squad.rules.state import Skirmish
from wartable.rulesets.squad.rules.unit import Unit
from wartable.rulesets.squad.schema import fielding
from wartable.rulesets.squad.schema.catalog import SquadCatalog, build, hero_of
from wartable.rulesets.squad.schema.pack import SquadPack
from wartable.rulesets.squad.schema.scenario import (
    Amendment,
    PlacedUnit,
    SavedUnit,
    SquadScenario,
    SquadSnapshot,
)

_FLAGS = ("acted", "attacked", "shifted")


class SquadFormat(BaseFormat[Skirmish, SquadCatalog]):
    """Reads and writes `squad` documents."""

    heroes_stand_alone = True
    pack_spec = SquadPack
    scenario_spec = SquadScenario
    snapshot_spec = SquadSnapshot
    amendment_spec = Amendment
    removable = ("inside",)
    house_rules_type = HouseRules
    build_catalog = staticmethod(build)
    defined_rules = staticmethod(defined_rules)

    def empty_state(
        self, spec: SquadScenario, catalog: SquadCatalog, rules: HouseRules, arena: Arena
    ) -> Skirmish:
        state = Skirmish(*arena, rules, fixed_order=bool(spec.initiative))
        state.heroes = own_heroes(spec.heroes, partial(hero_of, catalog.classes))
        return state

    def require_room(
        self, state: Skirmish, catalog: SquadCatalog, placed: PlacedSpec, side: int, at: int
    ) -> None:
        """A hero who is placed on an ally's hex has joined it, whichever of them is listed first."""
        other = state.unit_at(at)
        person = fielding.person_named(state, catalog, placed.unit)
        if other is None or not (person or placed.unit in catalog.kinds):
            return
        if other.team != state.sides[side].team or not (
            other.kind.hero or person or catalog.kinds[placed.unit].hero
        ):
            require_free(state, at)

    def deploy(self, state: Skirmish, catalog: SquadCatalog, placed: PlacedSpec, id: str, side: int) -> Piece:
        occupants = state.occupants.copy()
        unit = state.units[super().deploy(state, catalog, placed, id, side).index]
        if occupants[unit.at] != NOBODY:
            other = state.units[occupants[unit.at]]
            host, heroes = (other, [unit]) if unit.kind.hero else (unit, state.band(other))
            state.occupants[unit.at] = host.index
            for hero in heroes:
                hero.heroes = ()
                state.attach(hero, host)
        return unit

    def muster(
        self, state: Skirmish, catalog: SquadCatalog, placed: PlacedUnit, id: str, side: int, at: int
    ) -> Unit:
        unit = fielding.new_unit(state, catalog, placed.unit, id, side, placed.members)
        require_footing(state, unit, at)
        fielding.set_own_hit_dice(unit, placed.hit_dice or unit.full)
        person = fielding.person_named(state, catalog, placed.unit)
        person = person and fielding.take_field(state, person, unit)
        fielding.set_uses(unit, placed.uses)
        if person:
            state.set_hero(person)
        return unit

    def range_of(self, unit: Unit) -> int:
        return max(attack.range for attack in unit.kind.attacks)

    def veteran(self, state: Skirmish, unit: Unit, long_rest: bool) -> Document:
        """A rest heals the wounded, and does not bring back the dead."""
        members = {} if unit.kind.hero else {"members": unit.standing}
        hit_dice = unit.standing * unit.kind.hit_dice if long_rest else unit.hit_dice
        uses = unit.kind.full_uses() if long_rest else fielding.uses_left(unit)
        return {"unit": unit.kind.name, **members, "hit_dice": hit_dice, **unless_empty(uses=uses)}

    def army(self, state: Skirmish, side: int, long_rest: bool) -> Document:
        """A person who has left the fight goes by their fate, and not by their unit's."""
        army = super().army(state, side, long_rest)
        gone = {hero.name for hero in state.heroes if hero.lost}
        current = {hero.name: state.units[hero.unit].id for hero in state.heroes if hero.unit != NOBODY}
        units = [each for each in army["units"] if current.get(each["unit"], each["id"]) == each["id"]]
        return army | {"units": [each for each in units if each["unit"] not in gone]}

    def rejoin(self, state: Skirmish, units: list[Document], hero: Hero, long_rest: bool) -> Document | None:
        own = next((each for each in units if each["unit"] == hero.name), None)
        if own is None and kind_of(hero) is not None:
            hurt = hero.unit != NOBODY and not state.units[hero.unit].hit_dice and not long_rest
            id = fresh_id(hero.name, {*(fold(each["id"]) for each in units), *state.reserved_words()})
            own = {"id": id, "unit": hero.name, **({"hit_dice": 1} if hurt else {})}
            units.append(own)
        return own

    def unit_snapshot(self, state: Skirmish, unit: Unit) -> Document:
        return {
            "unit": unit.kind.name,
            "starting_members": unit.members,
            "own_hit_dice": unit.hit_dice,
            "uses": fielding.uses_left(unit),
            "heroes": [state.units[index].id for index in unit.heroes],
            "inside": unit.inside,
            **{key: getattr(unit, key) for key in _FLAGS},
        }

    def restore_unit(self, state: Skirmish, catalog: SquadCatalog, saved: SavedUnit, side: int) -> Unit:
        unit = fielding.new_unit(state, catalog, saved.unit, saved.id, side, saved.starting_members)
        if saved.status in IN_PLAY and not saved.own_hit_dice:
            raise BadInput(f"'{unit}' is {saved.status}, but has no hit dice.")
        fielding.set_own_hit_dice(unit, saved.own_hit_dice)
        fielding.set_uses(unit, saved.uses)
        unit.inside = saved.inside
        for key in _FLAGS:
            setattr(unit, key, getattr(saved, key))
        return unit

    def state_snapshot(self, state: Skirmish) -> Document:
        heroes = unless_empty(heroes=heroes_snapshot(state))
        return {"in_hand": None if state.in_hand is None else state.units[state.in_hand].id, **heroes}

    def restore_state(self, state: Skirmish, catalog: SquadCatalog, saved: SquadSnapshot) -> None:
        restore_heroes(state, catalog.heroes, saved.heroes)
        for host, each in zip(state.units, saved.units, strict=True):
            for hero in map(state.unit, each.heroes):
                if host.at == NOWHERE or hero.status != JOINED or hero.host != NOBODY or not hero.kind.hero:
                    raise BadInput(f"'{hero}' cannot have joined '{host}'.")
                state.attach(hero, host)
        for unit in state.units:
            if unit.status == JOINED and unit.host == NOBODY:
                raise BadInput(f"'{unit}' has joined a unit, but no unit lists it.")
        state.in_hand = state.unit(saved.in_hand).index if saved.in_hand else None
        if not (state.over or state.in_hand is not None or state.ready(state.turn)):
            raise BadInput(f"It is the turn of {saved.turn}, which has no unit left to act.")

    def amend(self, state: Skirmish, catalog: SquadCatalog, unit: Unit, asked: Amendment) -> None:
        fielding.amend(state, unit, asked)
