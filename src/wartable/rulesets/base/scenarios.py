"""The part of reading packs and scenarios that is the same in every ruleset."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple

from wartable.engine import limits
from wartable.engine.board import Board
from wartable.engine.errors import BadInput, PastLimit, within
from wartable.engine.names import fold, fresh_ids
from wartable.engine.pieces import ARRIVING, DEPLOYING, NOBODY, Piece, Side
from wartable.engine.placement import claim_id, require_footing, require_free
from wartable.engine.state import AnyState
from wartable.rulesets.base.keys import spec_under
from wartable.rulesets.base.lineup import line_up
from wartable.rulesets.base.mission_warnings import mission_warnings
from wartable.rulesets.base.packs import bundled_pack
from wartable.rulesets.base.reach import Post, starting_hex, stranded_sides
from wartable.rulesets.base.scenario_spec import PlacedSpec, ScenarioSpec
from wartable.rulesets.base.schema import PackSpec, Spec, check_count, read
from wartable.rulesets.interface.fields import Field
from wartable.rulesets.interface.house_rules import house_rule_fields, read_house_rules
from wartable.rulesets.interface.ruleset import C, Document, Format, Ruleset, S, Scenario


class Arena(NamedTuple):
    """Where a game is fought and by whom: the first arguments of every state."""

    board: Board[Any]
    sides: tuple[Side, ...]
    teams: tuple[str, ...]


class ScenarioReader(Format[S, C]):
    """Reads packs and scenarios by a ruleset's specs, and deploys the units."""

    pack_spec: ClassVar[type[PackSpec]]
    scenario_spec: ClassVar[type[ScenarioSpec[Any]]]
    house_rules_type: ClassVar[type[Any]]
    #: What `new_unit` makes, from an index, an id, a side, a team and a kind.
    unit_type: ClassVar[Callable[..., Piece]]

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.placed_spec: type[PlacedSpec] = spec_under(spec_under(self.scenario_spec, "sides"), "units")

    @abstractmethod
    def build_catalog(self, pack: Any, base: C | None) -> C:
        """Lays a pack over a catalog. `base` is None only for the bundled pack."""

    @abstractmethod
    def empty_state(self, spec: Any, catalog: C, rules: Any, arena: Arena) -> S:
        """The scenario's state before any unit is placed."""

    def new_unit(self, state: S, catalog: Any, kind: str, id: str, side: int) -> Any:
        """A fresh unit of a named kind, with the next index."""
        with within("unit"):
            return type(self).unit_type(
                len(state.units), id, side, state.sides[side].team, catalog.kinds[kind]
            )

    def outfit(self, unit: Any, values: Spec, keys: Iterable[str]) -> None:
        """Gives a unit those of these values that are not empty, each as the attribute of its name."""
        for key in keys:
            if getattr(values, key) is not None:
                setattr(unit, key, getattr(values, key))

    def muster(self, state: S, catalog: C, placed: Any, id: str, side: int, at: int) -> Piece:
        """A unit as a scenario places it, fit to stand on `at`. The caller places and enlists it."""
        unit: Piece = self.new_unit(state, catalog, placed.unit, id, side)
        require_footing(state, unit, at)
        self.outfit(unit, placed, added_keys(self.placed_spec, PlacedSpec))
        return unit

    def require_room(self, state: S, catalog: C, placed: PlacedSpec, side: int, at: int) -> None:
        """Refuses a hex that a unit cannot be placed on for the unit that is there."""
        require_free(state, at)

    def furnish(self, state: S, spec: Any) -> None:
        """Puts on a new game's map whatever the scenario has besides units. A snapshot holds its own."""

    def warnings(self, state: S) -> list[BadInput]:
        """What the ruleset finds odd in a scenario as it is deployed."""
        return []

    def posts(self, state: S) -> list[Post]:
        """Where each side starts from, for the warning that one can get at nothing."""
        return [Post(unit, starting_hex(state, unit), self.range_of(unit)) for unit in state.units]

    def range_of(self, unit: Any) -> int:
        """From how many hexes away a unit can get at an enemy, whatever lies between."""
        return 1

    def turn_towards(self, state: S, placed: Any, unit: Any, at: int) -> None:
        """Faces a unit that is to be deployed towards a hex, unless the scenario gives its facing."""

    @abstractmethod
    def read_mission(self, state: S, catalog: C, spec: ScenarioSpec[Any]) -> None:
        """Gives a state whose units are all enlisted its mission, and their stances."""

    @cached_property
    def bundled(self) -> C:
        """The catalog of the ruleset's own pack."""
        return self.build_catalog(read(self.pack_spec, bundled_pack(self.ruleset.package)), None)

    def catalog(self, pack: Document | None = None, base: C | None = None) -> C:
        base = base or self.bundled
        return self.build_catalog(read(self.pack_spec, pack), base) if pack else base

    def house_rules(self) -> list[Field]:
        return house_rule_fields(self.house_rules_type)

    def scenario(self, document: Document, base: C | None = None) -> Scenario:
        spec = read(self.scenario_spec, document)
        if spec.include:
            raise BadInput("Only a scenario that is read from a file can include other files.", ("include",))
        with within("pack"):
            catalog = self.catalog(spec.pack, base)
        state = self._deployed(spec, catalog)
        warnings = [BadInput(each.message, ("pack", *each.path)) for each in catalog.warnings if spec.pack]
        warnings += [
            BadInput(f"{side.name} has no units.", ("sides", index))
            for index, side in enumerate(spec.sides)
            if not side.units and all(unit.side != index for unit in state.mission.expected(state.progress))
        ]
        posts = self.posts(state)
        warnings += [
            BadInput(f"{state.sides[index].name} can reach no enemy and no objective.", ("sides", index))
            for index in stranded_sides(state, posts)
        ]
        warnings += mission_warnings(state, spec, posts)
        warnings += self.warnings(state)
        spec.ruleset = self.ruleset.name
        spec.house_rules = asdict(self._rules(spec))
        whole = spec.document() | {"pack": catalog.document}
        # A save holds this, and must be able to open again.
        check_count(whole)
        return Scenario(self.ruleset, whole, catalog, state, tuple(warnings))

    def _rules(self, spec: ScenarioSpec[Any]) -> Any:
        with within("house_rules"):
            return read_house_rules(self.house_rules_type, spec.house_rules)

    def state_on(self, spec: ScenarioSpec[Any], catalog: C, map_text: str) -> S:
        """The scenario's state on this map, with no units."""
        with within("map"):
            if len(map_text) > 2 * limits.YAML_BYTES:
                raise PastLimit(f"The map is past the limit of {limits.MAP_SIDE} × {limits.MAP_SIDE} hexes.")
            board = Board(map_text, catalog.legend, spec.picture.backdrop() if spec.picture else None)
        return self.empty_state(spec, catalog, self._rules(spec), Arena(board, *_sides(spec)))

    def _deployed(self, spec: ScenarioSpec[Any], catalog: C) -> S:
        state = self.state_on(spec, catalog, spec.map)
        self.furnish(state, spec)
        everyone = [placed for side in spec.sides for placed in side.units]
        limits.check(len(everyone), limits.UNITS, "units in the scenario", ("sides",))
        taken = {fold(placed.id) for placed in everyone if placed.id}
        # An automatic id must not hide a tag, as that of Wagons would `wagons`.
        taken |= {fold(tag) for placed in everyone for tag in placed.tags}
        numbered = cache(lambda kind: fresh_ids(kind, taken))
        claimed: set[str] = set()
        for side, side_spec in enumerate(spec.sides):
            for index, placed in enumerate(side_spec.units):
                placed.id = placed.id or next(numbered(placed.unit))
                taken.add(fold(placed.id))
                with within("sides", side, "units", index):
                    claim_id(placed.id, claimed, state.reserved_words())
                    if placed.at is None and side_spec.deploy is not None:
                        self._hold_back(state, catalog, placed, placed.id, side)
                    else:
                        self.deploy(state, catalog, placed, placed.id, side)
        for index, name in enumerate(spec.objectives):
            with within("objectives", index):
                state.holders[state.board.grid.named(name)] = NOBODY
        with within("initiative"):
            state.initiative = initiative_named(state, spec.initiative)
        self.read_mission(state, catalog, spec)
        unplaced = {
            unit: placed for unit, placed in zip(state.units, everyone, strict=True) if placed.at is None
        }
        for unit, front in line_up(state, list(unplaced), self.range_of).items():
            self.turn_towards(state, unplaced[unit], unit, front)
        return state

    def _hold_back(self, state: S, catalog: C, placed: PlacedSpec, id: str, side: int) -> None:
        """Enlists a unit that its side will place. It is made on any ground that suits it, for now."""
        refusals = []
        for at in {
            state.board.ground[at]: at for at in state.board.grid.hexes if state.is_empty(at)
        }.values():
            try:
                unit = self._mustered(state, catalog, placed, id, side, at)
            except BadInput as error:
                refusals.append(error)
            else:
                unit.status, unit.off_map_at = ARRIVING if placed.arrives else DEPLOYING, at
                state.enlist(unit)
                return
        raise refusals[0] if refusals else BadInput(f"The map has no free hex for '{id}'.")

    def _mustered(self, state: S, catalog: C, placed: PlacedSpec, id: str, side: int, at: int) -> Piece:
        unit = self.muster(state, catalog, placed, id, side, at)
        unit.name, unit.tags, unit.arrives = placed.name or "", tuple(placed.tags), placed.arrives
        return unit

    def deploy(self, state: S, catalog: C, placed: PlacedSpec, id: str, side: int) -> Piece:
        """Puts a new unit on the map, or among those to arrive, under an id that is free."""
        if placed.at is None:
            raise BadInput(
                "'at' is missing. Give the unit a hex, or its side a place to 'deploy' in.", ("at",)
            )
        with within("at"):
            at = state.board.grid.named(placed.at)
            if not placed.arrives:
                self.require_room(state, catalog, placed, side, at)
        unit = self._mustered(state, catalog, placed, id, side, at)
        if placed.arrives:
            unit.status, unit.off_map_at = ARRIVING, at
        else:
            unit.at = at
        state.enlist(unit)
        return unit


