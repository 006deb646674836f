"""`realm` scenarios, snapshots and edits, between documents and the rules' own values."""

from collections.abc import Iterable
from dataclasses import replace

from wartable.engine.errors import BadInput, within
from wartable.engine.heroes import Hero
from wartable.engine.names import pick
from wartable.engine.pieces import Piece
from wartable.rulesets.base.edits import tell_set
from wartable.rulesets.base.format import BaseFormat
from wartable.rulesets.base.forms import fields_of
from wartable.rulesets.base.heroes import heroes_snapshot, restore_heroes
from wartable.rulesets.base.reach import Post
from wartable.rulesets.base.scenarios import Arena
from wartable.rulesets.base.schema import Spec
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.fields import Field
from wartable.rulesets.interface.ruleset import Document
from wartable.rulesets.realm.rulebook import defined_rules
from wartable.rulesets.realm.rules.house import HouseRules
from wartable.rulesets.realm.rules.roster import STRONGHOLD
from wartable.rulesets.realm.rules.state import Realm, Setup
from wartable.rulesets.realm.rules.unit import Unit
from wartable.rulesets.realm.schema import armies, estates
from wartable.rulesets.realm.schema.catalog import RealmCatalog, build
from wartable.rulesets.realm.schema.pack import RealmPack
from wartable.rulesets.realm.schema.scenario import (
    Amendment,
    PlacedUnit,
    RealmScenario,
    RealmSide,
    RealmSnapshot,
    SideAmendment,
)
from wartable.rulesets.realm.schema.workshop import RealmWorkshop


