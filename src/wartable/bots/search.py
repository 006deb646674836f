"""The strong bot: it tries a few plans on copies of the real game, and takes one that is clearly best."""

import time
from collections.abc import Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import Final

from wartable.bots.luck import STRATA, Luck, MatchedDice
from wartable.engine.bots import Bot
from wartable.engine.errors import IllegalOrder
from wartable.engine.game import Game
from wartable.engine.orders import Order
from wartable.engine.state import AnyState
from wartable.engine.steps import Decision
from wartable.engine.zoom import NEVER
from wartable.rulesets.interface.optional import tactics_of
from wartable.rulesets.interface.ruleset import Scenario

#: How many rounds a copy is played on. Its worth is the mean after each: the first is too soon to see a
#: fight through, and the second has more luck in it.
_HORIZON: Final = 2
#: No plan is dropped or chosen on fewer trials than the first. More than the second seldom matter.
_FEWEST_TRIALS: Final = STRATA
_MOST_TRIALS: Final = 40
#: A plan enters the race only if there is work enough to try it this often.
_TRIES_A_PLAN: Final = _FEWEST_TRIALS + 1
#: By how many standard errors a plan must beat the first to be chosen, or trail to be dropped.
_CLEARLY: Final = 1.0


class StrongBot(Bot):
    """A bot that searches, by playing each candidate plan on copies of the game.

    It is given the scenario and its own view, and so never sees the game's seed or a hidden enemy.
    `effort` is the work allowed for one decision, in orders and rolls played on copies.
    """

    def __init__(
        self, scenario: Scenario, chance: Random, effort: int | None = None, seconds: float | None = None
    ) -> None:
        self._scenario = scenario
        self._tactics = tactics_of(scenario.ruleset)
        self._chance = chance
        self._effort = self._tactics.effort if effort is None else effort
        self._seconds = inf if seconds is None else seconds
        self._limit = self._effort
        self._deadline = inf
        self._luck = Luck(chance)
        #: The work done on the latest decision.
        self.work = 0

    def choose(self, view: AnyState, side: int) -> Sequence[Order]:
        self.work, self._deadline = 0, time.monotonic() + self._seconds
        self._luck = Luck(self._chance)
        plans = self._tactics.candidates(view, side)
        worths: dict[int, list[float]] = {index: [] for index in range(len(plans))}
        margin = self._tactics.margin(view)
        while len(worths) > 1 and len(worths[0]) < _MOST_TRIALS and self._trial(view, side, plans, worths):
            if len(worths[0]) >= _FEWEST_TRIALS:
                worths = _still_in_the_race(worths, _needed(margin, worths[0]))
        first = worths[0]
        if len(first) < _FEWEST_TRIALS:
            return plans[0]
        needed = _needed(margin, first)
        better = [index for index, own in worths.items() if not index or _gap(own, first)[0] > needed]
        return plans[max(better, key=lambda index: _lead(worths[index], first))]

    def _trial(
        self, view: AnyState, side: int, plans: list[Sequence[Order]], worths: dict[int, list[float]]
    ) -> bool:
        """Tries each plan once, on the same guess and the same dice. False if the budget ran out first."""
        trial = len(worths[0])
        world = self._tactics.guess(view, view.sides[side].team, self._chance)
        found = {}
        for index in range(len(plans)):
            if index in worths:
                first = index == 0 and not worths[0]
                # The first try shows what one costs, and is given up once two plans could not be compared.
                self._limit = self._effort // (2 * _TRIES_A_PLAN) if first else self._effort
                found[index] = self._worth(world, side, plans[index], trial)
                if self._spent(0):
                    return False
                if first:
                    # In a large battle, a few plans tried well beat many.
                    for unaffordable in range(self._effort // (self.work * _TRIES_A_PLAN), len(plans)):
                        del worths[unaffordable]
        for index, worth in found.items():
            worths[index].append(worth)
        return True

    def _worth(self, world: AnyState, side: int, plan: Sequence[Order], trial: int) -> float:
        """How the side stands once quick bots have played on from a plan."""
        dice = MatchedDice(self._tactics, self._luck, trial)
        game = Game(self._scenario, 0, narrate=False, state=world.copy(), dice=dice.throw)
        state, quick = game.state, self._tactics.quick()
        # An attack's dice are a fair guess at its smaller game, and far cheaper.
        state.zoom = NEVER
        try:
            game.follow(plan)
        except IllegalOrder:
            # An enemy was guessed to be in its way.
            game.roll()
        worth, team = 0.0, world.sides[side].team
        for last in range(world.round + 1, world.round + _HORIZON + 1):
            while isinstance(waiting := state.waiting, Decision) and not self._spent(len(game.answers)):
                if state.round > last or (state.round == last and state.turn == side and not state.stack):
                    break
                game.follow(quick.choose(state.glance(state.sides[waiting.side].team), waiting.side))
            worth += self._tactics.worth(state, team) / _HORIZON
        self.work += len(game.answers) + 1
        return worth

    def _spent(self, more_work: int) -> bool:
        return self.work + more_work > self._limit or time.monotonic() >= self._deadline


def _needed(margin: float, first: list[float]) -> float:
    """The margin shrinks as the game is won or lost, since every difference between plans does."""
    worth = fmean(first)
    return margin * 4 * worth * (1 - worth)


def _still_in_the_race(worths: dict[int, list[float]], needed: float) -> dict[int, list[float]]:
    """The first plan always stays. Out go those that clearly trail, or will not beat it by what is needed."""
    first, leader = worths[0], max(worths.values(), key=sum)
    return {
        index: own
        for index, own in worths.items()
        if index == 0 or (sum(_gap(own, first)) > needed and (own is leader or _lead(leader, own) < 0))
    }


def _gap(first: list[float], second: list[float]) -> tuple[float, float]:
    """How far the first is ahead over paired trials, and the doubt."""
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    mean = fmean(gaps)
    return mean, _CLEARLY * sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))


def _lead(first: list[float], second: list[float]) -> float:
    mean, doubt = _gap(first, second)
    return mean - doubt
