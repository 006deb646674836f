"""Flat-topped hexes, each an integer: row × width + column. Columns B, D, F … sit half a hex lower."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Final

from wartable.engine.errors import BadInput
from wartable.engine.names import fold, pick

NOWHERE: Final = -1
DIRECTIONS: Final = ("N", "NE", "SE", "S", "SW", "NW")

# Each direction as a step in axial coordinates: (column, slanted row).
_STEPS: Final = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_TURNS: Final = [0, 1, 2, 3, 2, 1]


def column_name(column: int) -> str:
    letters = chr(ord("A") + column % 26)
    return letters if column < 26 else column_name(column // 26 - 1) + letters


def direction_named(name: str) -> int:
    return DIRECTIONS.index(name if name in DIRECTIONS else pick("facing", name, DIRECTIONS))


def turns_between(direction: int, other: int) -> int:
    """How many sixths of a circle lie between two directions, 0 to 3."""
    return _TURNS[direction - other]


@lru_cache(maxsize=16)
def _distances(width: int, stride: int) -> list[int]:
    """The length of each offset, at columns × stride + slanted rows. Negative ones count from the end."""
    lengths = [0] * (2 * width * stride)
    for dq in range(1 - width, width):
        for dr in range(1 - stride // 2, stride // 2):
            lengths[dq * stride + dr] = max(abs(dq), abs(dr), abs(dq + dr))
    return lengths


class Grid:
    """The shape of a map. `gaps` are places within its rectangle where there is no hex."""

    __slots__ = (
        "_by_name",
        "_directions",
        "_headings",
        "_slant",
        "apart",
        "around",
        "height",
        "hexes",
        "names",
        "spots",
        "toward",
        "width",
    )

    def __init__(self, width: int, height: int, gaps: Collection[int] = ()) -> None:
        self.width = width
        self.height = height
        places = range(width * height)
        self.hexes = tuple(at for at in places if at not in gaps)
        self.names = [f"{column_name(at % width)}{at // width + 1}" for at in places]
        self._by_name = {self.names[at]: at for at in self.hexes}
        self._slant = [at // width - at % width // 2 for at in places]
        stride = 2 * (height + width // 2)
        #: Two hexes' spots differ by the same as any other two that lie the same way apart.
        self.spots = [at % width * stride + self._slant[at] for at in places]
        #: The distance for each difference between two spots. The bots' innermost loops read it themselves.
        self.apart = _distances(width, stride)
        self._directions = {dq * stride + dr: direction for direction, (dq, dr) in enumerate(_STEPS)}
        #: Those asked for so far, by the difference between two spots.
        self._headings: dict[int, int] = {}
        axial = {(at % width, self._slant[at]): at for at in self.hexes}
        #: For each hex, its neighbour in each direction, or NOWHERE.
        self.toward = [
            tuple([axial.get((at % width + dq, self._slant[at] + dr), NOWHERE) for dq, dr in _STEPS])
            for at in places
        ]
        #: For each hex, the neighbours that exist.
        self.around = [tuple([at for at in six if at != NOWHERE]) for six in self.toward]

    def named(self, name: str) -> int:
        at = self._by_name.get(name)
        if at is None:
            at = self._by_name.get(fold(name).replace(" ", "").upper())
        if at is None:
            raise BadInput(
                f"There is no hex '{name[:20]}' on this map, which runs from A1 to {self.names[-1]}."
            )
        return at

    def distance(self, start: int, end: int) -> int:
        return self.apart[self.spots[start] - self.spots[end]]

    def direction(self, start: int, neighbour: int) -> int:
        return self._directions[self.spots[neighbour] - self.spots[start]]

    def heading(self, start: int, end: int) -> int:
        """The direction that points most nearly from one hex to another."""
        offset = self.spots[end] - self.spots[start]
        heading = self._headings.get(offset)
        if heading is None:
            dq = end % self.width - start % self.width
            dr = self._slant[end] - self._slant[start]
            east, south = 2 * dq + dr, dq + 2 * dr
            alignment = [-south, east - south, east, south, south - east, -east]
            heading = self._headings[offset] = alignment.index(max(alignment))
        return heading

    def straight(self, start: int, end: int) -> tuple[int, ...]:
        """The hexes after `start` up to `end` if they lie in one direction, else nothing."""
        direction = self.heading(start, end)
        line = []
        at = start
        for _ in range(self.distance(start, end)):
            at = self.toward[at][direction]
            if at == NOWHERE:
                return ()
            line.append(at)
        return tuple(line) if at == end else ()

    def between(self, start: int, end: int) -> Iterator[tuple[int, ...]]:
        """The hexes that a line from centre to centre crosses, a step at a time, without its ends.

        A step has two hexes where the line runs exactly between them. Places with no hex are left out.
        """
        steps = self.distance(start, end)
        q, r = start % self.width, self._slant[start]
        dq, dr = end % self.width - q, self._slant[end] - r
        for step in range(1, steps):
            # Scaled by `steps`, so that a tie is exact.
            x, y = q * steps + dq * step, r * steps + dr * step
            nearness: dict[int, list[tuple[int, int]]] = {}
            for column in (x // steps, x // steps + 1):
                for slant in (y // steps, y // steps + 1):
                    a, b = column * steps - x, slant * steps - y
                    nearness.setdefault(a * a + a * b + b * b, []).append((column, slant + column // 2))
            places = [row * self.width + col for col, row in nearness[min(nearness)] if 0 <= col < self.width]
            yield tuple(at for at in places if 0 <= at < len(self.names) and self.names[at] in self._by_name)

    def on_edge(self, at: int) -> bool:
        return len(self.around[at]) < 6

    def outward(self, start: int) -> Iterator[int]:
        """Every hex that can be walked to from `start`, nearest first, clockwise from north."""
        queue = [start]
        seen = {start}
        for at in queue:
            yield at
            for neighbour in self.around[at]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    queue.append(neighbour)


@lru_cache(maxsize=4096)
def hexes_within(grid: Grid, centre: int, radius: int) -> tuple[int, ...]:
    """A hex and those within so many of it, the nearest first."""
    row, column = divmod(centre, grid.width)
    found = []
    for first in range(max(row - radius, 0) * grid.width, (row + radius + 1) * grid.width, grid.width):
        start = bisect_left(grid.hexes, first + max(column - radius, 0))
        end = bisect_left(grid.hexes, first + min(column + radius + 1, grid.width))
        found += [at for at in grid.hexes[start:end] if grid.distance(centre, at) <= radius]
    return tuple(sorted(found, key=lambda at: grid.distance(centre, at)))
