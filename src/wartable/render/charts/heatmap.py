"""The duel table as a heat map."""

from collections.abc import Mapping, Sequence
from typing import Final

from wartable.engine.percents import percent
from wartable.render.svg import INK, PAPER, SANS, Box, picture, shortened, text
from wartable.rulesets.interface.view_models import DuelChances

_CELL: Final = 26
# Blue against orange, which colour-blind eyes also tell apart.
_LOSING, _EVEN, _WINNING = (166, 66, 12), (247, 242, 228), (24, 80, 160)
_LONGEST_NAME: Final = 28


def heat(duel: DuelChances) -> tuple[str, str]:
    """A cell's colour, and one to write on it with."""
    lead = duel.wins - duel.loses
    full = _WINNING if lead > 0 else _LOSING
    parts = (round(even + (end - even) * abs(lead)) for even, end in zip(_EVEN, full, strict=True))
    return "#" + "".join(f"{part:02x}" for part in parts), "#ffffff" if abs(lead) > 0.7 else INK


def heat_map(ratings: Mapping[str, float], table: Sequence[Sequence[DuelChances | None]]) -> str:
    """Each row is a unit, and each cell its chance in 100 to beat the column's."""
    names = list(ratings)
    short = [shortened(name, _LONGEST_NAME) for name in names]
    room = 7 * max(map(len, short))
    parts = ['<text x="-24" y="-8" font-weight="700">Rating</text>']
    for place, (name, row) in enumerate(zip(names, table, strict=True)):
        top, label = place * _CELL, text(short[place])
        parts.append(
            f'<text x="-50" y="{top + 17}" text-anchor="end" font-size="13">{label}</text>'
            f'<text x="-24" y="{top + 17}" font-weight="700" font-size="12">{ratings[name]:.1f}</text>'
            f'<text transform="translate({top + 16} -6) rotate(-60)" text-anchor="start" font-size="12">'
            f"{label}</text>"
        )
        parts += (_cell(column * _CELL, top, duel, name, names[column]) for column, duel in enumerate(row))
    side = len(names) * _CELL
    box = Box(-room - 60, -room * 0.87 - 10, side + room * 1.5 + 60, side + room * 0.87 + 18)
    paper = f'<rect x="{box.x}" y="{box.y:.1f}" width="100%" height="100%" fill="{PAPER}"/>'
    style = f'font-family="{SANS}" font-size="11" text-anchor="middle" fill="{INK}"'
    chart = picture(box, "Who beats whom in a duel", f"{paper}<g {style}>{''.join(parts)}</g>", "heat-map")
    # A table of a few units must not be blown up to fill the page.
    return chart.replace("<svg ", f'<svg width="{box.width * 1.2:.0f}" ', 1)


def _cell(x: int, y: int, duel: DuelChances | None, row: str, column: str) -> str:
    if duel is None:
        fill, ink, figure, told = "#dddddd", INK, "?", "too long to work out"
    else:
        (fill, ink), figure = heat(duel), percent(duel.wins).rstrip("%")
        told = f"wins {percent(duel.wins)}, loses {percent(duel.loses)}"
    return (
        f"<g><title>{text(f'{row} against {column}: {told}')}</title>"
        f'<rect x="{x}" y="{y}" width="{_CELL - 1}" height="{_CELL - 1}" fill="{fill}"/>'
        f'<text x="{x + 12.5}" y="{y + 17}" fill="{ink}">{text(figure)}</text></g>'
    )
