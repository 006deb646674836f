"""Legal orders as things to pick, where every ruleset would offer them alike."""

from collections.abc import Iterable
from dataclasses import replace

from wartable.engine.orders import Order
from wartable.engine.pieces import Piece
from wartable.engine.state import AnyState
from wartable.rulesets.interface.view_models import Choice


def move_choices(view: AnyState, unit: Piece, orders: Iterable[Order]) -> list[Choice]:
    """The moves among a unit's legal orders, cheapest first, each with the way that it would take."""
    moves = [order for order in orders if order.verb == "move"]
    if not moves:
        return []
    mover = view.mover(unit)
    within = mover.reach()
    choices = []
    for order in moves:
        at = order.hexes(view.board.grid)[0]
        way, cost = mover.way_to(at, within), within.costs[at]
        choices.append(Choice("move", f"Move to {order.words[0]}", (order,), mover.rule, "", at, way, cost))
    return sorted(choices, key=lambda move: move.cost or 0)


def after_move(view: AnyState, move: Choice, attack: Choice) -> Choice:
    """An attack that needs a move first, as one thing to pick."""
    label = f"{attack.label} from {view.board.grid.names[move.at]}"
    orders = (*move.orders, *attack.orders)
    return replace(attack, label=label, orders=orders, at=move.at, path=move.path, cost=move.cost)


def plain_choice(view: AnyState, order: Order) -> Choice:
    """An order as a target, a hex or a button, by what its verb takes."""
    verb = (view.verbs().unit if order.unit else view.verbs().side)[order.verb]
    name, words = order.verb.title(), " ".join(order.words)
    takes = verb.takes.lstrip("[")
    if order.unit and takes.startswith(("ENEMY", "ALLY")):
        at, target = view.where(view.unit(order.unit)), order.words[0] if order.words else order.unit
        aid = Choice("aid", f"{name} {words or target}", (order,), verb.rule, at=at, target=target)
        return aid if takes.startswith("ALLY") else replace(aid, kind="attack")
    if verb.takes == "HEX":
        group = f"{name} {order.unit}".rstrip()
        return Choice("place", f"{name} to {words}", (order,), verb.rule, group, view.board.grid.named(words))
    return Choice("option", f"{name} {words}".rstrip(), (order,), verb.rule)
