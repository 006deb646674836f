from random import Random

import pytest

from wartable.engine.hexes import Grid
from wartable.engine.paths import IMPASSABLE, MoveCosts

GRID = Grid(6, 5, {8, 15})


def made_up(seed):
    chance = Random(seed)
    return MoveCosts(GRID, chance.choices((1, 1, 2, 4), k=30), chance.choices((0, 0, 0, 1, IMPASSABLE), k=30))


def by_brute_force(going, start, blocked=(), halts=()):
    costs = {start: 0}
    for _ in GRID.hexes:
        for at in [at for at in costs if at == start or at not in halts]:
            for step in set(GRID.around[at]) - set(blocked):
                cost = costs[at] + going.leave[at] + going.enter[step]
                if cost < costs.get(step, IMPASSABLE):
                    costs[step] = cost
    return costs


@pytest.mark.parametrize("seed", range(10))
def test_reach_finds_the_cheapest_ways_within_the_budget(seed):
    going = made_up(seed)
    start, *others = Random(seed).sample(GRID.hexes, 7)
    blocked, halts = others[:3], [start, *others[3:]]
    reach = going.reach(start, 8, blocked, halts)
    expected = by_brute_force(going, start, blocked, halts)
    assert reach.costs == {at: cost for at, cost in expected.items() if cost <= 8}
    for end, cost in reach.costs.items():
        way = (start, *reach.path(end))
        assert way[-1] == end and going.cost(start, way[1:]) == cost
        assert all(step in GRID.around[way[index]] for index, step in enumerate(way[1:]))


@pytest.mark.parametrize("seed", range(3))
def test_costs_to_the_nearest_goal(seed):
    going = made_up(seed)
    goals = Random(seed).sample([at for at in GRID.hexes if going.enter[at] < IMPASSABLE], 2)
    costs = going.costs_to(goals)
    for start in GRID.hexes:
        ways = by_brute_force(going, start)
        assert costs[start] == min(ways.get(goal, IMPASSABLE) for goal in goals)


@pytest.mark.parametrize("seed", range(3))
def test_a_search_that_stops_early_is_exact_as_far_as_it_goes(seed):
    going = made_up(seed)
    whole, part = going.costs_to([0]), going.costs_to([0], most=3)
    assert part != whole
    assert all(near == true if true <= 3 else near >= true for near, true in zip(part, whole, strict=True))


def test_a_goal_that_cannot_be_entered_can_still_be_approached():
    assert MoveCosts(Grid(1, 3), [1, 1, 1], [0, 0, IMPASSABLE]).costs_to([2]) == [2, 1, 0]
