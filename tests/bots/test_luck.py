from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from wartable.bots.luck import STRATA, Luck, MatchedDice
from wartable.engine.dice import Roll

#: Each roll is for whatever is given in place of the state.
TACTICS = SimpleNamespace(rolled_for=lambda state, roll: state)


def test_each_run_of_trials_meets_every_part_of_a_rolls_range():
    luck = Luck(Random(0))
    for first in (0, STRATA):
        parts = [int(luck.of("volley", first + trial) * STRATA) for trial in range(STRATA)]
        assert sorted(parts) == list(range(STRATA))


def test_the_dice_are_fair():
    luck = Luck(Random(0))
    trials = [MatchedDice(TACTICS, luck, trial) for trial in range(2000)]
    hits = [dice.throw("pool", Roll(0, 3, 6, 5)).hits for dice in trials]
    pairs = [dice.throw("sum", Roll(0, 2, 6)).faces for dice in trials]
    assert (min(hits), max(hits), fmean(hits)) == (0, 3, pytest.approx(1, abs=0.03))
    assert len(set(pairs)) == 36
    assert fmean(map(sum, pairs)) == pytest.approx(7, abs=0.1)


def test_a_roll_and_the_one_tied_to_it_fall_alike_whatever_came_before():
    luck, roll = Luck(Random(0)), Roll(0, 5, 20)
    one, other = MatchedDice(TACTICS, luck, 0), MatchedDice(TACTICS, luck, 0)
    other.throw("another attack", roll)
    other.throw(None, roll)
    throws = [[dice.throw(what, roll).faces for what in ("attack", None, "attack")] for dice in (one, other)]
    assert throws[0] == throws[1]
    assert len(set(throws[0])) == 3
