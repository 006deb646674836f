"""A mission's places with their names, and the zones in which sides deploy."""

from collections.abc import Iterable, Iterator, Mapping
from math import dist
from typing import Final

from wartable.engine.hexes import Grid
from wartable.engine.missions.places import Place
from wartable.render.board.geometry import APOTHEM, hex_centre, map_box
from wartable.render.board.regions import border
from wartable.render.board.sides import side_style
from wartable.render.svg import INK, PAPER, number, shortened, text

_TYPE_SIZE: Final = 19
#: About half the width of a letter.
_HALF_LETTER: Final = 0.27 * _TYPE_SIZE
_LONGEST_NAME: Final = 32


def areas(grid: Grid, places: Iterable[Place], zones: Mapping[int, Place]) -> str:
    """What goes under the counters. `zones` are by side."""
    drawn = []
    for side, zone in zones.items():
        colour = side_style(side).colour
        drawn.append(
            f'<path class="zone" data-side="{side}" d="{border(grid, zone.hexes)}" fill="{colour}" '
            f'fill-opacity=".16" fill-rule="evenodd" stroke="{colour}" stroke-width="6"/>'
        )
    for place in places:
        outline = f'd="{border(grid, place.hexes)}" fill="none"'
        drawn.append(
            f'<path {outline} stroke="{PAPER}" stroke-opacity=".7" stroke-width="5"/>'
            f'<path {outline} stroke="{INK}" stroke-width="2.2" stroke-dasharray="7 6"/>'
        )
    return "".join(drawn)


def names(grid: Grid, places: Iterable[Place]) -> Iterator[str]:
    """What goes over the counters: each name lies along the foot of a hex, where it hides least."""
    used: set[int] = set()
    width = map_box(grid).width
    for place in sorted(places, key=lambda place: len(place.hexes)):
        at = _middle(grid, [at for at in place.hexes if at not in used] or list(place.hexes))
        used.update((at, *grid.around[at]))
        words = shortened(place.words, _LONGEST_NAME)
        (x, y), half = hex_centre(grid, at), min(len(words) * _HALF_LETTER, width / 2)
        label = f'x="{number(min(max(x, half), width - half))}" y="{number(y + APOTHEM + 5)}"'
        yield (
            f'<g class="place-name" font-size="{_TYPE_SIZE}" font-style="italic">'
            f'<text {label} stroke="{PAPER}" stroke-width="5" aria-hidden="true">{text(words)}</text>'
            f'<text {label} fill="{INK}">{text(words)}</text></g>'
        )


def _middle(grid: Grid, hexes: list[int]) -> int:
    centres = {at: hex_centre(grid, at) for at in hexes}
    mean = [sum(axis) / len(hexes) for axis in zip(*centres.values(), strict=True)]
    return min(hexes, key=lambda at: dist(centres[at], mean))
