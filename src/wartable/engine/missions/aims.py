"""What a team's bots make of the goals that it knows: the things worth doing, and how the battle stands."""

from collections.abc import Iterable
from math import exp, sqrt
from typing import Final, NamedTuple

from wartable.engine.missions.conditions import Condition, Counting, Holds, In, Left, Lost
from wartable.engine.missions.goals import EACH_ROUND, ONCE, Goal
from wartable.engine.missions.places import Place
from wartable.engine.missions.stances import GO, GUARD, HOLD, HUNT
from wartable.engine.pieces import IN_PLAY
from wartable.engine.state import AnyState

#: A stance that only goals give: keep out of harm's way, but stay on the map.
SHELTER: Final = "shelter"
#: How much of a team's prospects is its goals. The rest is the strength of its army.
_GOALS_SHARE: Final = 0.7


class Aim(NamedTuple):
    """Something for a team to do, as one of the stances."""

    kind: str
    #: In points.
    weight: float
    #: By index, the team's own units that it is for, or with HUNT and GUARD those it is about. None for any.
    units: list[int] | None
    place: Place | None = None
    #: How many units it takes.
    needed: int = 1
    #: Whether they are to march off.
    leaves: bool = False

    def fit(self, units: Iterable[int]) -> list[int]:
        """Those of some units that could be given it."""
        if self.units is None or self.kind == HUNT:
            return list(units)
        named, guards = self.units, self.kind == GUARD
        return [index for index in units if (index in named) != guards]


def open_goals(state: AnyState) -> list[tuple[Goal, float]]:
    """The goals that can still score, each with what is at stake in points."""
    rounds = state.last_round() - state.round + 1
    met = state.progress.met
    goals = [goal for goal in state.mission.goals if goal.counted != ONCE or goal.number not in met]
    stakes = [goal.score * (rounds if goal.counted == EACH_ROUND else 1) for goal in goals]
    victory = max(sum([abs(stake) for stake in stakes]), 3)
    return [(goal, float(victory if goal.wins else stake)) for goal, stake in zip(goals, stakes, strict=True)]


def aims_of(view: AnyState, team: int) -> list[Aim]:
    """For its own goals and against the enemy's, the weightiest first."""
    # Every unit asks, and the answer changes only with these.
    progress, last = view.progress, view.mission.aims
    statuses = [unit.status for unit in view.units]
    facts = (team, view.last_round() - view.round, statuses, view.heroes, progress.met, progress.left)
    if last is None or last[0] is not view.ids or last[1] != facts:
        last = view.mission.aims = (view.ids, facts, _aims_of(view, team))
    return last[2]


def _aims_of(view: AnyState, team: int) -> list[Aim]:
    aims: list[Aim] = []
    for goal, stake in open_goals(view):
        for leaf, negated in goal.when.leaves():
            if isinstance(leaf, Counting) and stake:
                wanted = ((goal.team == team) == (stake > 0)) != negated
                aims += _aims_for(view, team, leaf, wanted, abs(stake))
    aims.sort(key=lambda aim: -aim.weight)
    return aims


def _aims_for(view: AnyState, team: int, leaf: Counting, wanted: bool, weight: float) -> list[Aim]:
    everyone = leaf.who.members(view)
    members = [unit for unit in everyone if unit.status in IN_PLAY]
    own = [unit.index for unit in members if unit.team == team]
    enemies = [unit.index for unit in members if unit.team != team]
    needed = leaf.at_least.of(len(everyone))
    whole_army = bool(leaf.who.sides)
    if isinstance(leaf, In):
        if wanted and own:
            kind = HOLD if isinstance(leaf, Holds) else GO
            return [Aim(kind, weight, own, leaf.place, needed), *_escort(own, weight, whole_army)]
        if not wanted and enemies:
            return [Aim(HOLD, weight, None, leaf.place), *_hunt(enemies, weight, whole_army)]
        return []
    if isinstance(leaf, Left):
        needed -= len([unit for unit in everyone if leaf.counts(view, unit)])
        if not 0 < needed <= len(members):
            return []
        if wanted and own:
            return [Aim(GO, weight, own, leaf.by, needed, leaves=True), *_escort(own, weight, whole_army)]
        if not wanted and enemies and whole_army and leaf.by is not None:
            return [Aim(HOLD, weight / 2, None, leaf.by)]
        return [] if wanted else _hunt(enemies, weight, whole_army)
    if wanted:
        return _hunt(enemies, weight, whole_army)
    if not own or whole_army:
        return []
    # One that must only not be lost may still fight, if there are enough of them to spare some.
    spared = isinstance(leaf, Lost) and needed > 2
    return [*([] if spared else [Aim(SHELTER, weight / 4, own, None, len(own))]), Aim(GUARD, weight / 2, own)]


def _escort(own: list[int], weight: float, whole_army: bool) -> list[Aim]:
    return [] if whole_army else [Aim(GUARD, weight / 2, own)]


def _hunt(enemies: list[int], weight: float, whole_army: bool) -> list[Aim]:
    """To hunt a whole army is only to fight."""
    return [Aim(HUNT, weight, enemies)] if enemies and not whole_army else []


def prospects(state: AnyState, team: int, strength: float) -> float:
    """How well a team stands by the goals, from 0 to 1, given how it stands by its `strength` alone."""
    teams = range(len(state.teams))
    expected = [float(state.mission.score(state.progress, each)) for each in teams]
    at_stake = 1.0
    for goal, stake in open_goals(state):
        force = strength if goal.team == team else 1 - strength
        expected[goal.team] += stake * _chance(state, goal.when, force)
        at_stake += abs(stake)
    lead = expected[team] - max([expected[each] for each in teams if each != team])
    return (
        _GOALS_SHARE / (1 + exp(-min(max(5 * lead / at_stake, -20.0), 20.0))) + (1 - _GOALS_SHARE) * strength
    )


def _chance(state: AnyState, when: Condition, force: float) -> float:
    """A rough chance that a condition will hold in time, for a team with this share of the strength."""
    if when.must_hold(state) or not when.may_hold(state):
        return float(when.holds(state))
    if when.holds(state):
        return 0.5 + 0.5 * force
    done = 0.0
    if isinstance(when, Counting):
        so_far, needed = when.tally(state)
        done = so_far / needed
    time_left = 1 - state.round / (state.last_round() + 1)
    return (0.4 * done + 0.6 * force) * sqrt(max(time_left, 0.0))
