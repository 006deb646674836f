"""Judging a mission: firing its events, counting its goals, and ending the battle by them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from wartable.engine.endings import Reason, Verdict, last_team, out_of_rounds
from wartable.engine.log import EVERYONE
from wartable.engine.missions.conditions import Scored
from wartable.engine.missions.events import fire_events
from wartable.engine.missions.goals import AT_THE_END, EACH_ROUND, ONCE, Goal
from wartable.engine.names import counted, listed
from wartable.engine.pieces import NOBODY
from wartable.engine.steps import Step

if TYPE_CHECKING:
    from wartable.engine.state import AnyState


@dataclass
class Review(Step):
    """Fires the events whose conditions hold, and once what they set off is done, counts the goals."""

    round_ends: bool

    def run(self, state: AnyState) -> None:
        state.push(_COUNT_LAST if self.round_ends else _COUNT)
        fire_events(state)


@dataclass
class _CountGoals(Step):
    round_ends: bool

    def run(self, state: AnyState) -> None:
        met = _count(state, EACH_ROUND) if self.round_ends else []
        _end_if_won(state, met + _count(state, ONCE))


_COUNT: Final[Step] = _CountGoals(round_ends=False)
_COUNT_LAST: Final[Step] = _CountGoals(round_ends=True)
REVIEW: Final[Step] = Review(round_ends=False)
LAST_REVIEW: Final[Step] = Review(round_ends=True)


def _count(state: AnyState, which: str) -> list[Goal]:
    """Scores the goals of one kind that hold. One's points may meet another, whichever is listed first."""
    met: list[Goal] = []
    while holding := _holding(state, which, met):
        for goal in holding:
            _score(state, goal)
        met += holding
    return met


def _holding(state: AnyState, which: str, met: list[Goal]) -> list[Goal]:
    holding = []
    for goal in state.mission.goals:
        if goal.counted == which:
            is_open = goal not in met if which == EACH_ROUND else goal.number not in state.progress.met
            if is_open and goal.when.holds(state):
                holding.append(goal)
    return holding


def _score(state: AnyState, goal: Goal) -> None:
    met = state.progress.met
    state.progress = state.progress._replace(met={**met, goal.number: met.get(goal.number, 0) + 1})
    if state.log is not None:
        audience = goal.team if goal.secret else EVERYONE
        text = "{} met a secret goal. {}." if goal.secret else "{} met a goal. {}."
        name = state.sides[goal.side].name
        state.tell(
            "goal", "goals", text, name, goal.text, amount=goal.score, side=goal.side, audience=audience
        )


def _end_if_won(state: AnyState, met: list[Goal]) -> None:
    winning = [goal for goal in met if goal.wins]
    if winning:
        count_final_goals(state)
        state.finish(_verdict(state, winning))


def count_final_goals(state: AnyState) -> list[Goal]:
    """Counts the goals that wait for the end, and any that their points meet."""
    return _count(state, AT_THE_END) + _count(state, ONCE)


def final_verdict(state: AnyState) -> Verdict:
    """Counts the last goals, and says who has won a battle that no goal has cut short."""
    return _verdict(state, [goal for goal in count_final_goals(state) if goal.wins])


def judge_alone(state: AnyState) -> None:
    """Ends a battle in which one team or none is left, unless an event or a goal gives it cause to go on."""
    while state.round and fire_events(state):
        pass
    if not state.over:
        _end_if_won(state, _count(state, ONCE))
    usual = None if state.over else state.verdict()
    if usual is None:
        return
    if not state.mission.goals:
        state.finish(usual)
    elif (
        usual.winner == NOBODY
        or not any(_is_left_to_meet(state, goal, usual.winner) for goal in state.mission.goals)
        or final_verdict(state.copy()).winner == usual.winner
    ):
        state.finish(final_verdict(state))


def _is_left_to_meet(state: AnyState, goal: Goal, team: int) -> bool:
    if goal.team != team or not (goal.wins or goal.score > 0):
        return False
    # Points come only from other goals, so one that waits for points alone is no reason to play on.
    if isinstance(goal.when, Scored):
        return False
    if goal.counted == ONCE and goal.number in state.progress.met:
        return False
    return not (goal.counted == AT_THE_END and goal.when.holds(state)) and goal.when.may_hold(state)


def _verdict(state: AnyState, winning: list[Goal]) -> Verdict:
    """A winning goal decides. Failing that the score does, and failing that the ruleset."""
    teams = sorted({goal.team for goal in winning}) or list(range(len(state.teams)))
    if len(teams) == 1:
        return Verdict(teams[0], Reason.GOAL, winning[0].when.words())
    scores = {team: state.mission.score(state.progress, team) for team in teams}
    best = max(scores.values())
    leaders = [team for team in teams if scores[team] == best]
    if len(leaders) == 1:
        others = sorted([scores[team] for team in teams if team != leaders[0]], reverse=True)
        words = f"it scored {counted(best, 'point')} to {listed([str(score) for score in others])}"
        return Verdict(leaders[0], Reason.SCORE, words)
    usual = _usual_verdict(state, leaders)
    return usual._replace(words=f"the score was level at {best}, and {usual.words}")


def _usual_verdict(state: AnyState, teams: list[int]) -> Verdict:
    left = [team for team in state.teams_left() if team in teams]
    if len(left) < 2:
        return last_team(left, "on that score is left")
    return out_of_rounds(state.round, {team: state.standing(team) for team in left}, len(state.holders))
