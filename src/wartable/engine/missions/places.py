"""Places: parts of the map that goals, events, zones and stances speak of."""

from collections.abc import Iterable, Sequence
from typing import Final

from wartable.engine.errors import BadInput
from wartable.engine.hexes import Grid, hexes_within
from wartable.engine.names import Named, listed, unknown_name

EDGES: Final = ("north", "east", "south", "west")
#: More hexes than this are not read out one by one.
_MOST_LISTED: Final = 4


class Place:
    """Some hexes, and what they are called."""

    __slots__ = ("area", "hexes", "words", "written")

    def __init__(self, words: str, hexes: Iterable[int], written: Sequence[str]) -> None:
        self.words: Final = words
        #: In the order given, each once.
        self.hexes: Final = tuple(dict.fromkeys(hexes))
        self.area: Final = frozenset(self.hexes)
        #: The names of places or hexes that `place_named` would make it from again.
        self.written: Final = tuple(written)


def place_named(grid: Grid, places: Named[Place], names: Sequence[str]) -> Place:
    """One place from the names of places and hexes."""
    parts = [places[name] if name in places else _hex(grid, places, name) for name in names]
    if len(parts) == 1:
        return parts[0]
    words = [part.words for part in parts]
    if len(words) > _MOST_LISTED:
        words[_MOST_LISTED - 1 :] = [f"{len(words) - _MOST_LISTED + 1} more"]
    hexes = [at for part in parts for at in part.hexes]
    return Place(listed(words, "or"), hexes, [name for part in parts for name in part.written])


def _hex(grid: Grid, places: Named[Place], name: str) -> Place:
    try:
        return _shape(grid, grid.names[grid.named(name)], [grid.named(name)])
    except BadInput:
        if name[-1:].isdigit() and " " not in name.strip():
            raise
        raise unknown_name("place", name, places.names()) from None


def edge(grid: Grid, which: str, depth: int) -> Place:
    """The outermost hexes of each row or column, so that a map with gaps has edges too."""
    lines: dict[int, list[int]] = {}
    for at in grid.hexes:
        lines.setdefault(at % grid.width if which in ("north", "south") else at // grid.width, []).append(at)
    near = which in ("north", "west")
    hexes = [at for line in lines.values() for at in (line[:depth] if near else line[-depth:])]
    return _shape(grid, f"the {which} edge", sorted(hexes))


def around(grid: Grid, centre: int, within: int) -> Place:
    return _shape(grid, f"the ground round {grid.names[centre]}", list(hexes_within(grid, centre, within)))


def block(grid: Grid, corner: int, opposite: int) -> Place:
    top, bottom = sorted([corner // grid.width, opposite // grid.width])
    left, right = sorted([corner % grid.width, opposite % grid.width])
    inside = [
        at for at in grid.hexes if top <= at // grid.width <= bottom and left <= at % grid.width <= right
    ]
    return _shape(grid, f"{grid.names[corner]} to {grid.names[opposite]}", inside)


def _shape(grid: Grid, words: str, hexes: list[int]) -> Place:
    return Place(words, hexes, [grid.names[at] for at in hexes])
