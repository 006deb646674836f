"""A unit's plans when it has a duty: to hold, get somewhere, guard, hunt, flee or keep safe."""

from collections.abc import Callable
from typing import Final

from wartable.engine.missions.aims import SHELTER
from wartable.engine.missions.duties import Duty, route_to
from wartable.engine.missions.stances import FLEE, GO, HOLD, HUNT
from wartable.engine.paths import IMPASSABLE
from wartable.rulesets.battle.bots.folk import shelter_plan
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.bots.routes import way_to
from wartable.rulesets.battle.bots.sieges import way_through
from wartable.rulesets.battle.rules.pools import MELEE, VOLLEY

WITHDRAW: Final = "withdraw"
DISENGAGE: Final = "disengage"
#: In might: what a blow at its quarry is worth beyond the harm, and a march that its duty calls for.
_QUARRY: Final = 1.5
_ON_ITS_WAY: Final = 0.8
#: How many steps out of its way a unit goes to be beyond one more enemy's reach.
_WARINESS: Final = {FLEE: 2.5, GO: 0.6}


def duty_plans(outlook: Outlook, duty: Duty, fights: list[Plan]) -> list[Plan]:
    """Those of its `fights` that the duty allows, and the march that it calls for.

    With no plans, the unit is left to its own devices: the duty has nothing to ask of it, or cannot be done.
    """
    unit, grid = outlook.unit, outlook.view.board.grid
    if duty.kind == SHELTER:
        return _keeping_safe(outlook, fights)
    if not duty.hexes:
        return []
    left = _way(outlook, duty)
    if left(unit.at) >= IMPASSABLE:
        # Walls are in its way, or water.
        through = way_through(outlook, duty.hexes) if outlook.view.works.walled else None
        return [*fights, through] if through else []
    march = _march(outlook, duty, left)
    end = _end(outlook, march)
    if duty.leaves and end in duty.hexes and not unit.sunk:
        march.verb = WITHDRAW
        return [march]
    for plan in fights:
        if plan.target and plan.target.index in duty.quarry:
            plan.score += _QUARRY
    allowed = [plan for plan in fights if duty.may_fight_from(grid, _end(outlook, plan))]
    if left(end) >= left(unit.at) and not march.verb:
        if unit.at in duty.hexes or (duty.leash < IMPASSABLE and duty.may_fight_from(grid, unit.at)):
            return [*allowed, march]
        # Something bars its way, and has to be fought however bad the odds.
        return fights or [march]
    march.score = _ON_ITS_WAY
    march = _shooting_after(outlook, duty, march)
    if duty.kind in (GO, FLEE):
        return [march]
    if duty.kind == HUNT:
        # It stops for another only if that fight is far better than the chase.
        march.score += _QUARRY
        kills = [plan for plan in allowed if plan.target and plan.target.index in duty.quarry]
        return kills or [*allowed, march]
    if duty.kind == HOLD and end in duty.hexes:
        return [*[plan for plan in allowed if _end(outlook, plan) in duty.hexes], march]
    return [*allowed, march]


def breaking_away(outlook: Outlook, duty: Duty) -> list[Plan]:
    """For an engaged unit whose duty is not to fight: leaving the melee, unless it is winning."""
    view, unit = outlook.view, outlook.unit
    if duty.kind not in (FLEE, GO, SHELTER) or unit.sunk or unit.marks.halted:
        return []
    own, harm = view.posture(unit), outlook.estimates.harm
    foes = [view.posture(view.units[index]) for index in unit.engaged]
    winning = outlook.kind.fights and harm(MELEE, own, foes[0]) > sum([harm(MELEE, foe, own) for foe in foes])
    if winning and duty.kind != FLEE:
        return []
    away = _march(outlook, duty, _way(outlook, duty)) if duty.hexes else shelter_plan(outlook)
    fits = outlook.move_costs(outlook.kit(unit.formation)).cost(unit.at, away.path)
    if not away.path or fits > outlook.budget(outlook.kit(unit.formation)):
        return []
    return [Plan(_ON_ITS_WAY, unit.formation, away.path, DISENGAGE)]


def _end(outlook: Outlook, plan: Plan) -> int:
    return plan.path[-1] if plan.path else outlook.unit.at


def _way(outlook: Outlook, duty: Duty) -> Callable[[int], int]:
    """What is left of the way from each hex."""
    unit, costs = outlook.unit, outlook.move_costs(outlook.kit(""))
    if duty.kind == HUNT or len(duty.hexes) == 1:
        distance = outlook.view.board.grid.distance
        return way_to(costs, unit.at, min(duty.hexes, key=lambda at: distance(unit.at, at)))
    return route_to(costs, duty.hexes).__getitem__


def _march(outlook: Outlook, duty: Duty, left: Callable[[int], int]) -> Plan:
    """To the hex that is furthest on its way. Of equals, a holder takes the one at the front."""
    unit, view = outlook.unit, outlook.view
    kit = outlook.kit(unit.formation if unit.engaged else "")
    if not left(unit.at) and (duty.kind != HOLD or len(duty.hexes) == 1 or outlook.foes):
        return Plan(0.0, unit.formation)
    within, distance = outlook.reach(kit), view.board.grid.distance
    hurried = left(unit.at) > outlook.kind.speed * (view.rules.rounds - view.round - 1)
    wariness = 0.0 if hurried else _WARINESS.get(duty.kind, 0.0)
    front = outlook.nearest.at if outlook.nearest is not None and duty.kind == HOLD else -1
    best, least = unit.at, float(IMPASSABLE)
    for at in within.costs:
        cost = float(left(at))
        if cost < least and outlook.is_free(at):
            if wariness and cost:
                cost += wariness * len(outlook.threats_to(at))
            if front >= 0:
                cost += 0.001 * distance(at, front)
            if cost < least:
                best, least = at, cost
    stuck = left(unit.at) > 0 and unit.bank < outlook.budget(kit) < outlook.move_costs(kit).leave[unit.at]
    return Plan(0.0, "", within.path(best), "bank" if stuck else "")


def _shooting_after(outlook: Outlook, duty: Duty, march: Plan) -> Plan:
    """A volley from where its march ends costs it nothing, unless it is hidden."""
    view, end = outlook.view, _end(outlook, march)
    if march.verb or outlook.kind.range < 2 or not outlook.kind.fights or outlook.unit.hidden:
        return march
    own = outlook.posture_at(outlook.kit(""), end)
    for foe in outlook.foes:
        in_range = view.board.grid.distance(end, foe.unit.at) <= outlook.kind.range
        in_range = in_range and not view.screened(own.kit, end, foe.unit)
        if in_range and (view.rules.volley_into_melee or not foe.unit.engaged):
            score = _ON_ITS_WAY + outlook.estimates.harm(VOLLEY, own, foe.posture)
            score += _QUARRY if foe.unit.index in duty.quarry else 0.0
            if score > march.score:
                march = Plan(score, "", march.path, VOLLEY, foe.unit)
    return march


def _keeping_safe(outlook: Outlook, fights: list[Plan]) -> list[Plan]:
    """It shoots if it can do so from safety, and joins only a melee that others have begun."""
    safe = [
        plan for plan in fights if plan.verb == VOLLEY or (plan.target is not None and plan.target.engaged)
    ]
    for plan in safe:
        plan.score -= _ON_ITS_WAY
    return [*safe, shelter_plan(outlook)]
