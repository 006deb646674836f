"""A game as it stands, as one picture to post in a chat."""

from typing import Final

from wartable.engine.missions.deployment import is_deploying
from wartable.render.board import embedded, pieces_layer, side_style, terrain_layer, view_box
from wartable.render.print.typesetting import Drawing
from wartable.render.print.view import View
from wartable.render.svg import PAPER, SANS, Box, number, shortened, text

#: Pixels to a unit of the board, unless the longer side would then pass the most.
_SCALE: Final = 1.4
_MOST_PIXELS: Final = 3000
#: The caption is laid out this wide, and scaled to the map.
_WIDTH: Final = 1000
_COLUMNS: Final = 4
_MOST_SIDES: Final = 12
_NIGHT: Final = "#14171c"


def position_drawing(view: View, title: str) -> Drawing:
    """The board under a caption: the title, the round, the score, and which counters are whose."""
    state = view.state
    board = view_box(state.board.grid)
    caption, depth = _caption(view, title)
    fit = board.width / _WIDTH
    box = Box(board.x, board.y - depth * fit, board.width, board.height + depth * fit)
    # The ground runs past the edges, which may fall within a pixel.
    ground = f'<path d="M-9-9H{box.width + 9:.0f}V{box.height + 9:.0f}H-9Z" fill="{_NIGHT}"/>'
    words = f'<g transform="scale({fit:.4f})" font-family="{SANS}" fill="{PAPER}">{caption}</g>'
    layers = embedded(terrain_layer(state.board) + pieces_layer(state, view.display, view.named))
    body = f'<g transform="translate({number(box.x)} {number(box.y)})">{ground}{words}</g>{layers}'
    scale = min(_SCALE, _MOST_PIXELS / max(box.width, box.height))
    return Drawing.of(box, title, body, scale)


def _caption(view: View, title: str) -> tuple[str, int]:
    """Its markup and its height."""
    state = view.state
    sides = [index for index in range(len(state.sides)) if view.has_seen(index)][:_MOST_SIDES]
    round = "Deployment" if is_deploying(state) else f"Round {max(state.round, 1)} of {state.last_round()}"
    scores = view.briefing.scores
    parts = [
        f'<text x="20" y="42" font-size="28" font-weight="700">{_cut(title, 48)}</text>',
        f'<text x="{_WIDTH - 20}" y="42" font-size="22" text-anchor="end">{round}</text>',
    ]
    y = 42
    for place, side in enumerate(sides):
        row, column = divmod(place, _COLUMNS)
        style, x, y = side_style(side), 32 + column * _WIDTH // _COLUMNS, 72 + 32 * row
        name, team = state.sides[side].name, state.sides[side].team
        words = f"{_cut(name, 17)}: {scores[team]}" if scores else _cut(name, 22)
        parts.append(
            f'<g transform="translate({x} {y})"><path d="{style.outline}" transform="scale(.32)" '
            f'fill="{style.colour}" stroke="{PAPER}" stroke-width="5"/>'
            f'<text x="20" y="6" font-size="18">{words}</text></g>'
        )
    return "".join(parts), y + 26


def _cut(words: str, most: int) -> str:
    return text(shortened(words, most))
