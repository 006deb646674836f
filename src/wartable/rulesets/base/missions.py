"""Reading a scenario's mission, the same in every ruleset."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from wartable.engine import limits
from wartable.engine.changes import Change
from wartable.engine.errors import BadInput, UnknownName, within
from wartable.engine.hexes import NOWHERE
from wartable.engine.log import EVERYONE
from wartable.engine.missions import effects
from wartable.engine.missions.events import Effect, MissionEvent
from wartable.engine.missions.goals import Goal
from wartable.engine.missions.groups import Newcomer, groups_of
from wartable.engine.missions.mission import Mission
from wartable.engine.missions.places import Place
from wartable.engine.missions.stances import take_stance
from wartable.engine.names import Named, fold, fresh_id, pick
from wartable.engine.pieces import NOBODY
from wartable.engine.placement import claim_id
from wartable.engine.state import AnyState
from wartable.rulesets.base.edits import OPS, EditReader
from wartable.rulesets.base.mission_spec import EventSpec, GoalSpec, NameList, PlaceSpec
from wartable.rulesets.base.mission_terms import Terms
from wartable.rulesets.base.scenario_spec import PlacedSpec, ScenarioSpec
from wartable.rulesets.base.schema import Spec, read
from wartable.rulesets.interface.documents import read_each, without
from wartable.rulesets.interface.ruleset import C, Document, S


class MissionReader(EditReader[S, C]):
    """Reads a scenario's mission. An event's edits are read as the game master's own are."""

    def read_mission(self, state: S, catalog: C, spec: ScenarioSpec[Any]) -> None:
        sides = spec.sides
        if (
            spec.briefing
            or spec.places
            or spec.goals
            or spec.events
            or any(s.briefing or s.deploy for s in sides)
        ):
            reading = _Reading(
                state, spec, lambda edit: self.read_change(state, catalog, edit), self.placed_spec
            )
            state.mission = reading.mission()
        terms = Terms(state)
        for number, side in enumerate(sides):
            for index, placed in enumerate(side.units):
                if placed.stance:
                    with within("sides", number, "units", index):
                        take_stance(state, state.unit(placed.id).index, terms.stance(placed.stance))


class _Aim(Spec):
    """What an event's edit is made to. Unlike the game master's own, it may be a group or a place."""

    id: NameList | None = None
    at: PlaceSpec | None = None


