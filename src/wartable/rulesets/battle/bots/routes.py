"""Finding the way across the map, round water and past other units."""

from functools import lru_cache

from wartable.core.orders import Order
from wartable.core.paths import Going
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit


@lru_cache(maxsize=1024)
def costs_to(going: Going, goal: int) -> list[int]:
    return going.costs_to((goal,))


def move_along(view: Battle, unit: Unit, path: tuple[int, ...]) -> Order:
    names = view.board.grid.names
    return Order(unit.id, "move", tuple([names[at] for at in path]))
