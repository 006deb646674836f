"""Walls, gates and bridges: whose they are, how much is left of them, and what they keep out."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from wartable.engine.board import Board, Ground
from wartable.engine.errors import BadInput
from wartable.engine.hexes import Grid
from wartable.engine.pieces import Side
from wartable.rulesets.battle.rules.terrain import Terrain

NOTHING: Final[frozenset[int]] = frozenset()


class Works:
    """The structures on a map. It never changes, so copies of a battle share it."""

    __slots__ = ("_closed", "barriers", "damage", "other_line", "own_line", "owners", "standing", "walled")

    def __init__(
        self,
        standing: dict[int, Terrain],
        owners: dict[int, int],
        damage: dict[int, int],
        sides: tuple[Side, ...],
    ) -> None:
        #: The structure on each hex that has one.
        self.standing = standing
        #: The side that each hex of wall belongs to. A breach stays part of its side's line.
        self.owners = owners
        self.damage = damage
        self.barriers = frozenset([at for at, work in standing.items() if work.barrier])
        #: Walls stand on the map, or stood.
        self.walled = bool(owners or self.barriers)
        #: For each team, the hexes of its own walls and of all others, with their breaches.
        self.own_line: dict[int, frozenset[int]] = {}
        self.other_line: dict[int, frozenset[int]] = {}
        self._closed: dict[int, frozenset[int]] = {}
        for team in {side.team for side in sides} if self.walled else ():
            own = self.own_line[team] = frozenset(
                [at for at, side in owners.items() if sides[side].team == team]
            )
            self.other_line[team] = self.barriers.union(owners) - own
            self._closed[team] = self.barriers - own

    def closed_to(self, team: int) -> frozenset[int]:
        """The hexes that a team cannot walk on to."""
        return self._closed[team] if self.walled else NOTHING

    def strength(self, at: int) -> int:
        """What is left of the structure on a hex."""
        return self.standing[at].strength - self.damage.get(at, 0)

    def called(self, grid: Grid, at: int) -> str:
        return f"the {self.standing[at].name} at {grid.names[at]}"

    def block(self, grid: Grid, start: int, end: int) -> bool:
        """Whether a wall stands between two hexes, neither of which is on one."""
        barriers = self.barriers
        if not barriers or start in barriers or end in barriers:
            return False
        return any(barriers.issuperset(step) for step in _between(grid, start, end))


NO_WORKS: Final = Works({}, {}, {}, ())


@lru_cache(maxsize=8192)
def _between(grid: Grid, start: int, end: int) -> tuple[tuple[int, ...], ...]:
    return tuple([step for step in grid.between(start, end) if step])


@lru_cache(maxsize=32)
def structures(board: Board[Terrain]) -> dict[int, Terrain]:
    """The structure on each hex of a map that has one."""
    found: dict[int, Terrain] = {}
    for at in board.grid.hexes:
        for feature in board.ground[at].features:
            if feature.strength:
                if at in found:
                    both = f"{found[at].name} and {feature.name}"
                    raise BadInput(f"{board.grid.names[at]} has both {both}. A hex has room for one.")
                found[at] = feature
    return found


def spread(board: Board[Terrain], owners: dict[int, int], claims: Iterable[int]) -> dict[int, int]:
    """The owners, once every wall that has none has gone to the nearest of these along its length."""
    standing, spread_out, queue = structures(board), owners.copy(), list(claims)
    for at in queue:
        for beside in board.grid.around[at]:
            if beside not in spread_out and beside in standing and standing[beside].barrier:
                spread_out[beside] = spread_out[at]
                queue.append(beside)
    return spread_out


@lru_cache(maxsize=256)
def without(board: Board[Terrain], ground: Ground[Terrain], work: Terrain, ruin: str = "") -> Ground[Terrain]:
    """Some ground less its structure, and with any ruin. The road over a bridge goes with it."""
    kept = [land.name for land in ground.lands if land is not work and not (land.paved and work.paved)]
    return board.legend.named("+".join([*kept, ruin] if ruin else kept))
