"""The notation for answers, the same in a terminal, a file and a save."""

import unicodedata
from collections.abc import Container
from typing import Final

from wartable.engine.dice import Throw
from wartable.engine.errors import MalformedOrder
from wartable.engine.hexes import Grid
from wartable.engine.paths import Path

#: What follows an order's verb.
Words = tuple[str, ...]


class Order:
    """A command, such as `dwarves move D5`. One for a whole side, such as `end`, has no unit."""

    __slots__ = ("_words", "unit", "verb")

    def __init__(self, unit: str, verb: str, words: Words = ()) -> None:
        self.unit = unit
        self.verb = verb
        self._words = words

    @property
    def words(self) -> Words:
        return self._words

    def hexes(self, grid: Grid) -> Path:
        """The hexes that its words name."""
        return tuple([grid.named(word) for word in self.words])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Order):
            return False
        return self.verb == other.verb and self.unit == other.unit and self.words == other.words

    def __lt__(self, other: "Order") -> bool:
        return (self.unit, self.verb, self.words) < (other.unit, other.verb, other.words)

    def __hash__(self) -> int:
        return hash((self.unit, self.verb, self.words))

    def __repr__(self) -> str:
        return f"<Order {self}>"

    def __str__(self) -> str:
        return " ".join([word for word in (self.unit, self.verb, *self.words) if word])


class HexOrder(Order):
    """The same order as one that names hexes, given by their numbers. They are spelt only when it is read."""

    __slots__ = ("_grid", "_hexes")

    def __init__(self, unit: str, verb: str, grid: Grid, hexes: Path) -> None:
        self.unit = unit
        self.verb = verb
        self._grid = grid
        self._hexes = hexes

    @property
    def words(self) -> Words:
        return tuple([self._grid.names[at] for at in self._hexes])

    def hexes(self, grid: Grid) -> Path:
        return self._hexes if grid is self._grid else super().hexes(grid)


END: Final = Order("", "end")
PASS: Final = Order("", "pass")


def read_line(line: str, side_verbs: Container[str], by_digit: bool = False) -> Order | Throw | None:
    """What a line says, or None if it is blank or only a comment. With `by_digit`, faces need no spaces."""
    words = unicodedata.normalize("NFKC", line).partition("#")[0].replace(",", " ").split()
    if not words:
        return None
    first = words[0].casefold()
    if first == "dice":
        if len(words) == 1:
            raise MalformedOrder("Give the faces after 'dice', as in: dice 6 5 1")
        digits = "".join(words[1:])
        faces = list(digits) if by_digit and digits.isdigit() else words[1:]
        return Throw(tuple(whole_number(face) for face in faces))
    if first == "hits":
        if len(words) != 2:
            raise MalformedOrder("Give one number after 'hits', as in: hits 2")
        return Throw(hits=whole_number(words[1]))
    if first in side_verbs or len(words) == 1:
        return Order("", first, tuple(words[1:]))
    return Order(words[0], words[1].casefold(), tuple(words[2:]))


def whole_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise MalformedOrder(f"'{word[:20]}' is not a whole number.")
    return int(word)
