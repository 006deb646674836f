"""Pools, the rolls that a game waits for, and the throws that answer them."""

from dataclasses import dataclass
from hashlib import shake_128
from struct import unpack
from typing import Final, NamedTuple

from wartable.engine.errors import IllegalOrder
from wartable.engine.names import counted

#: Copying a hash is quicker than making one.
_UNUSED_HASH: Final = shake_128()


class Line(NamedTuple):
    """One line of an explanation, and the key of the rule behind it."""

    text: str
    rule: str


class Pool(NamedTuple):
    """Some dice, and why there are so many. The same pool is rolled in play and counted in the odds."""

    dice: int
    lines: tuple[Line, ...]
    #: What lets the pool be rolled again in part, if anything does.
    reroll: Line | None = None
    #: For dice that are added up rather than counted for hits: the sum as it is written, such as `2d6+1`.
    added: str = ""

    @property
    def total(self) -> str:
        """What the lines come to."""
        return self.added or counted(self.dice, "die", "dice")

    def explain(self) -> str:
        return f"{', '.join(line.text for line in self.lines)} = {self.total}"


@dataclass(init=False)
class Roll:
    """A pause for dice."""

    side: int
    dice: int
    faces: int
    #: The lowest face that hits, where only hits matter. Otherwise 0.
    hit_on: int
    #: For a roll that some team must not learn of: what fixes it, in place of its number among public rolls.
    secret: str

    def __init__(self, side: int, dice: int, faces: int, hit_on: int = 0, secret: str = "") -> None:
        self.side = side
        self.dice = dice
        self.faces = faces
        self.hit_on = hit_on
        self.secret = secret

    def __str__(self) -> str:
        return f"{self.dice}d{self.faces}"


@dataclass(init=False)
class Throw:
    """The answer to a roll: its faces, or only the number of hits."""

    faces: tuple[int, ...]
    hits: int

    def __init__(self, faces: tuple[int, ...] = (), hits: int = 0) -> None:
        self.faces = faces
        self.hits = hits

    def __str__(self) -> str:
        return f"dice {' '.join(map(str, self.faces))}" if self.faces else f"hits {self.hits}"

    def hits_for(self, roll: Roll) -> int:
        """Counts its hits, and refuses if it is no answer to this roll."""
        if not self.faces:
            if not roll.hit_on:
                raise IllegalOrder(f"The faces of this {roll} matter: give them with 'dice'.", "dice")
            if not 0 <= self.hits <= roll.dice:
                raise IllegalOrder(f"{roll} cannot score {self.hits} hits.", "dice")
        elif len(self.faces) != roll.dice:
            given = counted(len(self.faces), "face")
            raise IllegalOrder(f"The roll is {roll}, so it needs {roll.dice}, not {given}.", "dice")
        hits, hit_on, highest = 0, roll.hit_on, roll.faces
        for face in self.faces:
            if face < 1 or face > highest:
                raise IllegalOrder(
                    f"The faces of a d{highest} run from 1 to {highest}, so {face} is not one.", "dice"
                )
            if face >= hit_on:
                hits += 1
        return hits if self.faces and hit_on else self.hits


def seeded_throw(seed: int, public_rolls: int, roll: Roll) -> Throw:
    """The seed's answer. It hangs on nothing but the roll's number, so undoing never buys a reroll."""
    # A hash rather than a generator: no number of rolls seen gives away the seed or the next roll.
    digest = _UNUSED_HASH.copy()
    digest.update(f"{seed}/{roll.secret or str(public_rolls)}".encode())
    # Each die has its own bytes, so a die more or less leaves the others as they were.
    noise: tuple[int, ...] = unpack(f">{roll.dice}I", digest.digest(4 * roll.dice))
    highest, faces = roll.faces, []
    for each in noise:
        faces.append(each % highest + 1)
    return Throw(tuple(faces))


def derived_seed(seed: int, purpose: str) -> int:
    """A seed for another stream: a bot's, a branch's, or one game's among many."""
    return int.from_bytes(shake_128(f"{seed}:{purpose}".encode()).digest(6), "big")
