"""Which unit the strong bot activates next, and the plans for it that are worth a search."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from wartable.engine.hexes import DIRECTIONS, NOWHERE
from wartable.engine.missions.duties import has_duties
from wartable.engine.missions.stances import ATTACK
from wartable.engine.orders import END, Order
from wartable.rulesets.battle.bots.estimates import estimates_for
from wartable.rulesets.battle.bots.marches import march_plan, objective_for
from wartable.rulesets.battle.bots.options import shortlist
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.bots.quick import best_activation, orders_for, plans_for, waiting_units
from wartable.rulesets.battle.bots.survey import Survey, enemies_near
from wartable.rulesets.battle.rules.pools import VOLLEY
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit

#: A larger army is put in order so many units at a time.
_UNITS_ORDERED: Final = 12
#: A unit sets out for an objective with this many rounds in hand.
_SPARE_ROUNDS: Final = 3


def activations(view: Battle, side: int, most: int) -> list[list[Order]]:
    """About so many plans for the next unit, the likeliest to be best first."""
    estimates = estimates_for(view.rules)
    for unit in _in_order(view, side):
        outlook = Outlook(view, unit, estimates)
        usual = best_activation(outlook)[1]
        enemies = enemies_near(outlook) if _is_free_to_fight(outlook) else []
        if enemies:
            return [*shortlist(Survey(outlook, enemies), most - 1), usual or [Order(unit.id, "done")]]
        if usual:
            return [usual] if unit.marks.halted else [usual, *_runners_up(outlook, most - 2)]
    return [_turn_in_melee(view, side) or [END]]


def _in_order(view: Battle, side: int) -> Iterator[Unit]:
    waiting = waiting_units(view, side)
    if view.activations_left() is not None:
        # They come with those who most need an activation first.
        yield from waiting
    while units := list(islice(waiting, _UNITS_ORDERED)):
        if has_duties(view):
            yield from sorted(units, key=lambda unit: _place_in_mission(view, unit))
        else:
            enemies = view.enemies(units[0])
            yield from sorted(units, key=lambda unit: _place_in_turn(view, unit, enemies))


def _place_in_mission(view: Battle, unit: Unit) -> tuple[bool, float]:
    """Volleys go first, and then whoever has most to gain, which counts its duty."""
    plan = best_activation(Outlook(view, unit, estimates_for(view.rules)))[0]
    return plan.verb != VOLLEY, -plan.score


def _place_in_turn(view: Battle, unit: Unit, enemies: list[Unit]) -> tuple[int, int]:
    """Volleys go first, so that the rest know what is left to fight. The fast wait to see who is pinned."""
    kind = unit.profile.kind
    gap = min([view.board.grid.distance(unit.at, enemy.at) for enemy in enemies], default=0)
    shoots = kind.range > 2 and gap <= kind.range + kind.speed
    return 3 if unit.engaged else 0 if shoots else 2 if kind.speed > 3 else 1, gap


def _is_free_to_fight(outlook: Outlook) -> bool:
    """The scores know nothing of duties, walls, hiding, banking speed or the last rounds. Quick plans do."""
    view, unit, speed = outlook.view, outlook.unit, outlook.kind.speed
    if unit.engaged or unit.hidden or unit.marks.halted or unit.sunk or not unit.strikes:
        return False
    if view.works.walled or (outlook.duty is not None and outlook.duty.kind != ATTACK):
        return False
    if outlook.move_costs(outlook.kit("")).leave[unit.at] > speed:
        return False
    objective, rounds_left = objective_for(outlook), view.rules.rounds - view.round
    if objective == NOWHERE:
        return rounds_left > 0
    return (rounds_left - _SPARE_ROUNDS) * speed > view.board.grid.distance(unit.at, objective)


def _runners_up(outlook: Outlook, most: int) -> list[list[Order]]:
    """The quick bot's best few plans, and then staying put and marching on."""
    unit = outlook.unit
    plans = sorted(plans_for(outlook), key=lambda plan: -plan.score)[:most]
    if not (unit.engaged or unit.marks.helpless):
        plans += [Plan(0.0, unit.formation), march_plan(outlook, objective_for(outlook))]
    return [orders_for(outlook, plan) or [Order(unit.id, "done")] for plan in plans]


def _turn_in_melee(view: Battle, side: int) -> list[Order]:
    """Turns an engaged unit away from a flank. It is free, unless activations are counted."""
    if view.activations_left() is not None:
        return []
    for unit in view.units:
        if unit.side == side and unit.engaged and not unit.acted:
            outlook = Outlook(view, unit, estimates_for(view.rules))
            survey = Survey(outlook, enemies_near(outlook))
            facing = survey.standing(outlook.kit(unit.formation), unit.at)[1]
            turn = Order(unit.id, "face", (DIRECTIONS[facing],))
            if facing not in (NOWHERE, unit.facing) and view.allows(turn):
                return [turn, Order(unit.id, "done")]
    return []
