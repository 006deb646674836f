"""Where a unit may go, and the one check of the way that an order names."""

from collections.abc import Container
from dataclasses import dataclass

from wartable.engine.battlefield import AnyBattlefield
from wartable.engine.errors import IllegalOrder
from wartable.engine.orders import Words
from wartable.engine.paths import IMPASSABLE, MoveCosts, Path, Reach
from wartable.engine.pieces import NOBODY, Piece
from wartable.engine.steps import Step


class Mover:
    """One unit as it may move now, with `speed` to spend. A ruleset overrides whatever it does otherwise."""

    __slots__ = ("costs", "field", "piece", "rule", "speed")

    def __init__(
        self, field: AnyBattlefield, piece: Piece, costs: MoveCosts, speed: int, rule: str = "moving"
    ) -> None:
        self.field = field
        self.piece = piece
        self.costs = costs
        self.speed = speed
        self.rule = rule

    # What a ruleset may change.

    def blocked_by(self, other: Piece) -> bool:
        """Whether it cannot pass through a unit."""
        return other.team != self.piece.team and not other.hidden

    def barred(self) -> Container[int]:
        """The hexes of all the units that block it."""
        return {other.at for other in self.field.units if self.blocked_by(other)}

    def halts(self) -> Container[int]:
        """The hexes beside an enemy in which a move must end."""
        return ()

    def may_return(self) -> bool:
        """Whether a way may end where it began."""
        return False

    def affords(self, path: Path, cost: int) -> bool:
        """Whether it has the speed for a way."""
        return cost <= self.speed

    def reach(self) -> Reach:
        """Everywhere that it can get to, hexes that it may only pass through included."""
        return self.costs.reach(self.piece.at, self.speed, self.barred(), self.halts())

    def way_to(self, end: int, within: Reach) -> Path:
        """The way that it takes to a hex within reach, where the order names no other."""
        return within.path(end)

    def no_entry(self, at: int) -> IllegalOrder:
        """The refusal for a hex that it cannot enter."""
        board = self.field.board
        place = f"{board.grid.names[at]}, which is {board.ground[at].name}"
        return IllegalOrder(f"{self.piece} cannot enter {place}.", self.rule)

    def too_far(self, end: int, cost: int) -> str:
        """The words for a way that it cannot afford."""
        place = self.field.board.grid.names[end]
        return f"The way to {place} costs {cost} speed, and {self.piece} can spend {self.speed}."

    # The same for all.

    def destinations(self) -> list[int]:
        """Where it can stop."""
        field, team = self.field, self.piece.team
        return [
            at for at in self.reach().costs if field.occupants[at] == NOBODY or not field.seen_at(at, team)
        ]

    def wordings(self) -> list[Words]:
        """The words of a move to each destination."""
        names = self.field.board.grid.names
        return [(names[at],) for at in self.destinations()]

    def path(self, path: Path) -> Path:
        """The way that an order names, by its last hex or by every hex. It refuses one that is not open."""
        piece, grid = self.piece, self.field.board.grid
        if len(path) > 1 and path[0] == piece.at:
            path = path[1:]
        end = path[-1]
        other = self.field.seen_at(end, piece.team)
        if other is not None and not (other is piece and len(path) > 1 and self.may_return()):
            why = "it is already there" if other is piece else f"it is taken by {other}"
            raise IllegalOrder(f"{piece} cannot stop on {grid.names[end]}: {why}.", self.rule)
        if len(path) == 1 and end not in grid.around[piece.at]:
            within = self.reach()
            if end in within.costs:
                return self.way_to(end, within)
            path = self._way_beyond_reach(end)
        self._check(path)
        return path

    def _way_beyond_reach(self, end: int) -> Path:
        """Finds the way all the same, so that the refusal can say what is wrong with it."""
        if self.costs.enter[end] == IMPASSABLE:
            raise self.no_entry(end)
        path = self.costs.reach(self.piece.at, IMPASSABLE - 1, self.barred()).path(end)
        if not path:
            place = self.field.board.grid.names[end]
            raise IllegalOrder(f"No way is open for {self.piece} to {place}.", self.rule)
        return path

    def _check(self, path: Path) -> None:
        piece, grid = self.piece, self.field.board.grid
        before = piece.at
        for at in path:
            if at not in grid.around[before]:
                gap = f"{grid.names[at]} is not next to {grid.names[before]}"
                raise IllegalOrder(f"{gap}: name every hex, or only the last.", self.rule)
            if self.costs.enter[at] == IMPASSABLE:
                raise self.no_entry(at)
            other = self.field.unit_at(at)
            if other is not None and self.blocked_by(other):
                raise IllegalOrder(f"{piece} cannot pass through {other} on {grid.names[at]}.", self.rule)
            before = at
        cost = self.costs.cost(piece.at, path)
        if not self.affords(path, cost):
            raise IllegalOrder(self.too_far(before, cost), self.rule)
        halts = self.halts() if len(path) > 1 else ()
        for at in path[:-1] if halts else ():
            if at in halts:
                raise IllegalOrder(f"{piece} must stop at {grid.names[at]}, next to an enemy.", self.rule)


@dataclass
class Walk(Step):
    """Moves a unit along a way that has been checked."""

    unit: int
    path: Path
    rule: str = "moving"

    def run(self, state: AnyBattlefield) -> None:
        unit, end = state.units[self.unit], self.path[-1]
        place = state.board.grid.names[end]
        state.tell("move", self.rule, "{} moved to {}.", unit, place, hexes=(unit.at, *self.path))
        state.place(unit, end)