class _Reading:
    """The reading of one mission. Names are learnt first, since anything may use any of them."""

    def __init__(
        self,
        state: AnyState,
        spec: ScenarioSpec[Any],
        change: Callable[[Document], Change],
        placed_spec: type[PlacedSpec],
    ) -> None:
        self._state = state
        self._spec = spec
        self._change = change
        self._placed_spec = placed_spec
        self._terms = Terms(state, [event.name for event in spec.events])
        self._edits = [list(map(_tidied, event.do)) for event in spec.events]
        self._reshaped = 0

    def mission(self) -> Mission:
        state, spec = self._state, self._spec
        limits.check(sum(map(len, self._edits)), limits.EVENT_EDITS, "edits in events", ("events",))
        _require_distinct("events", [event.name for event in spec.events])
        places, newcomers = self._places(), self._newcomers()
        groups = tuple(group for each in newcomers for unit in each for group in groups_of(*unit[:3]))
        state.mission = Mission(places, groups=groups)
        briefings, zones, goals, events = {}, {}, [], []
        for number, side in enumerate(spec.sides):
            if side.briefing:
                briefings[number] = (state.sides[number].team, side.briefing)
            if side.deploy:
                with within("sides", number, "deploy"):
                    zones[number] = self._terms.place(side.deploy)
        for number, goal in enumerate(spec.goals):
            with within("goals", number):
                goals.append(self._goal(number, goal))
        for number, event in enumerate(spec.events):
            with within("events", number):
                events.append(self._event(event, self._edits[number], newcomers[number]))
        return Mission(places, spec.briefing, briefings, zones, tuple(goals), tuple(events), groups)

    def _places(self) -> Named[Place]:
        """A place may be made of those that are listed before it."""
        _require_distinct("places", list(self._spec.places))
        places: Named[Place] = Named("place")
        for name, spec in self._spec.places.items():
            with within("places", name):
                if _is_hex(self._state, name):
                    raise BadInput(f"'{name}' is the name of a hex. Call the place something else.")
                places = places.plus([(name, Place(name, self._terms.place(spec, places).hexes, [name]))])
        return places

    def _newcomers(self) -> list[tuple[Newcomer, ...]]:
        """The units that each event adds. One with no id is given one."""
        adding = [
            (n, i, edit) for n, edits in enumerate(self._edits) for i, edit in enumerate(edits) if _adds(edit)
        ]
        claimed = {fold(id) for id in self._state.ids}
        taken = claimed | {fold(str(edit["id"])) for _, _, edit in adding if "id" in edit}
        found: list[tuple[Newcomer, ...]] = [()] * len(self._edits)
        for number, index, edit in adding:
            with within("events", number, "do", index):
                placed = read(self._placed_spec, without(edit, "op", "side", "at"))
                edit["id"] = id = placed.id or fresh_id(placed.unit, taken)
                taken.add(fold(id))
                # Two events may be two ways for one unit to come.
                claim_id(id, claimed.copy(), self._state.reserved_words())
                with within("side"):
                    side = self._state.side_named(str(edit.get("side", "")))
                found[number] += (Newcomer(id, placed.name or "", tuple(placed.tags), side),)
        return found

    def _goal(self, number: int, spec: GoalSpec) -> Goal:
        with within("for"):
            side = self._terms.side(spec.side)
        with within("when"):
            when = self._terms.condition(spec.when)
        score = int(not spec.wins) if spec.score is None else spec.score
        team = self._state.sides[side].team
        return Goal(number, side, team, when, score, spec.wins, spec.counted, spec.secret, spec.text)

    def _event(self, spec: EventSpec, edits: list[Document], newcomers: tuple[Newcomer, ...]) -> MissionEvent:
        with within("when"):
            when = self._terms.condition(spec.when) if spec.when else None
        with within("to"):
            audience = self._terms.team(spec.to) if spec.to else EVERYONE
        return MissionEvent(
            spec.name, when, spec.say, audience, read_each(edits, self._effect, "do"), spec.repeat, newcomers
        )

    def _effect(self, edit: Document) -> Effect:
        op, names = pick("change", str(edit.get("op", "")), OPS), self._state.board.grid.names

        def aimed(id: str = "", at: int = NOWHERE) -> Change:
            return self._change(
                edit | ({"id": id} if id else {}) | ({} if at == NOWHERE else {"at": names[at]})
            )

        aim = read(_Aim, {key: edit[key] for key in ("id", "at") if key in edit})
        with within("at"):
            place = self._terms.place(aim.at) if aim.at else None
        with within("id"):
            who = self._terms.group(aim.id) if aim.id else None
        for key, value, ops in (
            ("id", who, ("remove", "move", "set")),
            ("at", place, ("add", "move", "terrain")),
        ):
            if value is None and op in ops:
                raise BadInput(f"'{key}' is missing.")
        known = [unit.id for unit in who.members(self._state)] or list(who.written) if who else [""]
        self._try(
            aimed(str(edit["id"]) if op == "add" else known[0], place.hexes[0] if place else NOWHERE), edit
        )
        if op == "end":
            return effects.Ending(self._terms.team(str(edit["winner"])) if edit.get("winner") else NOBODY)
        if place and op == "add":
            return effects.Adding(str(edit["id"]), place, aimed)
        if who:
            return effects.Moving(who, place, aimed) if place else effects.OnUnits(who, aimed)
        if place:
            self._reshaped += len(place.hexes)
            limits.check(self._reshaped, limits.RESHAPED_HEXES, "hexes whose terrain events change")
            return effects.OnHexes(place, lambda at: aimed("", at))
        return effects.Once(aimed())

    def _try(self, change: Change, edit: Document) -> None:
        """Finds a misspelt name now. Any other refusal depends on how the battle stands by then."""
        state = self._state.copy()
        if _adds(edit):
            state.occupants = [NOBODY] * len(state.occupants)
        try:
            change.run(state)
        except BadInput as error:
            is_newcomer = isinstance(error, UnknownName) and error.what == "unit" and not _adds(edit)
            if isinstance(error, UnknownName) and not is_newcomer:
                raise


def _tidied(edit: Document) -> Document:
    """With its keys as a spec would take them, for those that are picked out before one does."""
    tidy = {fold(key).replace(" ", "_"): value for key, value in edit.items()}
    if len(tidy) < len(edit):
        raise BadInput("An edit has one key twice.", ("events",))
    return tidy


def _adds(edit: Document) -> bool:
    return fold(str(edit.get("op", ""))) == "add"


def _is_hex(state: AnyState, name: str) -> bool:
    with suppress(BadInput):
        return state.board.grid.named(name) != NOWHERE
    return False


def _require_distinct(key: str, names: list[str]) -> None:
    seen: set[str] = set()
    for index, name in enumerate(names):
        if fold(name) in seen:
            raise BadInput(f"Two {key} are named '{name}'.", (key, name if key == "places" else index))
        seen.add(fold(name))
