"""Making a battle fair: a search for a few changes that bring a side's win chance to a target.

It plays a small lot of games with the set of changes that the forecast likes best, and then asks the forecast
again, so a hopeless set costs one lot. A set that stays the best is confirmed on seeds that the search has
never seen, and only that figure is reported.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import islice
from math import log, sqrt
from statistics import NormalDist
from typing import Final

from wartable.analysis.balance.changes import Change, changed, possible_changes
from wartable.analysis.balance.forecast import Changes, Forecast, LogOdds, in_order
from wartable.analysis.balance.proposal import TOLERANCE, Proposal, misses, reaches
from wartable.analysis.balance.remedies import Remedy, climb, ladders
from wartable.analysis.balance.trials import Progress, Trials
from wartable.analysis.rates import Rate
from wartable.analysis.simulate import check_games
from wartable.analysis.simulation import Simulation
from wartable.analysis.workers import Stopped, Workers
from wartable.bots.registry import Bots, side_levels
from wartable.engine.errors import BadInput
from wartable.engine.names import counted
from wartable.rulesets.interface.ruleset import Scenario

MOST_CHANGES: Final = 5
#: The fewest games whose 95% interval is within the tolerance. Unless told how many, it confirms with these,
#: and with up to twice as many while the answer is in doubt.
_CONFIRMING_GAMES: Final = 400
#: Games are played in lots, and this many lots confirm a result.
_LOTS: Final = 8
_OPENING_LOTS: Final = 3
_SMALLEST_LOT: Final = 12
#: The search plays at most this many times as many games as confirm a result.
_MOST_SEARCHING: Final = 7
_MOST_CONFIRMATIONS: Final = 5
#: How likely a set must be to lie within the tolerance: to begin confirming it, to go on, and to be done.
_PROMISING, _DOUBTFUL, _SURE = 0.75, 0.5, 0.93
#: In log odds: what one more change must gain to be worth the game master's trouble.
_COST_OF_A_CHANGE: Final = 0.04
#: What a forecast's error costs, beside its miss. It is less, since playing on takes it away.
_COST_OF_DOUBT: Final = 0.7
#: How many sets are built on at each step of choosing, and by how many changes each.
_BEAM, _BRANCHES = 3, 8

_NONE: Final[Changes] = frozenset()


@dataclass(frozen=True)
class Goal:
    """What balancing is asked for, and how hard it may try."""

    side: str
    target: float = 0.5
    locked: Collection[str] = ()
    most_changes: int = MOST_CHANGES
    #: How many confirm a result, or None for as many as it takes. The search plays fewer in proportion.
    games: int | None = None
    seed: int = 0
    bots: Bots = None


class Search:
    """One search for a goal. Making it checks the goal, and `run` plays the games."""

    def __init__(self, scenario: Scenario, goal: Goal) -> None:
        if not 0 < goal.target < 1:
            raise BadInput(f"The target is a chance between 0 and 1, such as 0.6, not {goal.target:g}.")
        self._games = _CONFIRMING_GAMES if goal.games is None else goal.games
        if self._games < 20 or goal.most_changes < 1:
            raise BadInput("Balancing needs at least 20 games to confirm with, and at least 1 change.")
        check_games(self._games)
        side_levels(scenario, goal.bots)
        self._scenario = scenario
        self._goal = goal
        self._side = scenario.opening.side_named(goal.side)
        self._team = scenario.opening.sides[self._side].team
        self._aim = _logit(goal.target)
        self._lot = max(self._games // _LOTS, _SMALLEST_LOT)
        self._options = possible_changes(scenario, goal.locked)
        #: Each set's games on the search's seeds, and on the fresh ones of the sets that got so far.
        self._searched: dict[Changes, Simulation] = {}
        self._fresh: dict[Changes, Simulation] = {}
        #: Sets that the ruleset does not take.
        self._refused: set[Changes] = set()

    def run(self, workers: Workers, progress: Progress | None = None) -> Proposal:
        goal = self._goal
        self._trials = Trials(workers, self._team, goal.seed, goal.bots, progress)
        self._searched[_NONE] = self._trials.blank(self._scenario, "search")
        try:
            return self._finished()
        except Stopped:
            if not self._searched[_NONE].games:
                raise
            return self._so_far()

    def _finished(self) -> Proposal:
        goal, original = self._goal, self._searched[_NONE]
        self._trials.play(original, _OPENING_LOTS * self._lot, "As it stands")
        self._guesses = self._first_guesses(original)
        self._revise()
        best = self._search()
        after = self._confirmed(best)
        if best and not reaches(after, goal.target) and not self._helps(self._rate(best)):
            best, after = _NONE, self._confirmed(_NONE)
        remedies = tuple(self._remedies(after)) if misses(after, goal.target) else ()
        return replace(self._proposal(best, after), remedies=remedies, all_locked=not self._options)

    def _so_far(self) -> Proposal:
        """The set that is most surely near the target, of those that have had a whole lot of games."""
        rates = {each: self._rate(each) for each in self._searched}
        helpful = [each for each, rate in rates.items() if rate.games >= self._lot and self._helps(rate)]
        target = self._goal.target
        best = min(
            helpful, key=lambda each: abs(rates[each].chance - target) + rates[each].margin, default=_NONE
        )
        return replace(self._proposal(best, rates[best]), stopped=True)

    def _proposal(self, best: Changes, after: Rate) -> Proposal:
        return Proposal(
            self._scenario,
            self._searched[best].series.scenario,
            self._side,
            self._goal.target,
            in_order(best),
            self._rate(_NONE) if best else after,
            after,
            self._searched[_NONE].bots,
            self._trials.played,
        )

    def _search(self) -> Changes:
        """The first set that is confirmed, or else the nearest that was tried."""
        for _ in range(_MOST_SEARCHING * self._games // self._lot):
            changes = self._most_hopeful()
            if changes not in self._searched or not self._known(changes):
                self._try(changes)
            elif not self._promising(changes):
                break
            elif self._confirm(changes):
                return changes
            elif len(self._fresh) >= _MOST_CONFIRMATIONS:
                break
        nearest = min(self._searched, key=self._cost)
        return nearest if self._helps(self._rate(nearest)) or self._promising(nearest) else _NONE

    def _try(self, changes: Changes) -> None:
        if changes not in self._searched:
            try:
                scenario = changed(self._scenario, in_order(changes))
            except BadInput:
                # The ruleset has the last word on what a scenario may hold.
                self._refused.add(changes)
                return
            self._searched[changes] = self._trials.blank(scenario, "search")
        caption = f"Trying {counted(len(changes), 'change')}" if changes else "As it stands"
        self._trials.play(self._searched[changes], self._lot, caption)
        self._revise()

    def _known(self, changes: Changes) -> bool:
        """Whether more games on the search's seeds would be wasted on it."""
        games = self._searched[changes].games
        return games >= self._games or (games >= 2 * self._lot and self._promising(changes))

    def _promising(self, changes: Changes) -> bool:
        """With few games no set is ever likely enough, so one that has had its share need only look right."""
        spent = self._rate(changes).games >= self._games
        return self._likelihood(changes) >= _PROMISING or (spent and self._looks_right(changes))

    def _confirm(self, changes: Changes) -> bool:
        """Plays on fresh seeds until it is clear whether a set reaches the target."""
        most = self._goal.games or 2 * self._games
        while self._fresh_games(changes) < most:
            rate = self._play_fresh(changes, min(self._lot, most - self._fresh_games(changes)))
            likelihood = self._likelihood(changes)
            if rate.games >= self._games and likelihood >= _SURE and reaches(rate, self._goal.target):
                return True
            if likelihood < _DOUBTFUL and not self._looks_right(changes):
                return False
        return reaches(self._fresh[changes].rate(self._team), self._goal.target) and self._looks_right(
            changes
        )

    def _confirmed(self, changes: Changes) -> Rate:
        """Its figure on fresh seeds, with any games that are still owed."""
        return self._play_fresh(changes, max(self._games - self._fresh_games(changes), 0))

    def _fresh_games(self, changes: Changes) -> int:
        return self._fresh[changes].games if changes in self._fresh else 0

    def _play_fresh(self, changes: Changes, games: int) -> Rate:
        if changes not in self._fresh:
            scenario = self._searched[changes].series.scenario
            self._fresh[changes] = self._trials.blank(scenario, f"confirm/{len(self._fresh)}")
        rate = self._trials.play(self._fresh[changes], games, "Confirming on fresh seeds")
        self._revise()
        return rate

    def _most_hopeful(self) -> Changes:
        """A beam search from the sets tried. One that failed to be confirmed is only built on."""
        costs = {changes: self._cost(changes) for changes in self._searched}
        grown: set[Changes] = set()
        for _ in range(self._goal.most_changes + 1):
            for base in nsmallest(_BEAM, (each for each in costs if each not in grown), costs.__getitem__):
                grown.add(base)
                costs |= {each: self._cost(each) for each in self._neighbours(base) if each not in costs}
        untested = (each for each in costs if each not in self._fresh and each not in self._refused)
        return min(untested, key=costs.__getitem__, default=_NONE)

    def _neighbours(self, base: Changes) -> Iterator[Changes]:
        """The set less each of its changes, and with each of the few that would bring it nearest."""
        yield from (base - {change} for change in in_order(base))
        if len(base) < self._goal.most_changes:
            gap = self._aim - self._forecast.of(base).mean
            ranked = sorted(self._forecast.effects(), key=lambda each: abs(gap - each[1]))
            fitting = (change for change, _ in ranked if self._may_join(base, change))
            yield from (base | {change} for change in islice(fitting, _BRANCHES))

    def _may_join(self, base: Changes, change: Change) -> bool:
        if base | {change} in self._refused or any(change.clashes(other) for other in base):
            return False
        dropped = sum(other.kind == "drop" and other.side == change.side for other in (*base, change))
        return 2 * dropped <= sum(unit.side == change.side for unit in self._scenario.opening.units)

    def _cost(self, changes: Changes) -> float:
        mean, error = self._forecast.of(changes)
        if not changes and abs(self._rate(changes).chance - self._goal.target) <= TOLERANCE:
            # A battle that is fair enough is left alone, though a change might bring it nearer.
            return 0
        # A change that favours the stronger side looks odd in a proposal, so it counts double.
        needed = self._goal.target - self._rate(_NONE).chance
        trouble = sum(2 if self._guesses[change] * needed < 0 else 1 for change in changes)
        return abs(mean - self._aim) + _COST_OF_DOUBT * error + _COST_OF_A_CHANGE * trouble

    def _likelihood(self, changes: Changes) -> float:
        """That its true chance is within the tolerance."""
        belief, target = NormalDist(*self._forecast.of(changes)), self._goal.target
        return belief.cdf(_logit(target + TOLERANCE)) - belief.cdf(_logit(target - TOLERANCE))

    def _looks_right(self, changes: Changes) -> bool:
        """Whether its games together land within the tolerance: well within, if it changes anything."""
        return abs(self._rate(changes).chance - self._goal.target) <= TOLERANCE * (0.6 if changes else 1)

    def _helps(self, rate: Rate) -> bool:
        """Whether it is nearer the target than the original, by enough to notice."""
        before, target = self._rate(_NONE), self._goal.target
        return abs(rate.chance - target) < abs(before.chance - target) - max(before.margin, TOLERANCE) / 2

    def _revise(self) -> None:
        self._forecast = Forecast(self._guesses, {each: self._measured(each) for each in self._searched})

    def _first_guesses(self, result: Simulation) -> dict[Change, float]:
        """In log odds. A unit counts for more in a small battle, and the more harm it was seen to do."""
        sides = self._scenario.opening.sides
        usual = sum(unit.dealt for unit in result.units) / max(len(result.units), 1) or 1
        weights = {unit.id: 0.5 + 0.5 * unit.dealt / usual for unit in result.units}
        per_unit = 4 / sqrt(max(len(result.units), 1))
        rival = 1 / (len(self._scenario.opening.teams) - 1)
        return {
            change: change.estimate
            * per_unit
            * weights.get(change.unit, 1)
            * (1 if sides[change.side].team == self._team else -rival)
            for change in self._options
        }

    def _rate(self, changes: Changes) -> Rate:
        """In all of its games."""
        rates = [each[changes].rate(self._team) for each in (self._searched, self._fresh) if changes in each]
        return Rate(sum(rate.times for rate in rates), sum(rate.games for rate in rates))

    def _measured(self, changes: Changes) -> LogOdds:
        """Where every game goes one way, the survivors still show a change's effect."""
        won, games = self._rate(changes)
        if 0 < won < games:
            return LogOdds(_logit(won / games), sqrt(1 / won + 1 / (games - won)))
        sides, units = self._scenario.opening.sides, self._searched[changes].units
        winners = [unit for unit in units if (sides[unit.side].team == self._team) == bool(won)]
        kept = 1 - sum(unit.taken for unit in winners) / max(sum(unit.strength for unit in winners), 1)
        return LogOdds((3 + 3 * kept) * (1 if won else -1), 0.5)

    def _remedies(self, nearest: Rate) -> Iterator[Remedy]:
        """For the side if it wins too seldom, and otherwise for its strongest rival."""
        target, original = self._goal.target, self._searched[_NONE]
        weak = self._rate(_NONE).chance < target
        sides = self._scenario.opening.sides
        rivals = (index for index, side in enumerate(sides) if side.team != self._team)
        helped = self._side if weak else max(rivals, key=lambda each: original.rate(sides[each].team).times)
        for ladder in ladders(self._scenario, helped, self._goal.locked):
            remedy = climb(ladder, self._trials, target, ladder.helps == weak, self._games)
            if remedy is None or not self._helps(remedy.rate):
                continue
            if abs(remedy.rate.chance - target) < abs(nearest.chance - target):
                yield remedy


def _logit(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return log(chance / (1 - chance))
