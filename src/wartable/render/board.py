"""The board as SVG, for the browser, reports and print. Other layers import its pieces from here.

A page stacks `terrain_layer`, any highlights of its own, then `pieces_layer`, in an `<svg>` with `view_box`.
Every function returns markup in which users' words are already escaped.
"""

from typing import Any

from wartable.core.board import Board, Ground, Land
from wartable.core.exhibits import Counter
from wartable.core.hexes import NOWHERE
from wartable.core.ruleset import Display
from wartable.core.state import AnyState
from wartable.render.geometry import HEX_POINTS, RADIUS, hex_centre, view_box
from wartable.render.heraldry import Livery, livery
from wartable.render.svg import Box, pair, picture, text

__all__ = [
    "FEATURE_ARTS",
    "HEX_POINTS",
    "ICONS",
    "MARKER_ARTS",
    "RADIUS",
    "TERRAIN_ARTS",
    "Livery",
    "board_svg",
    "counter_svg",
    "emblem_svg",
    "hex_centre",
    "icon_svg",
    "livery",
    "pieces_layer",
    "swatch_svg",
    "terrain_layer",
    "view_box",
]
_WASH = {
    "water": "#7fb2c9",
    "forest": "#6f9a55",
    "hills": "#c9b877",
    "mountain": "#a59a8a",
    "swamp": "#8a9a72",
    "town": "#d0b08a",
    "underdark": "#5b5068",
}
TERRAIN_ARTS = ("open", *_WASH)
FEATURE_ARTS = ("castle", "river", "bridge")
MARKER_ARTS = ("stronghold", "farm", "marketplace", "brewery", "stable")
ICONS = ("infantry",)


def terrain_layer(board: Board[Land]) -> str:
    """A `<g class="terrain">` that depends on the board alone. Each hex is a `.hex` with `data-hex="C5"`."""
    hexes = "".join(
        f'<g transform="translate({pair(hex_centre(board.grid, at))})"><polygon class="hex" '
        f'data-hex="{board.grid.names[at]}" points="{HEX_POINTS}" stroke="#776" '
        f'fill="{_WASH.get(board.ground[at].terrain.art, "#d5d9a0")}"/><text y="-30" font-size="11" '
        f'text-anchor="middle" pointer-events="none">{board.grid.names[at]}</text></g>'
        for at in board.grid.hexes
    )
    return f'<g class="terrain">{hexes}</g>'


def pieces_layer(view: AnyState, display: Display[Any, Any]) -> str:
    """A `<g class="pieces">`. Each unit is a `<g class="counter" data-unit data-at transform="translate(x y)">`."""
    grid = view.board.grid
    counters = "".join(
        f'<g class="counter" data-unit="{text(each.id)}" data-at="{grid.names[each.at]}" '
        f'transform="translate({pair(hex_centre(grid, each.at))})">{_counter(each)}</g>'
        for each in display.counters(view)
        if each.at != NOWHERE
    )
    return f'<g class="pieces">{counters}</g>'


def _counter(counter: Counter) -> str:
    colours = livery(counter.side)
    return (
        f'<path d="{colours.outline}" fill="{colours.colour}"/><text fill="#fff" font-size="13" '
        f'text-anchor="middle">{text(counter.id)}</text>'
    )


def board_svg(view: AnyState, display: Display[Any, Any], preview: bool = False) -> str:
    """The whole board. A preview leaves out what is too small to see on a scenario's card."""
    body = terrain_layer(view.board) + pieces_layer(view, display)
    return picture(view_box(view.board.grid), "The map", body, "board")


def counter_svg(counter: Counter) -> str:
    return picture(Box(-46, -46, 92, 92), counter.id, _counter(counter), "counter-art")


def icon_svg(icon: str) -> str:
    """A kind of unit's picture, in the colour of the text around it."""
    return picture(Box(-24, -24, 48, 48), icon, '<circle r="16" fill="currentColor"/>', "icon")


def emblem_svg(side: int) -> str:
    colours = livery(side)
    return picture(
        Box(-42, -42, 84, 84),
        colours.emblem,
        f'<path d="{colours.outline}" fill="{colours.colour}"/>',
        "emblem",
    )


def swatch_svg(ground: Ground[Land]) -> str:
    """One hex, as `legend.named("hills+castle")` gives it."""
    body = f'<polygon points="{HEX_POINTS}" fill="{_WASH.get(ground.terrain.art, "#d5d9a0")}"/>'
    return picture(Box(-52, -46, 104, 92), ground.name, body, "swatch")
