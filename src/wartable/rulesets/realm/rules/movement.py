"""MOVE: where a unit can go, and what it takes on stopping."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from wartable.engine.board import Board, Ground
from wartable.engine.errors import IllegalOrder
from wartable.engine.moves import Mover, Walk
from wartable.engine.paths import IMPASSABLE, MoveCosts, Path, Reach
from wartable.engine.steps import Step
from wartable.rulesets.realm.rules.holdings import occupy
from wartable.rulesets.realm.rules.roster import Kind
from wartable.rulesets.realm.rules.terrain import Terrain, bars_entry
from wartable.rulesets.realm.rules.unit import MOVED, Unit

if TYPE_CHECKING:
    from wartable.rulesets.realm.rules.state import Realm


@lru_cache(maxsize=256)
def move_costs(board: Board[Terrain], kind: Kind) -> MoveCosts:
    return _costs(board, tuple(each for each in dict.fromkeys(board.ground) if bars_entry(kind, each)))


@lru_cache(maxsize=64)
def _costs(board: Board[Terrain], barred: tuple[Ground[Terrain], ...]) -> MoveCosts:
    """Kinds that the same lands keep out share one MoveCosts, and so whatever is worked out from it."""
    enter = [IMPASSABLE if ground in barred else 1 for ground in board.ground]
    return MoveCosts(board.grid, [0] * len(enter), enter)


@lru_cache(maxsize=16384)
def _reach(costs: MoveCosts, start: int, speed: int, blocked: tuple[int, ...]) -> Reach:
    return costs.reach(start, speed, blocked)


class RealmMover(Mover):
    """A unit pays 1 for any hex that its kind may enter."""

    def __init__(self, state: Realm, unit: Unit) -> None:
        super().__init__(state, unit, move_costs(state.board, unit.kind), unit.kind.speed, "move")
        self.state = state
        self.unit = unit

    def reach(self) -> Reach:
        """It is shared: only read it."""
        unit, speed, units = self.unit, self.speed, self.state.units
        unopposed = _reach(self.costs, unit.at, speed, ())
        costs = unopposed.costs
        # An enemy at the very limit of a move bars the way to nowhere else.
        blocked = [each.at for each in units if each.team != unit.team and costs.get(each.at, speed) < speed]
        return _reach(self.costs, unit.at, speed, tuple(sorted(blocked))) if blocked else unopposed

    def no_entry(self, at: int) -> IllegalOrder:
        return entry_refusal(self.state, self.unit.kind, at) or super().no_entry(at)


def entry_refusal(state: Realm, kind: Kind, at: int) -> IllegalOrder | None:
    land = bars_entry(kind, state.board.ground[at])
    if land is None:
        return None
    place = state.board.grid.names[at]
    return IllegalOrder(f"{kind.name} cannot enter the {land.name} at {place}.", land.rule)


def plan_move(state: Realm, unit: Unit, hexes: Path) -> Step:
    return Move(unit.index, RealmMover(state, unit).path(hexes))


@dataclass
class Move(Step):
    """Spends an order on a move, and takes whatever stands where it ends."""

    unit: int
    path: Path

    def run(self, state: Realm) -> None:
        unit = state.units[self.unit]
        state.orders_left -= 1
        unit.readiness, unit.defending = MOVED, False
        Walk(self.unit, self.path, "move").run(state)
        occupy(state, unit)
