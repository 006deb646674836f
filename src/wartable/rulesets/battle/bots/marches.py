"""Where a unit goes when it does not attack, and in what formation."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from wartable.engine.hexes import NOWHERE, Grid
from wartable.engine.paths import IMPASSABLE, Reach
from wartable.engine.pieces import ACTIVE, NOBODY
from wartable.rulesets.battle.bots.guards import is_late, needs_guard
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.bots.routes import rows_near, way_to
from wartable.rulesets.battle.rules.pools import COUNTER, MELEE, VOLLEY
from wartable.rulesets.battle.rules.traits.charge import Charge, SpearWall

#: What a point of speed spent towards its goal is worth, in might.
_PROGRESS: Final = 0.12
#: How many of the hexes nearest its goal a unit weighs against their danger.
_HEXES_WEIGHED: Final = 5
_OBJECTIVES_WEIGHED: Final = 3


def is_urgent(outlook: Outlook, hexes: int) -> bool:
    """Whether it must set out now, to take an objective so far off before the rounds run out."""
    return outlook.view.rules.rounds - outlook.view.round <= hexes / (outlook.kind.speed + 0.01) + 2


def objective_for(outlook: Outlook, only_urgent: bool = False) -> int:
    """The nearest objective to take or to guard that no friend could get to sooner, or NOWHERE."""
    if outlook.guards:
        return NOWHERE
    late = is_late(outlook.view)
    wanted = _nearest_wanted(outlook, late)
    if wanted and only_urgent and not is_urgent(outlook, wanted[-1][0]):
        return NOWHERE
    for hexes, at in wanted:
        if not _friend_is_sooner(outlook, at, hexes, late):
            return at
    return NOWHERE


def _nearest_wanted(outlook: Outlook, late: bool) -> list[tuple[int, int]]:
    """The nearest few objectives that it could take or should guard, each after its distance."""
    view, unit, grid = outlook.view, outlook.unit, outlook.grid
    wanted = []
    for at in _nearest_first(grid, tuple(view.holders), unit.at):
        wants = view.holders[at] != unit.team or (late and needs_guard(view, unit.team, at))
        if wants and outlook.is_free(at):
            wanted.append((grid.distance(unit.at, at), at))
            if len(wanted) == _OBJECTIVES_WEIGHED:
                break
    return wanted


@lru_cache(maxsize=2048)
def _nearest_first(grid: Grid, hexes: tuple[int, ...], start: int) -> list[int]:
    return sorted(hexes, key=lambda at: grid.distance(start, at) * len(grid.names) + at)


def _friend_is_sooner(outlook: Outlook, at: int, hexes: int, late: bool) -> bool:
    view, unit, units = outlook.view, outlook.unit, outlook.view.units
    turns = hexes / (outlook.kind.speed + 0.01)
    grid, team, after = outlook.grid, unit.team, unit.index - len(units)
    first, last = rows_near(grid, at, 2 * hexes)
    # Those listed beside it mostly stand near it, and end the search soonest.
    for offset in _outward(len(units)):
        other = units[after + offset]
        if other.team == team and not other.engaged and first <= other.at <= last:
            sooner = grid.distance(other.at, at) < turns * other.profile.kind.speed - 0.5
            if sooner and not (late and needs_guard(view, team, other.at)):
                return True
    return False


@lru_cache(maxsize=16)
def _outward(count: int) -> list[int]:
    """The steps round a ring from one place to each other: 1 on, 1 back, 2 on, and so on."""
    return sorted(range(1, count), key=lambda offset: min(offset, count - offset))


def _quarry(outlook: Outlook) -> int:
    """Where the enemy is that it would best fight next, or where one might be hiding."""
    view, unit = outlook.view, outlook.unit
    if outlook.foes:
        own = outlook.posture(outlook.kit(outlook.estimates.formations(unit.profile, MELEE)[0]), None)
        best, best_score = NOWHERE, -1e9
        for foe in outlook.foes:
            dealt, taken = outlook.estimates.melee(own, foe.posture)
            delay = 0.8 * foe.distance / (outlook.kind.speed + 0.5)
            score = dealt - (0.25 if foe.unit.engaged else 1.0) * taken - delay
            if score > best_score:
                best, best_score = foe.unit.at, score
        return best
    if outlook.nearest is not None:
        return outlook.nearest.at
    lurkers = [other for other in view.units if other.team != unit.team and other.status == ACTIVE]
    if not lurkers or unit.at in view.holders:
        return NOWHERE
    lurker = lurkers[unit.index % len(lurkers)]
    if lurker.last_seen[0] != NOWHERE and view.round % 8 < 4:
        return lurker.last_seen[0]
    cover = [at for at in view.board.grid.hexes if lurker.kit.conceals(view.board.ground[at])]
    return cover[(unit.index * 7 + view.round // 5 * 3) % len(cover)] if cover else NOWHERE


def march_plan(outlook: Outlook, objective: int) -> Plan:
    view, unit = outlook.view, outlook.unit
    goal = objective if objective != NOWHERE else _quarry(outlook)
    lying_in_wait = unit.hidden and objective == NOWHERE and outlook.caution > 0.3 and bool(outlook.foes)
    if goal == NOWHERE or lying_in_wait or outlook.guards:
        return Plan(0.0, unit.formation)
    kit = outlook.kit("")
    costs, within = outlook.move_costs(kit), outlook.reach(kit)
    left = way_to(costs, unit.at, goal)
    end = _furthest(outlook, within, left)
    if left(end) >= left(unit.at):
        left = way_to(costs, unit.at, goal, exact=True)
        end = _furthest(outlook, within, left)
        if left(unit.at) >= IMPASSABLE or left(end) > left(unit.at):
            end = unit.at
    danger = 0.0
    if outlook.threats and end != unit.at:
        guard = outlook.kit(outlook.estimates.formations(unit.profile, MELEE)[0])
        danger = outlook.danger(end, outlook.posture(guard, view.board.ground[end]))
        if danger and (outlook.caution or end != objective):
            ends = sorted([at for at in within.costs if view.is_empty(at)], key=left)
            stride = max(len(ends) // (2 * _HEXES_WEIGHED), 1)
            weight = outlook.caution + 0.05
            best_score = -1e9
            for at in (*ends[: stride * _HEXES_WEIGHED : stride], unit.at):
                risk = outlook.danger(at, outlook.posture(guard, view.board.ground[at]))
                score = -_PROGRESS * left(at) - weight * risk + (0.3 if at == objective else 0.0)
                if score > best_score:
                    end, best_score, danger = at, score, risk
    path = within.path(end)
    stuck = unit.bank < outlook.budget(kit) < costs.leave[unit.at]
    return Plan(-0.6 * danger, "", path, "bank" if stuck else "")


def _furthest(outlook: Outlook, within: Reach, left: Callable[[int], int]) -> int:
    """The free hex in reach from which least of the way is left."""
    occupants = outlook.view.occupants
    end = min(within.costs, key=left)
    if occupants[end] == NOBODY:
        return end
    return min([at for at in within.costs if occupants[at] == NOBODY], key=left, default=outlook.unit.at)


def formation_after(outlook: Outlook, plan: Plan) -> str:
    """The formation that best meets what threatens the plan's end, of those in which it can get there."""
    unit, estimates = outlook.unit, outlook.estimates
    loadout = unit.profile.loadout
    if not loadout.formations or not outlook.foes:
        return unit.formation if _can_walk(outlook, plan, unit.formation) else plan.formation
    near = outlook.threats_to(plan.path[-1] if plan.path else unit.at)
    shot_at = not near and any(foe.posture.kind.range > 1 for foe in outlook.foes)
    ranked = estimates.formations(unit.profile, VOLLEY if shot_at else MELEE)
    if near and all(foe.posture.kit.find(Charge) for foe in near):
        for formation, trait in loadout.formations.items():
            if isinstance(trait, SpearWall):
                rider = near[0].posture
                wall, usual = (outlook.posture(outlook.kit(each), None) for each in (formation, ranked[0]))
                dealt, taken = estimates.melee(wall, rider)
                usually_dealt, usually_taken = estimates.melee(usual, rider)
                dealt += estimates.harm(COUNTER, wall, rider)
                if dealt - 2 * taken > usually_dealt - 2 * usually_taken:
                    ranked = (formation, *ranked)
    for formation in ranked:
        if _can_walk(outlook, plan, formation):
            return formation
    return plan.formation


def _can_walk(outlook: Outlook, plan: Plan, formation: str) -> bool:
    if formation == plan.formation:
        return True
    if plan.verb == "bank":
        return False
    kit = outlook.kit(formation)
    if formation and outlook.unit.profile.loadout.formations[formation].name not in kit.names:
        return False
    return not plan.path or outlook.move_costs(kit).cost(outlook.unit.at, plan.path) <= outlook.budget(kit)
