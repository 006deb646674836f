"""The strong bot: it tries a few plans on copies of the real game, and takes one that is clearly best."""

import time
from collections.abc import Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import Final

from wartable.core.bots import Bot
from wartable.core.dice import Roll, Throw, seeded_throw
from wartable.core.errors import IllegalOrder
from wartable.core.game import Game
from wartable.core.orders import Order
from wartable.core.pieces import ACTIVE
from wartable.core.ruleset import Scenario
from wartable.core.state import AnyState
from wartable.core.steps import Decision

#: The work allowed for a side's turn, in orders and rolls played on copies.
EFFORT: Final = 20_000
#: How many rounds a copy is played on, before its worth is read.
_HORIZON = 1
#: No plan is dropped or chosen on fewer trials.
_FEWEST_TRIALS = 3
#: By how many standard errors a plan must beat the quick bot's.
_CLEARLY = 1.0
#: By how many standard errors a plan must trail the leader to be dropped.
_HOPELESS = 1.0


class StrongBot(Bot):
    """It is given the scenario and its own view, and so never sees the game's seed or a hidden enemy."""

    def __init__(
        self, scenario: Scenario, chance: Random, effort: int = EFFORT, seconds: float | None = None
    ) -> None:
        self._scenario = scenario
        self._tactics = scenario.ruleset.tactics
        self._quick = self._tactics.quick()
        self._chance = chance
        self._effort = effort
        self._seconds = inf if seconds is None else seconds
        self._deadline = inf
        #: All the work done so far.
        self.work = 0

    def choose(self, view: AnyState, side: int) -> Sequence[Order]:
        self._deadline = time.monotonic() + self._seconds
        plans = self._tactics.candidates(view, side)
        if len(plans) == 1:
            return plans[0]
        units = sum(unit.side == side and unit.status == ACTIVE for unit in view.units)
        return plans[self._race(view, side, plans, self.work + self._effort // max(units, 2))]

    def _race(self, view: AnyState, side: int, plans: list[Sequence[Order]], limit: int) -> int:
        """Try each plan still in the race on the same guess and the same dice, until one is left."""
        team = view.sides[side].team
        worths: dict[int, list[float]] = {index: [] for index in range(len(plans))}
        while len(worths) > 1:
            seed = self._chance.getrandbits(48)
            world = self._tactics.guess(view, team, self._chance)
            trial = {index: self._try(world, side, plans[index], seed, limit) for index in worths}
            if None in trial.values():
                break
            for index, worth in trial.items():
                worths[index].append(worth or 0.0)
            if len(worths[0]) >= _FEWEST_TRIALS:
                leader = worths[max(worths, key=lambda index: sum(worths[index]))]
                for index, own in list(worths.items())[1:]:
                    if own == worths[0] or (own is not leader and _lead(leader, own, _HOPELESS) >= 0):
                        del worths[index]
                if len(worths) == 2 and leader is not worths[0] and _lead(leader, worths[0], 3) > 0:
                    break
        if len(worths[0]) < _FEWEST_TRIALS:
            return 0
        return max(worths, key=lambda index: _lead(worths[index], worths[0], _CLEARLY))

    def _try(self, world: AnyState, side: int, plan: Sequence[Order], seed: int, limit: int) -> float | None:
        """The worth of a plan once quick bots have played on from it. None if the budget runs out first."""
        game = Game(self._scenario, seed, narrate=False, state=world.copy(), dice=_MatchedDice(seed).throw)
        state, last_round = game.state, world.round + _HORIZON
        try:
            game.follow(plan)
        except IllegalOrder:
            # An enemy was guessed to be in its way.
            game.roll()
        while isinstance(waiting := state.waiting, Decision):
            if state.round > last_round or (
                state.round == last_round and state.turn == side and not state.stack
            ):
                break
            if self.work + len(game.answers) > limit or time.monotonic() > self._deadline:
                break
            game.follow(self._quick.choose(state.glance(state.sides[waiting.side].team), waiting.side))
        self.work += len(game.answers) + 1
        if self.work > limit or time.monotonic() > self._deadline:
            return None
        return self._tactics.worth(state, world.sides[side].team)


class _MatchedDice:
    """Dice fixed by what they are rolled for, and not by their number among the rolls.

    Two plans then meet the same luck in every fight that they share, so few trials tell them apart.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rolled: dict[str, int] = {}

    def throw(self, state: AnyState, roll: Roll) -> Throw:
        purpose = state.purpose()
        what = f"{state.round}/{state.turn}/{roll.side}/{purpose.units[:1]}/{purpose.rule}/{roll.faces}"
        count = self._rolled[what] = self._rolled.get(what, 0) + 1
        return seeded_throw(self._seed, 0, Roll(roll.side, roll.dice, roll.faces, secret=f"{what}/{count}"))


def _lead(first: list[float], second: list[float], errors: float) -> float:
    """How far the first is ahead over paired trials, less so many standard errors."""
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    mean = fmean(gaps)
    return mean - errors * sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
