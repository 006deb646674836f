"""Finding the way across the map."""

from functools import lru_cache

from wartable.engine.board import Board
from wartable.engine.orders import HexOrder, Order
from wartable.engine.paths import Reach
from wartable.rulesets.squad.rules.ground import move_costs
from wartable.rulesets.squad.rules.state import Skirmish
from wartable.rulesets.squad.rules.terrain import Terrain
from wartable.rulesets.squad.rules.unit import Unit


@lru_cache(maxsize=1024)
def costs_to(board: Board[Terrain], goal: int) -> list[int]:
    return move_costs(board).costs_to((goal,))


def move_to(view: Skirmish, unit: Unit, within: Reach, end: int) -> list[Order]:
    path = within.path(end)
    return [HexOrder(unit.id, "move", view.board.grid, path)] if path else []