class RealmFormat(BaseFormat[Realm, RealmCatalog]):
    """Reads and writes `realm` documents."""

    pack_spec = RealmPack
    scenario_spec = RealmScenario
    snapshot_spec = RealmSnapshot
    amendment_spec = Amendment
    side_amendment_spec = SideAmendment
    workshop_type = RealmWorkshop
    house_rules_type = HouseRules
    unit_type = Unit
    posting = ("defending",)
    build_catalog = staticmethod(build)
    defined_rules = staticmethod(defined_rules)

    def empty_state(
        self, spec: RealmScenario, catalog: RealmCatalog, rules: HouseRules, arena: Arena
    ) -> Realm:
        races = []
        for index, side in enumerate(spec.sides):
            with within("sides", index):
                races.append(_race_of(side, catalog))
                for key in ("race", "stronghold"):
                    if getattr(side, key) is None and not spec.goals:
                        raise BadInput(
                            f"'{key}' is missing. Only a scenario with goals can do without.", (key,)
                        )
        rosters = tuple([catalog.roster(race) if race else () for race in races])
        landless = tuple([index for index, side in enumerate(spec.sides) if side.stronghold is None])
        setup = Setup(
            rules, catalog.kinds, catalog.buildings, tuple(races), rosters, not spec.initiative, landless
        )
        state = Realm(*arena, setup)
        state.heroes = armies.heroes_of(spec)
        for index, side in enumerate(spec.sides):
            usual = 0 if index in landless else rules.starting_points
            state.points[index] = usual if side.points is None else side.points
        return state

    def furnish(self, state: Realm, spec: RealmScenario) -> None:
        for index, side in enumerate(spec.sides):
            with within("sides", index):
                if side.stronghold is not None:
                    with within("stronghold"):
                        estates.found(state, index, f"{STRONGHOLD} {side.stronghold.replace(' ', '')}")
                estates.found_all(state, index, side.buildings)

    def muster(
        self, state: Realm, catalog: RealmCatalog, placed: PlacedUnit, id: str, side: int, at: int
    ) -> Piece:
        _require_in_game(state, side)
        unit = super().muster(state, catalog, placed, id, side, at)
        # In play, the game master may put a unit on an enemy's buildings, and it captures them.
        if not state.round and placed.at and not placed.arrives and state.is_foreign(at, unit.team):
            kind = catalog.kinds[placed.unit].name
            raise BadInput(f"{kind} cannot start on an enemy's {state.holdings[at].label}.", ("at",))
        armies.post_heroes(state, unit, placed)
        return unit

    def outfit(self, unit: Unit, values: Spec, keys: Iterable[str]) -> None:
        super().outfit(unit, values, [key for key in keys if key != "heroes"])
        if unit.strength > unit.kind.strength:
            problem = f"is at most {unit.kind.strength}, not {unit.strength}"
            raise BadInput(f"The strength of {unit.kind.name} {problem}.", ("strength",))

    def posts(self, state: Realm) -> list[Post]:
        """A side also starts from its strongholds, with whatever it can recruit."""
        return super().posts(state) + [
            Post(Unit(len(state.units), kind.name, side, state.sides[side].team, kind), at)
            for side, roster in enumerate(state.setup.rosters)
            for at in state.seats(side)
            for kind in roster
        ]

    def veteran(self, state: Realm, unit: Unit, long_rest: bool) -> Document:
        strength = unit.kind.strength if long_rest else unit.strength
        return {"unit": unit.kind.name, "strength": strength, **armies.carried(state, unit)}

    def rejoin(self, state: Realm, units: list[Document], hero: Hero, long_rest: bool) -> Document | None:
        if not units:
            return None
        units[0]["heroes"] = [*units[0].get("heroes", ()), hero.name]
        return units[0]

    def unit_snapshot(self, state: Realm, unit: Unit) -> Document:
        return {key: value for key, value in super().unit_snapshot(state, unit).items() if value is not None}

    def state_snapshot(self, state: Realm) -> Document:
        return {
            "sides": {
                side.name: {"points": state.points[index], "buildings": estates.written(state, index)}
                for index, side in enumerate(state.sides)
            },
            "fallen": [state.sides[side].name for side in state.fallen],
            "orders_left": state.orders_left,
            "spawned": state.spawned,
            **unless_empty(heroes=heroes_snapshot(state)),
        }

    def restore_state(self, state: Realm, catalog: RealmCatalog, saved: RealmSnapshot) -> None:
        for name, each in saved.sides.items():
            side = state.side_named(name)
            state.points[side] = each.points
            estates.found_all(state, side, each.buildings)
        state.fallen = tuple(map(state.side_named, saved.fallen))
        state.orders_left, state.spawned = saved.orders_left, saved.spawned
        restore_heroes(state, armies.NO_HEROES, saved.heroes)
        for index, each_side in enumerate(state.sides):
            if not state.over and state.is_seatless(index):
                raise BadInput(f"{each_side.name} is still in the game, but has no stronghold.")

    def amend_side(self, state: Realm, side: int, wanted: SideAmendment) -> None:
        name, before = state.sides[side].name, _side_values(state, side)
        _require_in_game(state, side)
        if wanted.points is not None:
            state.points[side] = wanted.points
        if wanted.buildings is not None:
            estates.replace_all(state, side, wanted.buildings)
        if wanted.orders_left is not None:
            if side != state.turn:
                raise BadInput(f"It is not the turn of {name}, so it has no orders left to change.")
            state.orders_left = wanted.orders_left
        for key, value in _side_values(state, side).items():
            if value != before[key]:
                told = (", ".join(value) or "none") if isinstance(value, list) else value
                tell_set(state, key.replace("_", " "), name, told, side)

    def new_side(self, catalog: RealmCatalog, name: str, at: str) -> Document:
        race = next(race for race in catalog.races if catalog.roster(race))
        return {"name": name, "race": race, "stronghold": at, "units": []}

    def side_edit_fields(self, state: Realm, side: int) -> list[Field]:
        values = _side_values(state, side) if state.in_game(side) else {}
        fields = fields_of(SideAmendment, self.bundled)
        return [replace(field, default=values[field.key]) for field in fields if field.key in values]


def _require_in_game(state: Realm, side: int) -> None:
    # A landless side with no units is out only until it is given one.
    if side in state.fallen:
        raise BadInput(f"{state.sides[side].name} is out of the game.")


def _race_of(side: RealmSide, catalog: RealmCatalog) -> str:
    if side.race is None:
        return ""
    with within("race"):
        race = pick("race", side.race, catalog.races)
        if not catalog.roster(race):
            raise BadInput(f"The race '{race}' has no units to recruit.")
    return race


def _side_values(state: Realm, side: int) -> Document:
    """What an edit may set on a side, as it stands."""
    values = {"points": state.points[side], "buildings": estates.written(state, side)}
    return values | ({"orders_left": state.orders_left} if side == state.turn else {})
