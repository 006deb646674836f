"""Reading the places, groups, conditions and stances that a document names into the engine's own values."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from wartable.engine import limits
from wartable.engine.errors import BadInput, within
from wartable.engine.missions import conditions, places
from wartable.engine.missions.conditions import ONE, WHOLE, Amount, Condition
from wartable.engine.missions.groups import Group, Groups
from wartable.engine.missions.places import Place
from wartable.engine.missions.stances import GO, GUARD, HOLD, HUNT, NONE, Stance
from wartable.engine.names import Named, pick
from wartable.engine.state import AnyState
from wartable.rulesets.base.mission_spec import ConditionSpec, PlaceSpec, StanceSpec
from wartable.rulesets.interface.documents import read_each


class Terms:
    """Reads specs by the names that a state knows, and keeps their total within the limits."""

    def __init__(self, state: AnyState, events: Iterable[str] = ()) -> None:
        self._state = state
        self._events = tuple(events)
        self._conditions = 0
        self._hexes = 0

    @cached_property
    def _groups(self) -> Groups:
        return Groups(self._state)

    def group(self, names: Sequence[str]) -> Group:
        return self._groups.named(names)

    def side(self, name: str) -> int:
        """A side by its name, or the first of a team by the team's."""
        state = self._state
        teams = [(state.teams[side.team], number) for number, side in enumerate(state.sides)]
        sides = [(side.name, number) for number, side in enumerate(state.sides)]
        return Named("side", [*reversed(teams), *sides])[name]

    def team(self, name: str) -> int:
        return self._state.sides[self.side(name)].team

    def place(self, spec: PlaceSpec, known: Named[Place] | None = None) -> Place:
        """A place, which may name those that are `known`, or else the mission's."""
        grid = self._state.board.grid
        if spec.hexes:
            place = places.place_named(
                grid, self._state.mission.places if known is None else known, spec.hexes
            )
        elif spec.edge:
            place = places.edge(grid, spec.edge, spec.depth)
        elif spec.around:
            place = places.around(grid, grid.named(spec.around), spec.within)
        else:
            place = places.block(grid, grid.named(spec.corner or ""), grid.named(spec.to or ""))
        # A place that is only named again takes no more room.
        if not (spec.hexes and len(spec.hexes) == 1):
            self._hexes += len(place.hexes)
            limits.check(self._hexes, limits.PLACE_HEXES, "hexes in the mission's places")
        return place

    def stance(self, spec: StanceSpec) -> Stance | None:
        with within("stance"):
            if place := spec.hold or spec.go:
                return Stance(HOLD if spec.hold else GO, self.place(place))
            if names := spec.guard or spec.hunt:
                return Stance(GUARD if spec.guard else HUNT, group=self.group(names))
            return None if spec.only in (None, NONE) else Stance(str(spec.only))

    def condition(self, spec: ConditionSpec) -> Condition:
        self._conditions += 1
        limits.check(self._conditions, limits.CONDITIONS, "conditions in the mission")
        if spec.who or spec.by:
            return self._with_two_names(spec)
        with within(spec.lead):
            if parts := spec.all or spec.any:
                return conditions.Joined(read_each(parts, self.condition), needs_all=bool(spec.all))
            if spec.unless:
                return conditions.Not(self.condition(spec.unless))
            if spec.happened:
                return conditions.Happened(pick("event", spec.happened, self._events))
            if spec.lost:
                return conditions.Lost(self.group(spec.lost), _amount(spec, WHOLE))
            if spec.left:
                return conditions.Left(self.group(spec.left), _amount(spec, WHOLE), None)
            if spec.attacked:
                return conditions.Attacked(self.group(spec.attacked), _amount(spec, ONE))
            return conditions.Round(spec.round or 1)

    def _with_two_names(self, spec: ConditionSpec) -> Condition:
        names, where = spec.left or spec.who or [], spec.by or spec.inside or spec.holds
        with within("left" if spec.left else "who"):
            if where is None:
                if len(names) > 1:
                    raise BadInput("A score is one side's.")
                team = self.team(names[0])
                return conditions.Scored(spec.score or 0, team, self._state.teams[team])
            who = self.group(names)
        with within("by" if spec.by else spec.lead):
            place = self.place(where)
        if spec.left:
            return conditions.Left(who, _amount(spec, WHOLE), place)
        return (conditions.Holds if spec.holds else conditions.In)(who, _amount(spec, ONE), place)


def _amount(spec: ConditionSpec, usual: Amount) -> Amount:
    if isinstance(spec.at_least, str):
        return Amount(int(spec.at_least.rstrip("%")), is_percentage=True)
    return usual if spec.at_least is None else Amount(spec.at_least)


def stance_written(stance: Stance) -> str | dict[str, list[str]]:
    """A stance as a document holds it."""
    named = stance.place or stance.group
    return stance.kind if named is None else {stance.kind: list(named.written)}
