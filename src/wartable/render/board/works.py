"""Roads and town walls, which join their neighbours, and the marks of ownership and damage."""

from collections.abc import Collection, Iterable, Iterator
from typing import Final

from wartable.engine.hexes import NOWHERE, Grid, turns_between
from wartable.engine.pieces import NOBODY
from wartable.render.board.geometry import SIDES, hex_centre
from wartable.render.board.regions import shifted
from wartable.render.board.rivers import Exits, joined
from wartable.render.board.sides import side_style
from wartable.render.svg import GOLD, INK, PAPER, Defs, pair, text
from wartable.rulesets.interface.view_models import Marker

#: Each is drawn as well as those before it, as the damage grows.
_CRACKS: Final = (
    "M-20-16l8 7-3 6 9 5m-6-11 7-2",
    "M19-20l-6 9 5 5-8 8 2 7m-2-7-7-1",
    "M-17 21l6-7-2-6m2 6 10 2 5 8m-3-46-3 8 4 5",
)


def courses(grid: Grid, hexes: Collection[int]) -> Exits:
    """The directions in which each hex joins others. A loose end beside the map's edge runs off it."""
    exits = joined(grid, hexes)
    for at, ways in exits.items():
        if len(ways) == 1:
            ahead = (ways[0] + 3) % 6
            off = [
                way for way in range(6) if grid.toward[at][way] == NOWHERE and turns_between(way, ahead) < 2
            ]
            ways += sorted(off, key=lambda way: turns_between(way, ahead))[:1]
    return exits


def strokes(path: str, layers: Iterable[tuple[str, float, str]], cap: str) -> str:
    lines = "".join(
        f'<path d="{path}" stroke="{ink}" stroke-width="{width}" {more}/>' for ink, width, more in layers
    )
    return f'<g fill="none" stroke-linecap="{cap}">{lines}</g>' if path else ""


def _course(grid: Grid, exits: Exits, curved: bool) -> str:
    """Path data that runs from side to side of each hex, by way of its centre."""
    pieces = []
    for at, ways in exits.items():
        centre = hex_centre(grid, at)
        # A hair over the side, so that no seam shows.
        ends = [pair(shifted(centre, SIDES[way], 1.01)) for way in ways or (0, 3)]
        if len(ends) > 1:
            pieces.append(
                f"M{ends.pop()}{'Q' if curved and len(ends) == 1 else 'L'}{pair(centre)} {ends.pop()}"
            )
        pieces += [f"M{end}L{pair(centre)}" for end in ends]
    return "".join(pieces)


def roads(grid: Grid, exits: Exits) -> str:
    layers = (("#8a7448", 21, ""), ("#e2d0a4", 18, ""), ("#c4ad7a", 8, ""), ("#e2d0a4", 5, ""))
    return strokes(_course(grid, exits, curved=True), layers, "round")


def walls(grid: Grid, exits: Exits) -> str:
    """A wall as seen from above: a walk between two rows of battlements."""
    layers = (
        ("#26301a", 46, 'stroke-opacity=".3" transform="translate(4 7)"'),
        (INK, 46, ""),
        ("#e2dccd", 43, ""),
        ("#6f695d", 43, 'stroke-dasharray="0 4.9 4.7 4.9"'),
        ("#4d483f", 29, ""),
        ("#b9b2a2", 26.5, ""),
        ("#a39c8c", 26.5, 'stroke-dasharray="1 9.9"'),
    )
    return strokes(_course(grid, exits, curved=False), layers, "butt")


def structure(defs: Defs, grid: Grid, marker: Marker) -> str:
    """What goes under any counter on a wall, gate or bridge: its cracks, and its owner's emblem."""
    lost = -(-len(_CRACKS) * (marker.full - marker.strength) // marker.full)
    drawn = strokes("".join(_CRACKS[:lost]), ((PAPER, 5, 'stroke-opacity=".6"'), (INK, 2.6, "")), "round")
    if marker.side != NOBODY:
        style = side_style(marker.side)
        drawn += style.shape(
            defs, f'fill="{style.colour}" stroke="{PAPER}" stroke-width="9" transform="scale(.22)"'
        )
    place = f'transform="translate({pair(hex_centre(grid, marker.at))})"'
    named = f'data-at="{grid.names[marker.at]}" aria-label="{text(marker.label)}"'
    return f'<g class="structure" {named} {place}>{drawn}</g>'


def strengths(grid: Grid, markers: Iterable[Marker], taken: Collection[int]) -> Iterator[str]:
    """What is left of each damaged structure, where a counter on it leaves room."""
    for marker in markers:
        if marker.strength < marker.full:
            place = pair(shifted(hex_centre(grid, marker.at), (-34, 31) if marker.at in taken else (0, 31)))
            yield (
                f'<g class="strength" transform="translate({place})">'
                f'<rect x="-19" y="-9" width="38" height="18" rx="4" fill="#7c2a1c" stroke="{INK}"/>'
                f'<text y="5" font-size="14" fill="{GOLD}">{marker.strength}/{marker.full}</text></g>'
            )
