"""A map that has a picture of its own, over which terrain is only a tint and a name."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from wartable.engine.board import Backdrop
from wartable.engine.hexes import Grid
from wartable.render.board.geometry import hex_centre
from wartable.render.board.images import backdrop_box, linked
from wartable.render.board.regions import border
from wartable.render.svg import INK, PAPER, SANS, number, shortened, text

#: What fits along the foot of a hex.
_MOST_LETTERS = 16
#: Words that can be read on any picture.
_HALOED = (
    f'font-family="{SANS}" text-anchor="middle" fill="{INK}" '
    f'stroke="{PAPER}" stroke-opacity=".75" stroke-width="2.4" paint-order="stroke"'
)


def picture(backdrop: Backdrop, grid: Grid) -> str:
    return linked(backdrop.picture, "screen", backdrop_box(backdrop, grid))


def tint(backdrop: Backdrop, grid: Grid, marks: Mapping[int, tuple[str, str]], lettered: bool) -> str:
    """`marks` has the colour and words of each hex that is not open ground."""
    by_colour = defaultdict(list)
    for at, (colour, _) in marks.items():
        by_colour[colour].append(at)
    areas = "".join(
        f'<path d="{border(grid, hexes)}" fill="{colour}" stroke="{colour}"/>'
        for colour, hexes in sorted(by_colour.items())
    )
    fitted = {at: shortened(words, _MOST_LETTERS) for at, (_, words) in marks.items() if lettered}
    written = "".join(_words(grid, fitted, 39))
    shown = "" if backdrop.tint else ' display="none"'
    return (
        f'<g class="tint"{shown}><g fill-opacity=".33" stroke-width="3">{areas}</g>'
        f'<g {_HALOED} font-size="11" font-weight="700">{written}</g></g>'
    )


def names(grid: Grid, hexes: list[int]) -> str:
    written = "".join(_words(grid, {at: grid.names[at] for at in hexes}, -32.5))
    return f'<g class="hex-names" {_HALOED} font-size="10.5">{written}</g>'


def _words(grid: Grid, words: Mapping[int, str], below: float) -> Iterator[str]:
    for at, each in words.items():
        x, y = hex_centre(grid, at)
        yield f'<text x="{number(x)}" y="{number(y + below)}">{text(each)}</text>'
