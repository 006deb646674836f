"""Small bar charts of exact odds. Their text takes the colour of the page around them."""

from collections.abc import Sequence
from typing import Final

from wartable.engine.percents import percent
from wartable.render.board.sides import side_style
from wartable.render.svg import SANS, Box, number, picture, shortened, text
from wartable.rulesets.interface.view_models import Forecast

_WIDTH: Final = 320
_HARM: Final = "#d0553f"
_NO_HARM: Final = "#9a948a"


def losses_chart(forecast: Forecast) -> str:
    """The chance of each loss, in columns."""
    bars = loss_bars(forecast.losses)
    tallest = max(chance for _, chance in bars) or 1
    step = min(_WIDTH / len(bars), 64)
    parts = []
    for place, (label, chance) in enumerate(bars):
        middle = _WIDTH / 2 + (place - (len(bars) - 1) / 2) * step
        height = max(76 * chance / tallest, 1)
        parts.append(
            f'<rect x="{number(middle - step * 0.4)}" y="{number(94 - height)}" width="{number(step * 0.8)}" '
            f'height="{number(height)}" rx="2" fill="{_NO_HARM if label == "0" else _HARM}"/>'
            f'<text x="{number(middle)}" y="{number(90 - height)}">{text(percent(chance))}</text>'
            f'<text x="{number(middle)}" y="109" font-weight="700">{label}</text>'
        )
    parts.append(f'<text x="{_WIDTH // 2}" y="126" opacity=".75">{text(forecast.measure)} lost</text>')
    said = ", ".join(f"{label}: {percent(chance)}" for label, chance in bars)
    size = 12 if step > 36 else 10
    return chart(Box(0, 0, _WIDTH, 132), f"Chances of {forecast.measure} lost. {said}", parts, size)


def duel_chart(outcomes: Sequence[tuple[str, float]]) -> str:
    """How a fight to the finish ends, as `Odds.duel` has it, in rows."""
    parts = []
    for place, (label, chance) in enumerate(outcomes):
        top = 36 * place
        colour = side_style(place).colour if place < 2 else _NO_HARM
        short = shortened(label, 42)
        parts.append(
            f'<text y="{top + 13}">{text(short)}</text>'
            f'<text x="{_WIDTH}" y="{top + 13}" text-anchor="end" font-weight="700">'
            f"{text(percent(chance))}</text>"
            f'<rect y="{top + 18}" width="{_WIDTH}" height="11" rx="3" opacity=".14"/>'
            f'<rect y="{top + 18}" width="{number(_WIDTH * chance)}" height="11" rx="3" fill="{colour}"/>'
        )
    said = ", ".join(f"{label}: {percent(chance)}" for label, chance in outcomes)
    return chart(Box(0, 0, _WIDTH, max(36 * len(outcomes), 1)), said, parts, 12, "start")


def loss_bars(chances: Sequence[float], most: int = 11) -> list[tuple[str, float]]:
    """A bar for each loss while they fit. Then the unlikely tail shares one, and then neighbours do."""
    end = len(chances)
    while end > most and sum(chances[end - 2 :]) < 0.005:
        end -= 1
    span = max(-(-(end - 1) // (most - 1)), 1)
    bars = [("0", chances[0] if chances else 1.0)]
    for low in range(1, end, span):
        if low + span >= end and low < len(chances) - 1:
            bars.append((f"{low}+", sum(chances[low:])))
        else:
            label = str(low) if span == 1 or low == end - 1 else f"{low}–{low + span - 1}"
            bars.append((label, sum(chances[low : low + span])))
    return bars


def chart(box: Box, label: str, parts: list[str], size: int = 11, anchor: str = "middle") -> str:
    style = f'font-family="{SANS}" font-size="{size}" text-anchor="{anchor}" fill="currentColor"'
    return picture(box, label, f"<g {style}>{''.join(parts)}</g>", "chart")