@cache
def added_keys(spec: type[Spec], base: type[Spec]) -> tuple[str, ...]:
    """The keys that a ruleset's spec has beyond the shared one that it extends."""
    return tuple(key for key in spec.model_fields if key not in base.model_fields)


def _sides(spec: ScenarioSpec[Any]) -> tuple[tuple[Side, ...], tuple[str, ...]]:
    teams: dict[str, tuple[int, str]] = {}
    sides: dict[str, Side] = {}
    for index, side in enumerate(spec.sides):
        if fold(side.name) in sides:
            raise BadInput(f"Two sides are named '{side.name}'.", ("sides", index, "name"))
        team = side.team or side.name
        number, _ = teams.setdefault(fold(team), (len(teams), team))
        sides[fold(side.name)] = Side(side.name, number)
    if len(teams) < 2:
        raise BadInput("A scenario needs at least two sides that are not on the same team.", ("sides",))
    return tuple(sides.values()), tuple(name for _, name in teams.values())


def initiative_named(state: AnyState, names: list[str]) -> tuple[int, ...]:
    order = tuple(state.side_named(name) for name in names)
    if order and sorted(order) != list(range(len(state.sides))):
        raise BadInput(
            f"'initiative' must name each side once: {', '.join(side.name for side in state.sides)}."
        )
    return order
