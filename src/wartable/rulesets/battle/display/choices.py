"""A unit's legal orders, arranged as things to pick: hexes, targets and buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from wartable.engine.names import counted
from wartable.engine.orders import PASS, HexOrder, Order
from wartable.rulesets.base.choices import after_move, move_choices, plain_choice
from wartable.rulesets.battle.display.forecasts import supposing
from wartable.rulesets.battle.display.heroes import hero_choices
from wartable.rulesets.battle.display.sieges import SIEGE_VERBS
from wartable.rulesets.battle.rules import siege
from wartable.rulesets.battle.rules.movement import move_costs
from wartable.rulesets.battle.rules.orders import OPENINGS, VERBS
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.interface.view_models import Choice


def unit_choices(view: Battle, unit: Unit) -> list[Choice]:
    orders = view.turn_orders(unit.side, unit)
    moves = move_choices(view, unit, orders)
    others = [
        _choice(view, order)
        for order in orders
        if order.verb not in ("move", "cast", "send", *OPENINGS, *SIEGE_VERBS)
    ]
    attacks = {(order.verb, order.words): _choice(view, order) for order in orders if order.verb in OPENINGS}
    for move in _approaches(view, unit, moves):
        after = supposing(view, move.orders)
        for verb in OPENINGS:
            for words in VERBS.unit[verb].wordings(after, after.units[unit.index]):
                attack = Order(unit.id, verb, words)
                if (verb, words) not in attacks and after.allows(attack):
                    attacks[verb, words] = after_move(view, move, plain_choice(view, attack))
    strongest_first = [choice for verb in OPENINGS for (each, _), choice in attacks.items() if each == verb]
    return [
        *moves,
        *strongest_first,
        *_siege_choices(view, unit, moves),
        *hero_choices(view, unit, orders),
        *others,
    ]


def _approaches(view: Battle, unit: Unit, moves: list[Choice]) -> Iterator[Choice]:
    """The moves that may open an attack, cheapest first."""
    if view.activation_of(unit).acted:
        return
    grid, reach = view.board.grid, unit.profile.kind.range
    enemies = [other for other in view.enemies(unit) if not other.hidden]
    kit = view.working(unit)

    def in_range(at: int, other: Unit) -> bool:
        return grid.distance(at, other.at) <= reach and not view.screened(kit, at, other)

    far = [other for other in enemies if not in_range(unit.at, other)]
    for move in moves:
        newly_in_range = [other for other in far if in_range(move.at, other)]
        far = [other for other in far if other not in newly_in_range]
        beside = any(other.at in grid.around[move.at] for other in enemies)
        if beside or newly_in_range:
            yield move
        # A charge may be worth a straight way that is not the cheapest.
        line = grid.straight(unit.at, move.at)
        order = HexOrder(unit.id, "move", grid, line)
        if beside and line and line != move.path and view.allows(order):
            yield replace(move, orders=(order,), path=line, cost=move_costs(view, unit).cost(unit.at, line))


def _siege_choices(view: Battle, unit: Unit, moves: list[Choice]) -> Iterator[Choice]:
    """Battering and climbing, from where it stands or after the cheapest move. Each is picked by its hex."""
    grid, closed = view.board.grid, view.works.closed_to(unit.team)
    after = cache(lambda move: supposing(view, move.orders))
    for verb, reach in ((siege.BATTER, siege.batter_range(unit, view.working(unit))), (siege.CLIMB, 1)):
        for at in view.works.standing:
            order = HexOrder(unit.id, verb.name, grid, (at,))
            label = f"{verb.name.title()} {view.works.called(grid, at)}"
            choice = Choice(
                "attack", label, (order,), verb.rule, verb.name.title(), unit.at, target=grid.names[at]
            )
            if grid.distance(unit.at, at) <= reach:
                if view.allows(order):
                    yield choice
            # Whoever comes up to a bridge mostly means to cross it.
            elif at in closed:
                move = next((each for each in moves if 0 < grid.distance(each.at, at) <= reach), None)
                if move is not None and after(move).allows(order):
                    yield after_move(view, move, choice)


def _choice(view: Battle, order: Order) -> Choice:
    choice, takes = plain_choice(view, order), VERBS.unit[order.verb].takes
    if choice.kind != "option" or not takes.isupper():
        return choice
    # Buttons that fill a blank, such as DIRECTION, sit together under their verb.
    label = counted(int(order.words[0]), "die", "dice") if takes == "DICE" else " ".join(order.words)
    # By itself, `Cancel` would read as taking an order back.
    group = "Cancel a trait" if order.verb == "cancel" else order.verb.title()
    return replace(choice, label=label, group=group)


def reply(view: Battle, order: Order) -> Choice:
    if order == PASS:
        return Choice("option", "Pass", (order,), "reactions")
    if order.verb == "blast":
        return Choice("option", "Blast", (order,), "blaster", target=view.purpose().units[1])
    if order.verb == "attack":
        label = f"Attack {' and '.join(dict.fromkeys(order.words))}"
        return Choice("option", label, (order,), "melee", order.unit, target=order.words[0])
    return _choice(view, order)
