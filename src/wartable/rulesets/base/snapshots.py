"""A state as a save's checkpoint holds it, and back again."""

from functools import lru_cache
from typing import Any, ClassVar

from wartable.engine.board import Board, map_text
from wartable.engine.errors import BadInput
from wartable.engine.hexes import NOWHERE
from wartable.engine.missions.mission import NO_MISSION, Progress
from wartable.engine.pieces import ACTIVE, NOBODY, Piece
from wartable.engine.placement import claim_id, require_free
from wartable.engine.state import AnyState
from wartable.engine.steps import Decision, Over
from wartable.rulesets.base.keys import spec_under
from wartable.rulesets.base.mission_terms import Terms, stance_written
from wartable.rulesets.base.scenarios import ScenarioReader, added_keys, initiative_named
from wartable.rulesets.base.schema import read
from wartable.rulesets.base.snapshot_spec import ProgressSnapshot, Snapshot, UnitSnapshot
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.ruleset import C, Document, S, Scenario


class Snapshots(ScenarioReader[S, C]):
    """Writes and restores snapshots.

    Unless a ruleset says otherwise, each key that its specs add is the attribute of that name.
    """

    snapshot_spec: ClassVar[type[Snapshot[Any]]]

    @property
    def _unit_keys(self) -> tuple[str, ...]:
        return added_keys(spec_under(self.snapshot_spec, "units"), UnitSnapshot)

    def unit_snapshot(self, state: S, unit: Any) -> Document:
        """What the ruleset's UnitSnapshot adds, and `unit`, the name of its kind."""
        return {"unit": unit.kind.name, **{key: getattr(unit, key) for key in self._unit_keys}}

    def restore_unit(self, state: S, catalog: C, saved: Any, side: int) -> Piece:
        """A unit with the next index. The caller sets what every piece has, and enlists it."""
        unit: Piece = self.new_unit(state, catalog, saved.unit, saved.id, side)
        self.outfit(unit, saved, self._unit_keys)
        return unit

    def state_snapshot(self, state: S) -> Document:
        """What the ruleset's Snapshot adds."""
        return {key: getattr(state, key) for key in added_keys(self.snapshot_spec, Snapshot)}

    def restore_state(self, state: S, catalog: C, saved: Any) -> None:
        """Sets what the ruleset's Snapshot adds, once every unit is enlisted."""
        for key in added_keys(self.snapshot_spec, Snapshot):
            setattr(state, key, getattr(saved, key))

    def snapshot(self, state: S) -> Document:
        names = state.board.grid.names
        end = state.waiting if isinstance(state.waiting, Over) else Over(NOBODY, None)

        def team_name(team: int) -> str | None:
            return None if team == NOBODY else state.teams[team]

        units = [
            {
                "id": unit.id,
                "side": state.sides[unit.side].name,
                "at": None if unit.at == NOWHERE else names[unit.at],
                "status": unit.status,
                "hidden": unit.hidden,
                "arrives": unit.arrives,
                "off_map_at": None if unit.off_map_at == NOWHERE else names[unit.off_map_at],
                "dealt": unit.dealt,
                **unless_empty(name=unit.name, tags=list(unit.tags)),
                **self.unit_snapshot(state, unit),
            }
            for unit in state.units
        ]
        return {
            "map": _written(state.board),
            "round": state.round,
            "turn": state.sides[state.turn].name,
            "initiative": [state.sides[side].name for side in state.initiative],
            "objectives": {names[at]: team_name(team) for at, team in state.holders.items()},
            "over": state.over,
            "winner": team_name(end.winner),
            "ending": end.reason and end.reason.value,
            **unless_empty(progress=_progress_written(state)),
            "units": units,
            **unless_empty(zoomed=state.zoomed),
            **self.state_snapshot(state),
        }

    def restore(self, scenario: Scenario, snapshot: Document) -> S:
        saved = read(self.snapshot_spec, snapshot)
        catalog: Any = scenario.catalog
        state = self.state_on(read(self.scenario_spec, scenario.document), catalog, saved.map)
        grid = state.board.grid
        state.round, state.zoomed = saved.round, saved.zoomed
        state.turn = state.side_named(saved.turn)
        state.initiative = initiative_named(state, saved.initiative)
        if not (state.initiative or saved.over):
            raise BadInput("The game is under way, but has no order of play.")
        state.holders = {grid.named(at): state.team_named(team) for at, team in saved.objectives.items()}
        state.waiting = (
            Over(state.team_named(saved.winner), saved.ending) if saved.over else Decision(state.turn)
        )
        claimed: set[str] = set()
        for each in saved.units:
            claim_id(each.id, claimed, state.reserved_words())
            unit = self.restore_unit(state, catalog, each, state.side_named(each.side))
            unit.status, unit.hidden = each.status, each.hidden
            unit.arrives, unit.dealt = each.arrives, each.dealt
            unit.name, unit.tags = each.name or "", tuple(each.tags)
            unit.off_map_at = grid.named(each.off_map_at) if each.off_map_at else NOWHERE
            if (each.status == ACTIVE) != bool(each.at):
                raise BadInput(f"The unit '{each.id}' is {each.status}, which does not fit where it stands.")
            if each.at:
                unit.at = grid.named(each.at)
                require_free(state, unit.at)
            state.enlist(unit)
        self.restore_state(state, catalog, saved)
        state.mission = scenario.opening.mission
        if state.mission is not NO_MISSION and grid.hexes != scenario.opening.board.grid.hexes:
            raise BadInput("The map is not of the same shape as the scenario's.", ("map",))
        if saved.progress:
            state.progress = _progress_restored(state, saved.progress)
        return state


def _progress_written(state: AnyState) -> Document:
    progress, units, names = state.progress, state.units, state.board.grid.names
    return unless_empty(
        met={str(number): times for number, times in sorted(progress.met.items())},
        fired=dict(progress.fired),
        stances={units[index].id: stance_written(each) for index, each in sorted(progress.stances.items())},
        left={units[index].id: None if at == NOWHERE else names[at] for index, at in progress.left.items()},
        dismissed=[units[index].id for index in progress.dismissed],
        attacked=[units[index].id for index in progress.attacked],
        adjourns=progress.adjourns,
    )


def _progress_restored(state: AnyState, saved: ProgressSnapshot) -> Progress:
    terms, grid = Terms(state), state.board.grid
    stances = {state.unit(id).index: terms.stance(each) for id, each in saved.stances.items()}
    return Progress(
        met=saved.met,
        fired=saved.fired,
        stances={index: stance for index, stance in stances.items() if stance},
        left={state.unit(id).index: grid.named(at) if at else NOWHERE for id, at in saved.left.items()},
        dismissed=tuple(state.unit(id).index for id in saved.dismissed),
        attacked=tuple(state.unit(id).index for id in saved.attacked),
        adjourns=saved.adjourns,
    )


@lru_cache(maxsize=8)
def _written(board: Board[Any]) -> str:
    """The table takes a snapshot after every order, and the map is seldom what has changed."""
    return map_text(board.symbols())
