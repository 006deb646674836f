"""Finding the way across the map, round water and past other units."""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import isqrt
from typing import Final

from wartable.engine.hexes import Grid
from wartable.engine.orders import HexOrder, Order
from wartable.engine.paths import IMPASSABLE, MoveCosts, Reach
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit

#: On a map with more hexes than this, far goals are rounded to about so many waypoints.
_WAYPOINTS: Final = 100
_SMALL_MAP: Final = 400
#: In speed: how far out from its goal the first search goes, and the last but one.
_NEAR: Final = 16
_FAR: Final = 32


@lru_cache(maxsize=2048)
def _costs_to(costs: MoveCosts, goal: int, most: int) -> Sequence[int]:
    left = costs.costs_to((goal,), most)
    # A list is quicker to read, and an array is half its size.
    return left if len(left) <= _SMALL_MAP else array("I", left)


def _costs_from_around(costs: MoveCosts, start: int, goal: int) -> Sequence[int]:
    """On a large map, the search stops soon after it has found `start`."""
    most = _NEAR if len(costs.grid.hexes) > _SMALL_MAP else IMPASSABLE
    while (left := _costs_to(costs, goal, most))[start] > most and most < IMPASSABLE:
        most = 2 * most if most < _FAR else IMPASSABLE
    return left


def way_to(costs: MoveCosts, start: int, goal: int, exact: bool = False) -> Callable[[int], int]:
    """What is left of the way from each hex near `start` to `goal`."""
    grid = costs.grid
    if len(grid.hexes) > _SMALL_MAP and not exact:
        cell = isqrt(len(grid.hexes) // _WAYPOINTS)
        if grid.distance(start, goal) <= 2 * cell:
            return lambda at: grid.distance(at, goal) + costs.leave[at] - 1
        row, column = divmod(goal, grid.width)
        left = _costs_from_around(costs, start, (row - row % cell) * grid.width + column - column % cell)
        if left[start] < IMPASSABLE:
            return left.__getitem__
    return _costs_from_around(costs, start, goal).__getitem__


@lru_cache(maxsize=3072)
def reach_of(costs: MoveCosts, start: int, budget: int, barred: tuple[int, ...]) -> Reach:
    """Where a unit can go. Units stand on the same hexes game after game, so it is remembered."""
    return costs.reach(start, budget, barred)


def rows_near(grid: Grid, at: int, hexes: int) -> tuple[int, int]:
    """Every hex within so many of `at` lies between these two: a quick cut by row, for large battles."""
    span = (hexes + 1) * grid.width
    return at - span if at > span else 0, at + span


def move_along(view: Battle, unit: Unit, path: tuple[int, ...]) -> Order:
    return HexOrder(unit.id, "move", view.board.grid, path)
