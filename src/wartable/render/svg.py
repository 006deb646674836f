"""Writing SVG. It uses no style sheet, so browsers, PDF and other tabletops all draw it alike."""

import re
from collections.abc import Iterable
from html import escape
from typing import Final, NamedTuple

Point = tuple[float, float]

INK: Final = "#2b2118"
PAPER: Final = "#fbf4df"
GOLD: Final = "#ffcf3f"
# The last comes with the PDF library, for a machine that has no fonts at all.
SANS: Final = "'Segoe UI',Roboto,Arial,'Liberation Sans','DejaVu Sans',sans-serif,'Libertinus Serif'"

_NOT_XML = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


class Box(NamedTuple):
    """A rectangle. As a string it is a `viewBox`."""

    x: float
    y: float
    width: float
    height: float

    def __str__(self) -> str:
        return " ".join(map(number, self))


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def polygon(points: Iterable[Point]) -> str:
    """Path data for a closed shape."""
    return f"M{' '.join(map(pair, points))}Z"


def text(words: str) -> str:
    """Anybody's words, made safe for an element or a quoted attribute."""
    return escape(_NOT_XML.sub(" ", words))


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1]}…"


class Defs:
    """The drawings that a picture uses, each written once.

    A name always means the same drawing, so any number of pictures can share a page.
    """

    def __init__(self) -> None:
        self._drawings: dict[str, str] = {}

    def use(self, name: str, drawing: str, at: Point | None = None, more: str = "") -> str:
        self._drawings[name] = drawing
        place = f' x="{number(at[0])}" y="{number(at[1])}"' if at else ""
        return f'<use href="#wt-{name}"{place}{" " if more else ""}{more}/>'

    def include(self, other: "Defs") -> None:
        self._drawings.update(other._drawings)

    def __str__(self) -> str:
        drawings = "".join(f'<g id="wt-{name}">{drawing}</g>' for name, drawing in self._drawings.items())
        return f"<defs>{drawings}</defs>"


def picture(box: Box, label: str, body: str, kind: str, scale: float = 0) -> str:
    """A whole `<svg>`. With no `scale`, in pixels to a unit, it fills the width that it is given."""
    size = f' width="{round(box.width * scale)}" height="{round(box.height * scale)}"' if scale else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"{size} class="{kind}" role="img" '
        f'aria-label="{text(label)}">{body}</svg>'
    )
