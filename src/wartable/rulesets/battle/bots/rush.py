"""The yardstick: every unit walks at the nearest enemy and attacks it."""

from collections.abc import Sequence

from wartable.engine.bots import Bot
from wartable.engine.hexes import NOWHERE
from wartable.engine.orders import END, PASS, Order
from wartable.engine.steps import TURN, Decision
from wartable.rulesets.battle.bots.routes import move_along, way_to
from wartable.rulesets.battle.rules.movement import move_costs
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit


class RushBot(Bot):
    """Sends each unit at the nearest enemy."""

    def choose(self, view: Battle, side: int) -> Sequence[Order]:
        if isinstance(view.waiting, Decision) and view.waiting.kind != TURN:
            return [PASS if view.waiting.kind == "teleport" else view.orders(side)[0]]
        if view.activation is not None:
            unit = view.units[view.activation.unit]
            return [*(_attack(view, unit) if unit.at != NOWHERE else ()), Order(unit.id, "done")]
        for unit in view.units if view.activations_left() != 0 else ():
            if unit.side == side and unit.at != NOWHERE and not (unit.acted or unit.marks.unready):
                if unit.marks.helpless:
                    return [Order(unit.id, "regroup")]
                if orders := _attack(view, unit) or _advance(view, unit):
                    return orders
        return [END]


def _attack(view: Battle, unit: Unit) -> list[Order]:
    distance = view.board.grid.distance
    near = [other for other in view.enemies(unit) if distance(unit.at, other.at) <= unit.profile.kind.range]
    for enemy in () if unit.engaged else sorted(near, key=lambda other: distance(unit.at, other.at)):
        for verb in ("charge", "flank", "engage", "volley"):
            order = Order(unit.id, verb, (enemy.id,))
            if view.allows(order):
                return [order]
    return []


def _advance(view: Battle, unit: Unit) -> list[Order]:
    """With no enemy in sight it makes for an objective, where one may be hiding."""
    goals = [other.at for other in view.enemies(unit)]
    goals = goals or [at for at, team in view.holders.items() if team != unit.team]
    if unit.engaged or unit.sunk or unit.marks.halted or not (goals and unit.strikes):
        return []
    costs = move_costs(view, unit)
    nearest = sorted(goals, key=lambda goal: view.board.grid.distance(unit.at, goal))[:4]
    left = min((way_to(costs, unit.at, goal, exact=True) for goal in nearest), key=lambda way: way(unit.at))
    mover = view.mover(unit)
    within = mover.reach()
    end = min((at for at in within.costs if at == unit.at or view.is_empty(at)), key=left)
    if end != unit.at:
        return [move_along(view, unit, mover.way_to(end, within))]
    bank = Order(unit.id, "bank")
    return [bank] if view.allows(bank) else []
