"""The briefing, the goals as they stand and the score, from one view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wartable.engine.missions.conditions import WHOLE, Counting, Not
from wartable.engine.missions.goals import AT_THE_END, EACH_ROUND, Goal
from wartable.engine.names import counted
from wartable.engine.pieces import IN_PLAY
from wartable.render.briefing import Briefing, GoalStanding
from wartable.session.names import capitalised
from wartable.session.narration.aims import aim

if TYPE_CHECKING:
    from wartable.session.views import TeamView


def briefing(view: TeamView) -> Briefing:
    state, mission = view.state, view.state.mission
    goals = sorted(mission.goals, key=lambda goal: (goal.team != view.team, goal.team))
    teams = range(len(state.teams)) if goals else ()
    return Briefing(
        text=mission.briefing,
        private={side: text for side, (_, text) in mission.briefings.items()},
        goals=tuple(_standing(view, goal) for goal in goals),
        scores=tuple(mission.score(state.progress, team) for team in teams),
        ending=_ending(goals, state.last_round()),
    )


def briefing_lines(view: TeamView) -> list[str]:
    """All of it, as plain text."""
    told, sides = view.briefing, view.state.sides
    private = (f"For {sides[side].name}: {text}" for side, text in told.private.items())
    return list(filter(None, (told.text, *private, *goal_lines(view), told.ending)))


def goal_lines(view: TeamView) -> list[str]:
    """The goals, under each side's name."""
    lines: dict[int, list[str]] = {}
    for goal in view.briefing.goals:
        lines.setdefault(goal.side, [f"Goals for {view.state.sides[goal.side].name}:"]).append(f"  {goal}")
    return [line for each in lines.values() for line in each]


def score_line(view: TeamView) -> str:
    """Such as `Vale 3, Horde 1`, or nothing."""
    return ", ".join(f"{view.state.teams[team]} {score}" for team, score in enumerate(view.briefing.scores))


def task(view: TeamView, goal: Goal) -> str:
    """What a goal asks for, as its reader is told."""
    deed = aim(view, goal)
    return f"{goal.title}: {deed}" if goal.title else capitalised(deed)


def _standing(view: TeamView, goal: Goal) -> GoalStanding:
    times = view.state.progress.met.get(goal.number, 0)
    if goal.counted == EACH_ROUND and times:
        progress = f"met in {counted(times, 'round')}"
    else:
        progress = "met" if times else "" if view.state.over else _progress(view, goal)
    return GoalStanding(goal.side, task(view, goal), goal.reward, progress, times > 0, goal.secret)


def _progress(view: TeamView, goal: Goal) -> str:
    """It counts only those that have been seen, since the size of a group may be a secret."""
    negated = isinstance(goal.when, Not)
    when, state = goal.when.part if isinstance(goal.when, Not) else goal.when, view.state
    if not isinstance(when, Counting):
        return ""
    seen = [unit for unit in view.units if when.who.has(unit)]
    counts = [when.counts(state, unit) for unit in seen]
    failed = any(unit.status not in IN_PLAY and not when.counts(state, unit) for unit in seen)
    if failed and when.at_least == WHOLE and not negated:
        return "out of reach"
    counts += [when.counts_hero(state, hero) for hero in when.who.people(state)]
    so_far, needed = sum(counts), when.at_least.of(len(counts))
    if (so_far >= needed) != negated:
        if goal.counted in (EACH_ROUND, AT_THE_END):
            return "on course"
        return "" if negated else f"{so_far} so far"
    return f"{so_far} of {needed}" if needed > 1 and not negated else ""


def _ending(goals: list[Goal], last_round: int) -> str:
    if not goals:
        return ""
    by_score = f"the highest score wins, after round {last_round} at the latest."
    if any(goal.wins for goal in goals):
        return f"A goal that gives victory decides the battle. Otherwise {by_score}"
    return by_score.capitalize()
