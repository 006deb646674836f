"""Cheapest ways across a grid. A step costs what leaving one hex and entering the next cost together."""

from collections.abc import Container, Iterable, Sequence
from heapq import heappop, heappush
from typing import Final

from wartable.engine.hexes import Grid

#: A cost that nothing can pay.
IMPASSABLE: Final = 1_000_000
#: The hexes of a move, without the one that it starts from.
Path = tuple[int, ...]


class MoveCosts:
    """What each hex of one map costs one kind of mover."""

    __slots__ = ("enter", "grid", "leave")

    def __init__(self, grid: Grid, leave: Sequence[int], enter: Sequence[int]) -> None:
        self.grid = grid
        self.leave = list(leave)
        self.enter = list(enter)

    def cost(self, start: int, path: Iterable[int]) -> int:
        total = 0
        for step in path:
            total += self.leave[start] + self.enter[step]
            start = step
        return total

    def reach(
        self, start: int, budget: int, blocked: Container[int] = (), halts: Container[int] = ()
    ) -> "Reach":
        """Everywhere within `budget`, never entering `blocked` and never going on from `halts`."""
        around, leave, enter = self.grid.around, self.leave, self.enter
        costs = {start: 0}
        came_from: dict[int, int] = {}
        # A cost and a hex are queued as one number, since pairs are slow to compare.
        places, frontier = len(around), [start]
        while frontier:
            queued = heappop(frontier)
            spent, at = queued // places, queued % places
            if spent > costs[at] or (at in halts and at != start):
                continue
            spent += leave[at]
            if spent > budget:
                continue
            for step in around[at]:
                cost = spent + enter[step]
                if cost <= budget and (step not in costs or cost < costs[step]) and step not in blocked:
                    costs[step] = cost
                    came_from[step] = at
                    heappush(frontier, cost * places + step)
        return Reach(costs, came_from)

    def costs_to(self, goals: Iterable[int], most: int = IMPASSABLE) -> list[int]:
        """For every hex, what the cheapest way from it to any of `goals` costs on an empty map.

        A cost above `most` may be given as too high.
        """
        around, leave, enter = self.grid.around, self.leave, self.enter
        costs = [IMPASSABLE] * len(around)
        # Many hexes share each cost, so a list for each cost beats a heap.
        frontier = {0: list(goals)}
        for goal in frontier[0]:
            costs[goal] = 0
        while frontier and (left := min(frontier)) <= most:
            for at in frontier.pop(left):
                if left > costs[at]:
                    continue
                # A goal may be a place to come up to rather than to stand on, such as a flier over water.
                onward = left + (enter[at] if left or enter[at] < IMPASSABLE else 0)
                for before in around[at]:
                    cost = onward + leave[before]
                    if cost < costs[before]:
                        costs[before] = cost
                        frontier.setdefault(cost, []).append(before)
        return costs


class Reach:
    """The hexes that a mover can get to, its own included, with what each costs."""

    __slots__ = ("_came_from", "costs")

    def __init__(self, costs: dict[int, int], came_from: dict[int, int]) -> None:
        self.costs = costs
        self._came_from = came_from

    def add_step(self, start: int, end: int, cost: int) -> None:
        """Allow one step from the starting hex, for rules that do so whatever it costs."""
        if end not in self.costs:
            self.costs[end] = cost
            self._came_from[end] = start

    def path(self, end: int) -> Path:
        """The steps to `end`, without the starting hex."""
        steps = []
        while end in self._came_from:
            steps.append(end)
            end = self._came_from[end]
        steps.reverse()
        return tuple(steps)
