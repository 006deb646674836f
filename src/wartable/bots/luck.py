"""Dice for a search, chosen so that few trials tell plans apart."""

from bisect import bisect
from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any, Final

from wartable.engine import distributions
from wartable.engine.dice import Roll, Throw
from wartable.engine.state import AnyState
from wartable.rulesets.interface.ruleset import Tactics

#: In each run of so many trials, a roll meets luck from every such part of its range once.
STRATA: Final = 4


class Luck:
    """How each roll falls in each trial of one decision, from 0 (its worst) up to 1."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._drawn: dict[Hashable, list[float]] = {}

    def of(self, what: Hashable, trial: int) -> float:
        key = (what, trial // STRATA)
        drawn = self._drawn.get(key)
        if drawn is None:
            drawn = self._drawn[key] = [(part + self._chance.random()) / STRATA for part in range(STRATA)]
            self._chance.shuffle(drawn)
        return drawn[trial % STRATA]


class MatchedDice:
    """One trial's dice, fixed by what they are rolled for and not by their number among the rolls.

    Two plans then meet the same luck in every fight that they share.
    """

    def __init__(self, tactics: Tactics[Any], luck: Luck, trial: int) -> None:
        self._tactics = tactics
        self._luck = luck
        self._trial = trial
        self._rolled: dict[Hashable, int] = {}
        self._latest: Hashable = None

    def throw(self, state: AnyState, roll: Roll) -> Throw:
        what = self._tactics.rolled_for(state, roll) or self._latest
        count = self._rolled[what] = self._rolled.get(what, 0) + 1
        what = self._latest = (what, count)
        if roll.hit_on:
            hits = bisect(_at_most(roll.dice, roll.faces, roll.hit_on), self._luck.of(what, self._trial))
            return Throw((), hits)
        shares = [self._luck.of((what, "die", die), self._trial) for die in range(roll.dice)]
        return Throw(tuple([min(int(share * roll.faces) + 1, roll.faces) for share in shares]))


@lru_cache(maxsize=1024)
def _at_most(dice: int, faces: int, hit_on: int) -> list[float]:
    """The chance of no more than each number of hits, short of all."""
    return list(accumulate(distributions.successes(dice, distributions.chance_of(hit_on, faces))))[:dice]
