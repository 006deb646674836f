"""The quick bot: it scores a few plans for each unit in turn, and takes the best without looking ahead."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from wartable.engine.bots import Bot
from wartable.engine.hexes import DIRECTIONS, NOWHERE
from wartable.engine.missions.duties import has_duties
from wartable.engine.missions.stances import ATTACK
from wartable.engine.orders import END, HexOrder, Order
from wartable.engine.paths import IMPASSABLE
from wartable.rulesets.battle.bots import trait_orders
from wartable.rulesets.battle.bots.attacks import melee_plans, volley_plans
from wartable.rulesets.battle.bots.casting import cast_plans
from wartable.rulesets.battle.bots.duties import DISENGAGE, WITHDRAW, breaking_away, duty_plans
from wartable.rulesets.battle.bots.estimates import Estimates, estimates_for
from wartable.rulesets.battle.bots.folk import shelter_plan
from wartable.rulesets.battle.bots.marches import formation_after, is_urgent, march_plan, objective_for
from wartable.rulesets.battle.bots.outlook import Outlook, Plan, is_gifted
from wartable.rulesets.battle.bots.sieges import batter_on, siege_plan
from wartable.rulesets.battle.rules.combat import ENGAGE
from wartable.rulesets.battle.rules.melee import ChooseTargets
from wartable.rulesets.battle.rules.pools import CHARGE, FLANK, MELEE, VOLLEY
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits.flying import is_airborne
from wartable.rulesets.battle.rules.traits.teleport import Offer
from wartable.rulesets.battle.rules.unit import Unit

_CONTACTS: Final = (ENGAGE, FLANK, CHARGE)
_ATTACKS: Final[tuple[Literal["engage", "flank", "charge", "volley"], ...]] = (ENGAGE, FLANK, CHARGE, VOLLEY)
#: How much worse than nothing a fight may look before a unit that has lost patience declines it.
_EAGERNESS: Final = 1.2
#: What an objective is worth, in might, while there is still time to take it later.
_OBJECTIVE_TAKEN: Final = 0.3


class QuickBot(Bot):
    """Gives each unit in turn the best of a few plans."""

    def __init__(self) -> None:
        self._estimates: Estimates | None = None
        #: The round and the unit of the last activation that it gave.
        self._latest = (0, 0)

    def estimates(self, view: Battle) -> Estimates:
        if self._estimates is None or self._estimates.rules is not view.rules:
            self._estimates = estimates_for(view.rules)
        return self._estimates

    def choose(self, view: Battle, side: int) -> Sequence[Order]:
        estimates = self.estimates(view)
        if view.stack:
            return [_answer(view, side, estimates)]
        if view.activation is not None:
            return _finish(view, view.units[view.activation.unit], estimates)
        for unit in waiting_units(view, side, self._first_unweighed(view, side)):
            orders = best_activation(Outlook(view, unit, estimates))[1]
            if orders:
                self._latest = (view.round, unit.index)
                return orders
        return [END]

    def _first_unweighed(self, view: Battle, side: int) -> int:
        """Where to go on down the list of units: from the top if it takes over a turn half played."""
        round, index = self._latest
        if round == view.round and index < len(view.units):
            unit = view.units[index]
            if unit.side == side and unit.acted:
                return index + 1
        return 0


def best_activation(outlook: Outlook) -> tuple[Plan, list[Order]]:
    view, unit = outlook.view, outlook.unit
    if unit.marks.halted and not unit.marks.helpless:
        return Plan(0.0, unit.formation), _finish(view, unit, outlook.estimates)
    plan = _best(plans_for(outlook))
    orders = orders_for(outlook, plan)
    # Plans leave out what neighbours would do to its traits in another formation.
    if orders and (view.zones or view.setup.has_auras) and not view.allows(orders[0]):
        return plan, [Order(unit.id, "done")]
    return plan, orders


def _best(plans: list[Plan]) -> Plan:
    best = plans[0]
    for plan in plans:
        if plan.score > best.score:
            best = plan
    return best


def waiting_units(view: Battle, side: int, first: int = 0) -> Iterator[Unit]:
    """The units that have something to decide. Where all may act, only those from `first` on."""
    left = view.activations_left()
    if left is None:
        for index in range(first, len(view.units)):
            unit = view.units[index]
            if unit.side == side and _has_a_choice(view, unit):
                yield unit
    elif left:
        # With few activations, they go to whoever is nearest the enemy.
        distance = view.board.grid.distance

        def gap(unit: Unit) -> int:
            reach = unit.profile.kind.range
            return min([distance(unit.at, enemy.at) - reach for enemy in view.enemies(unit)], default=0)

        yield from sorted(
            [unit for unit in view.units if unit.side == side and _has_a_choice(view, unit)], key=gap
        )


def _has_a_choice(view: Battle, unit: Unit) -> bool:
    if unit.at == NOWHERE or unit.acted or unit.marks.unready:
        return False
    return (
        not unit.engaged
        or unit.marks.helpless
        or unit.kit.breaches
        or has_duties(view)
        or is_gifted(unit.profile.loadout)
    )


def plans_for(outlook: Outlook) -> list[Plan]:
    unit = outlook.unit
    if unit.marks.helpless:
        return [Plan(0.0, unit.formation, (), "regroup")]
    plans: list[Plan] = []
    if outlook.gifted:
        plans += [*trait_orders.heal_plans(outlook), *cast_plans(outlook)]
    duty = outlook.duty
    if unit.engaged:
        plans += breaking_away(outlook, duty) if duty else []
        return [*plans, batter_on(outlook) or Plan(0.0, unit.formation)]
    if not outlook.kind.fights:
        return [*plans, *((duty and duty_plans(outlook, duty, [])) or [shelter_plan(outlook)])]
    fights, volleys = melee_plans(outlook), volley_plans(outlook)
    if not volleys:
        for plan in fights:
            plan.score += 0.1 + _EAGERNESS * (1 - outlook.caution)
    fights += volleys
    if duty and (dutiful := duty_plans(outlook, duty, fights)):
        return plans + dutiful
    plans += fights
    best, walled = _best(plans).score if plans else 0.0, outlook.view.works.walled
    objective = NOWHERE
    if not (duty and duty.kind == ATTACK):
        objective = objective_for(outlook, only_urgent=best >= _OBJECTIVE_TAKEN and not walled)
    if walled and (siege := siege_plan(outlook, objective)):
        return [*plans, siege]
    if objective != NOWHERE or best <= 0:
        march = march_plan(outlook, objective)
        if objective != NOWHERE:
            march.score += _objective_worth(outlook, objective, march)
        plans.append(march)
    return plans


def _objective_worth(outlook: Outlook, objective: int, march: Plan) -> float:
    if is_urgent(outlook, outlook.grid.distance(outlook.unit.at, objective)):
        return 5.0
    return _OBJECTIVE_TAKEN if objective in march.path[-1:] else 0.05


def orders_for(outlook: Outlook, plan: Plan) -> list[Order]:
    """A whole activation, or nothing if the unit is best left as it is."""
    view, unit, target = outlook.view, outlook.unit, plan.target
    if plan.verb == "regroup":
        return [Order(unit.id, "regroup"), Order(unit.id, "done")]
    if plan.words:
        return [Order(unit.id, plan.verb, plan.words), Order(unit.id, "done")]
    if plan.verb == DISENGAGE:
        return [Order(unit.id, DISENGAGE), *outlook.opening_orders(plan), Order(unit.id, "done")]
    if plan.verb == WITHDRAW:
        return [*outlook.opening_orders(plan), Order(unit.id, WITHDRAW), Order(unit.id, "done")]
    jump = trait_orders.last_round_jump(outlook) if outlook.gifted else None
    if jump and unit.at not in view.holders and not outlook.duty:
        return [Order(unit.id, "face", (DIRECTIONS[unit.facing],)), *jump, Order(unit.id, "done")]
    if plan.verb not in _CONTACTS and not unit.engaged:
        plan.formation = formation_after(outlook, plan)
    orders = outlook.opening_orders(plan)
    end = plan.path[-1] if plan.path else unit.at
    kit = outlook.kit(plan.formation)
    if kit.flies:
        airborne = is_airborne(unit) or bool(plan.path)
        if airborne == trait_orders.should_land(outlook, end) and (airborne or outlook.foes):
            orders.append(Order(unit.id, "land" if airborne else "fly"))
    foe = target if plan.verb in _ATTACKS else view.units[unit.engaged[0]] if unit.engaged else None
    if foe is not None and outlook.gifted:
        own = outlook.posture(kit, view.board.ground[end])
        orders += trait_orders.fighting_orders(outlook, own, foe, VOLLEY if plan.verb == VOLLEY else MELEE)
    if plan.place != NOWHERE:
        orders.append(HexOrder(unit.id, plan.verb, outlook.grid, (plan.place,)))
    elif plan.verb:
        orders.append(Order(unit.id, plan.verb, (target.id,) if target else ()))
    if plan.verb not in _CONTACTS and not unit.engaged and plan.place == NOWHERE:
        orders += _stand_guard(outlook, plan, end)
    if orders:
        orders.append(Order(unit.id, "done"))
    return orders


def _stand_guard(outlook: Outlook, plan: Plan, end: int) -> list[Order]:
    """Faces the nearest threat, and hides if the action is going spare."""
    view, unit = outlook.view, outlook.unit
    grid = outlook.grid
    orders = []
    threat, least, here = NOWHERE, IMPASSABLE, grid.spots[end]
    for foe in outlook.foes:
        distance = grid.apart[here - foe.spot]
        if distance <= foe.strikes_at + 1 and (distance, foe.unit.at) < (least, threat):
            threat, least = foe.unit.at, distance
    if threat != NOWHERE:
        path = plan.path
        facing = grid.direction(path[-2] if len(path) > 1 else unit.at, end) if path else unit.facing
        wanted = grid.heading(end, threat)
        if wanted != facing:
            orders.append(Order(unit.id, "face", (DIRECTIONS[wanted],)))
    busy = bool(plan.verb) or unit.hidden or least <= 1
    shows = outlook.duty is not None and outlook.duty.shows and end in outlook.duty.hexes
    if shows or end in view.holders:
        if unit.hidden and (shows or view.holders[end] != unit.team):
            orders.append(Order(unit.id, "reveal"))
    elif outlook.foes and not busy and view.working(unit).conceals(view.board.ground[end]):
        orders.append(Order(unit.id, "hide"))
    return orders


def _finish(view: Battle, unit: Unit, estimates: Estimates) -> list[Order]:
    """Goes on with an activation that was interrupted, or that somebody else began."""
    done = Order(unit.id, "done")
    if unit.at == NOWHERE or unit.engaged or view.activation_of(unit).acted:
        return [done]
    own = view.posture(unit)
    best, best_score = done, 0.0
    for enemy in view.enemies(unit):
        if view.board.grid.distance(unit.at, enemy.at) <= own.kind.range:
            other = view.posture(enemy)
            taken = estimates.harm(MELEE, other, own) / (1 + 3 * len(enemy.engaged))
            edge = estimates.harm(MELEE, own, other) - taken + 0.3
            for verb in _ATTACKS:
                order = Order(unit.id, verb, (enemy.id,))
                opening = 0.0 if verb == "engage" else estimates.harm(verb, own, other)
                score = opening if verb == VOLLEY else edge + opening
                if score > best_score and view.allows(order):
                    best, best_score = order, score
    return [done] if best is done else [best, done]


def _answer(view: Battle, side: int, estimates: Estimates) -> Order:
    question = view.stack[-1]
    if isinstance(question, Offer):
        return trait_orders.teleport_answer(view, question, estimates)
    if isinstance(question, ChooseTargets):
        unit = question.undecided(view)[0]
        own = view.posture(unit)
        foes = [view.units[index] for index in unit.engaged]
        target = max(foes, key=lambda foe: estimates.harm(MELEE, own, view.posture(foe)))
        return Order(unit.id, "attack", (target.id,))
    # A blast is always worth its use.
    return view.orders(side)[0]
