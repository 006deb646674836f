"""A map: its grid, and what lies on each hex. Boards never change, so copies of a game share one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, Generic, NamedTuple, TypeVar

from wartable.engine import limits
from wartable.engine.errors import BadInput, within
from wartable.engine.hexes import Grid, column_name
from wartable.engine.lands import Land
from wartable.engine.names import Named, fold, unknown

GAP: Final = "-"


L = TypeVar("L", bound=Land, covariant=True)


class Ground(Generic[L]):
    """What lies on a hex. Hexes that are alike share one, so it can key a cache."""

    __slots__ = ("features", "lands", "terrain")

    def __init__(self, terrain: L, features: tuple[L, ...]) -> None:
        self.terrain: Final = terrain
        self.features: Final = features
        self.lands: Final[tuple[L, ...]] = (terrain, *features)

    @property
    def name(self) -> str:
        return "+".join(land.name for land in self.lands)

    @property
    def symbol(self) -> str:
        return "+".join(land.symbol for land in self.lands)


class Legend(Generic[L]):
    """The terrain types and features that a map may use. The first terrain type is open ground."""

    __slots__ = ("_grounds", "features", "terrain")

    def __init__(self, terrain: Iterable[L], features: Iterable[L]) -> None:
        self.terrain: Final = Named("terrain", ((land.name, land) for land in terrain))
        self.features: Final = Named("feature", ((land.name, land) for land in features))
        self._grounds: dict[tuple[Land, ...], Ground[L]] = {}

    @property
    def open(self) -> Ground[L]:
        return self._ground(next(iter(self.terrain)), [])

    def named(self, text: str) -> Ground[L]:
        """Read `hills+castle`. A feature alone stands on open ground."""
        usual = {fold(alias): land.name for land in (*self.terrain, *self.features) for alias in land.aliases}
        first, *rest = [usual.get(fold(name), name) for name in text.split("+")]
        if first in self.features and first not in self.terrain:
            return self._ground(self.open.terrain, [self.features[name] for name in (first, *rest)])
        return self._ground(self.terrain[first], [self.features[name] for name in rest])

    def drawn(self, text: str) -> Ground[L]:
        """Read `H+c`."""
        first, *rest = text.split("+")
        return self._ground(
            _by_symbol(self.terrain, first), [_by_symbol(self.features, each) for each in rest]
        )

    def _ground(self, terrain: Land, features: list[L]) -> Ground[L]:
        in_order = tuple(feature for feature in self.features if feature in features)
        return self._grounds.setdefault((terrain, *in_order), Ground(self.terrain[terrain.name], in_order))


def _by_symbol(lands: Named[L], symbol: str) -> L:
    for land in lands:
        if land.symbol.casefold() == symbol.casefold():
            return land
    known = ", ".join(f"{land.symbol} {land.name}" for land in lands)
    raise BadInput(f"{unknown(f'{lands.what} symbol', symbol, ())} The symbols are: {known or 'none'}.")


class Backdrop(NamedTuple):
    """The picture under a map's grid. No rule looks at it."""

    picture: str
    #: Its left, top, width and height, in widths of a hex from the map's corner. With none, it fits the map.
    place: tuple[float, float, float, float] | None
    #: Whether the terrain shows over it.
    tint: bool


class Board(Generic[L]):
    """A grid with its ground, made from a scenario's `map` or from another board's parts."""

    __slots__ = ("backdrop", "grid", "ground", "legend")

    def __init__(
        self, drawn: str | tuple[Grid, list[Ground[L]]], legend: Legend[L], backdrop: Backdrop | None = None
    ) -> None:
        grid, ground = _read(drawn, legend) if isinstance(drawn, str) else drawn
        self.legend: Final = legend
        self.grid: Final = grid
        self.ground: Final = ground
        self.backdrop: Final = backdrop

    def with_ground(self, at: int, ground: Ground[L]) -> "Board[L]":
        changed: Board[L] = _changed(self, at, ground)
        return changed

    def symbols(self) -> list[list[str]]:
        """The map's symbols, row by row."""
        width = self.grid.width
        flat = [GAP] * len(self.ground)
        for at in self.grid.hexes:
            flat[at] = self.ground[at].symbol
        return [flat[start : start + width] for start in range(0, len(flat), width)]


@lru_cache(maxsize=64)
def _changed(board: Board[Any], at: int, ground: Ground[Any]) -> Board[Any]:
    """Games that breach the same wall share a board, and so all that has been worked out from it."""
    changed = board.ground.copy()
    changed[at] = ground
    return Board((board.grid, changed), board.legend, board.backdrop)


def _read(text: str, legend: Legend[L]) -> tuple[Grid, list[Ground[L]]]:
    """A line for each row, a symbol for each hex. An error's path is its line, from 0."""
    # Word processors lengthen a hyphen that stands alone.
    text = text.replace("–", GAP).replace("—", GAP)
    rows = [(number, line.split()) for number, line in enumerate(text.splitlines()) if line.strip()]
    width = _width(rows)
    known = {GAP: legend.open}
    ground: list[Ground[L]] = []
    gaps: set[int] = set()
    for row, (number, symbols) in enumerate(rows):
        for column, symbol in enumerate(symbols):
            if symbol == GAP:
                gaps.add(len(ground))
            elif symbol not in known:
                try:
                    known[symbol] = legend.drawn(symbol)
                except BadInput as error:
                    raise BadInput(f"At {column_name(column)}{row + 1}: {error}", (number,)) from None
            ground.append(known[symbol])
    if len(gaps) == len(ground):
        raise BadInput("The map has no hexes.")
    return Grid(width, len(rows), gaps), ground


def map_text(symbols: list[list[str]]) -> str:
    """Rows of symbols as a scenario's `map`, with the columns lined up."""
    widths = [max(len(symbol) for symbol in column) for column in zip(*symbols, strict=True)]
    lines = (" ".join(each.ljust(width) for each, width in zip(row, widths, strict=True)) for row in symbols)
    return "".join(line.rstrip() + "\n" for line in lines)


def _width(rows: list[tuple[int, list[str]]]) -> int:
    widths = [len(symbols) for _, symbols in rows]
    limits.check_map(max(widths, default=0), len(rows))
    usual = max(widths, key=widths.count, default=0)
    for row, (number, symbols) in enumerate(rows):
        if len(symbols) != usual:
            with within(number):
                raise BadInput(
                    f"The map is ragged: row {row + 1} has {len(symbols)} hexes where others have {usual}. "
                    f"Put a space between symbols, and '{GAP}' where there is no hex."
                )
    return usual
