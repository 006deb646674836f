"""What a team's view holds of a mission, its progress, and the others' deployment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wartable.engine.hexes import NOWHERE
from wartable.engine.missions.mission import Mission, Progress
from wartable.engine.pieces import DEPLOYING

if TYPE_CHECKING:
    from wartable.engine.state import AnyState


def brief(view: AnyState, state: AnyState, team: int) -> None:
    """Gives a view what its team may know of the state's mission. The view must not be the state itself."""
    view.mission = mission = state.mission.known_to(team, state.decided)
    briefed = mission.briefed
    if briefed[0] is not state.progress:
        briefed = mission.briefed = (state.progress, _known_progress(state, mission, team))
    view.progress = briefed[1]
    if not state.round:
        for unit in view.units:
            # A ruleset that hides units has put a stand-in for each. Any other view is a copy.
            if unit.status == DEPLOYING and unit.team != team:
                unit.hidden, unit.off_map_at = True, NOWHERE


def _known_progress(state: AnyState, mission: Mission, team: int) -> Progress:
    progress, units = state.progress, state.units
    named = mission.events_named() if progress.fired else []
    return Progress(
        met={goal.number: progress.met[goal.number] for goal in mission.goals if goal.number in progress.met},
        fired={name: round for name, round in progress.fired.items() if name in named},
        stances={index: stance for index, stance in progress.stances.items() if units[index].team == team},
        # Of a unit that left in hiding, its enemies do not know from where.
        left={i: at if units[i].team == team else units[i].off_map_at for i, at in progress.left.items()},
        dismissed=progress.dismissed,
        attacked=progress.attacked,
        placed=tuple([index for index in progress.placed if units[index].team == team]),
        ready=progress.ready,
    )
