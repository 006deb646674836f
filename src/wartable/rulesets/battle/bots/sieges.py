"""Holding walls, and getting through them."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Final

from wartable.engine.board import Ground
from wartable.engine.distributions import mean
from wartable.engine.hexes import NOWHERE
from wartable.engine.missions.aims import aims_of
from wartable.engine.paths import IMPASSABLE, MoveCosts
from wartable.rulesets.battle.bots.estimates import Estimates
from wartable.rulesets.battle.bots.guards import is_late
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.bots.quarters import engines_of, front_of, quarters
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.movement import move_costs_for
from wartable.rulesets.battle.rules.odds import hits_of, morale_lost
from wartable.rulesets.battle.rules.pools import Posture, batter_pool
from wartable.rulesets.battle.rules.siege import (
    BATTER,
    CLIMB,
    CLIMB_HITS,
    batter_range,
    can_harm,
    climb_pool,
    hardness_pool,
    has_ladder,
    water_bars_climb,
)
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.works import NOTHING

#: Hexes that cost more to enter, each with how much.
Tolls = tuple[tuple[int, int], ...]

#: More turns than any way through a wall is worth waiting for.
_NEVER: Final = 99.0
#: What it is worth, in might, to get through a wall this turn. A slower way is worth its share.
_WAY_IN: Final = 2.5
#: The turns that it takes for an engine to come up to a wall, as others reckon when they wait for it.
_ENGINE_DELAY: Final = 1.0


def siege_plan(outlook: Outlook, objective: int) -> Plan | None:
    """What a unit does for want of a good fight, where walls stand or stood between the armies."""
    if field := outlook.outside:
        # It goes out for an objective only as the rounds run out.
        errand = objective != NOWHERE and (objective not in field or is_late(outlook.view))
        return None if errand else _garrison_plan(outlook, field)
    prizes = _prizes(outlook)
    return way_through(outlook, prizes) if prizes else None


# The garrison.


def _garrison_plan(outlook: Outlook, field: frozenset[int]) -> Plan:
    """Goes for whoever has got in, and else takes the post on the wall where it is most wanted."""
    view, unit = outlook.view, outlook.unit
    distance = view.board.grid.distance
    enemies = [enemy for enemy in view.enemies(unit) if enemy.profile.kind.fights]
    intruders = [enemy.at for enemy in enemies if enemy.at not in field]
    if intruders and outlook.kind.range < 3:
        return _walk(outlook, (min(intruders, key=lambda at: distance(unit.at, at)),))
    if not enemies or unit.at in view.holders:
        return Plan(0.0, unit.formation)
    posts = [at for at in _posts(outlook, field) if outlook.is_free(at)]
    post = min(posts, key=lambda at: _unwanted(outlook, at, enemies), default=unit.at)
    return Plan(0.0, unit.formation) if post == unit.at else _walk(outlook, (post,))


def _posts(outlook: Outlook, field: frozenset[int]) -> list[int]:
    """The line that faces the besiegers, or for cavalry the ground behind its gates and breaches."""
    view = outlook.view
    around, works, line = view.board.grid.around, view.works, quarters(view, outlook.unit.team, own=True).line
    front = front_of(view.board.grid, line, field)
    if outlook.kind.climbs or outlook.kind.range > 1:
        return front
    weak = [at for at in front if at not in works.standing or not works.standing[at].solid] or front
    return [each for at in weak for each in around[at] if each not in line and each not in field]


def _unwanted(outlook: Outlook, at: int, enemies: list[Unit]) -> float:
    """How poor a post is: far from the enemy, far to walk, and for foot soldiers not where they come in."""
    view = outlook.view
    distance, work = view.board.grid.distance, view.works.standing.get(at)
    cost = min([distance(at, enemy.at) for enemy in enemies]) + 0.7 * distance(outlook.unit.at, at)
    if outlook.kind.range > 1:
        return cost + (0 if work else 4)
    return cost - (5 if work is None else 0 if work.solid else 1.5)


def _walk(outlook: Outlook, goals: tuple[int, ...]) -> Plan:
    kit = outlook.kit("")
    return _advance(outlook, kit, _ways(outlook.move_costs(kit), goals, ()))


def _advance(outlook: Outlook, kit: Kit, left: Sequence[int]) -> Plan:
    unit, within = outlook.unit, outlook.reach(kit)
    end = min([at for at in within.costs if outlook.is_free(at)], key=lambda at: left[at], default=unit.at)
    stuck = unit.bank < outlook.budget(kit) < outlook.move_costs(kit).leave[unit.at]
    return Plan(0.0, "", within.path(end), "bank" if stuck else "")


# The besiegers.


def _prizes(outlook: Outlook) -> tuple[int, ...]:
    """What it wants behind an enemy's walls. Nothing while there is work for it on its own side of them."""
    view, unit, kit = outlook.view, outlook.unit, outlook.kit("")
    walled = quarters(view, unit.team, own=False)
    if kit.flies or not walled.line:
        return ()
    near = walled.of[unit.at]
    wanted = [at for at, team in view.holders.items() if team != unit.team]
    places = [aim.place for aim in aims_of(view, unit.team) if aim.place is not None]
    wanted += [at for place in places for at in place.hexes]
    enemies = [enemy.at for enemy in view.enemies(unit)]
    if not kit.breaches and any(at in near for at in (wanted or enemies)):
        return ()
    behind = [at for at in (*wanted, *enemies) if at not in near and at not in walled.line]
    if behind or (outlook.kind.climbs and not kit.breaches):
        return tuple([at for at in behind if at in wanted] or behind)
    # All of them are on the wall, where it cannot get at them.
    return tuple([at for at in enemies if at in walled.line])


def way_through(outlook: Outlook, goals: tuple[int, ...]) -> Plan | None:
    """A step on the quickest way to any of some hexes, be it round a wall, over it or through it."""
    view, unit, kit = outlook.view, outlook.unit, outlook.kit("")
    closed = view.works.closed_to(unit.team) - {unit.at}
    engines = [] if kit.breaches else engines_of(view, unit.team)
    turns = {at: _turns_to_pass(outlook, engines, at) for at in sorted(closed)}
    # An engine would only choke a breach, so it stays outside and makes another.
    breaches = _breaches(view, unit) if kit.breaches else []
    turns.update(dict.fromkeys(breaches, _NEVER))
    pace = max(outlook.kind.speed, 1)
    tolls = tuple([(at, ceil(pace * each) if each < _NEVER else IMPASSABLE) for at, each in turns.items()])
    costs = move_costs_for(view.board, NOTHING, kit, outlook.kind.swims)
    left = _ways(costs, goals, tolls)
    if left[unit.at] >= IMPASSABLE:
        return Plan(0.0, unit.formation) if breaches and not kit.lobs else None
    wall = _first_wall(costs, goals, tolls, unit.at)
    if wall not in closed:
        return None if kit.lobs else _advance(outlook, kit, left)
    verb, worth = _best_way(outlook, wall)
    if kit.breaches:
        worth = _WAY_IN / 20 if breaches else _WAY_IN
    reach, distance = batter_range(unit, kit) if verb == BATTER.name else 1, view.board.grid.distance
    within = outlook.reach(kit)
    stands = [at for at in within.costs if outlook.is_free(at) and 0 < distance(at, wall) <= reach]
    if verb and stands:
        return Plan(worth, "", within.path(min(stands, key=lambda at: within.costs[at])), verb, place=wall)
    plan = _advance(outlook, kit, left)
    # An engine is wasted on anything else, and ladders nearly so.
    plan.score = worth if kit.breaches else 0.5 if kit.ladders else 0.0
    return plan


def _breaches(view: Battle, unit: Unit) -> list[int]:
    """The gaps in the enemy's walls that open on to where a unit is."""
    walled = quarters(view, unit.team, own=False)
    return front_of(view.board.grid, walled.line - view.works.barriers, walled.of[unit.at])


@lru_cache(maxsize=512)
def _ways(costs: MoveCosts, goals: tuple[int, ...], tolls: Tolls) -> Sequence[int]:
    """For each hex, what is left of the way to the goals, when some hexes cost so much more to enter."""
    tolled = MoveCosts(costs.grid, costs.leave, costs.enter)
    for at, toll in tolls:
        tolled.enter[at] = max(tolled.enter[at], toll)
    return array("I", tolled.costs_to(goals))


@lru_cache(maxsize=2048)
def _first_wall(costs: MoveCosts, goals: tuple[int, ...], tolled: Tolls, at: int) -> int:
    around, left, tolls = costs.grid.around, _ways(costs, goals, tolled), dict(tolled)
    while left[at]:
        onward = [each for each in around[at] if left[each] < left[at]]
        at = min(onward, key=lambda each: left[each] + tolls.get(each, 0))
        if at in tolls:
            return at
    return NOWHERE


def _turns_to_pass(outlook: Outlook, engines: list[Unit], at: int) -> float:
    """By its own efforts, or by waiting for an engine."""
    turns = min(_turns_to_batter(outlook, outlook.unit, at), _turns_to_climb(outlook, at))
    for engine in engines:
        turns = min(turns, _turns_to_batter(outlook, engine, at) + _ENGINE_DELAY)
    return turns


def _turns_to_batter(outlook: Outlook, unit: Unit, at: int) -> float:
    view = outlook.view
    work = view.works.standing[at]
    if not (unit.profile.kind.fights and can_harm(unit.kit, work)):
        return _NEVER
    strength = view.works.strength(at)
    return _turns_to_fell(outlook.estimates, view.posture(unit), view.board.ground[at], work, strength)


@lru_cache(maxsize=1024)
def _turns_to_fell(
    estimates: Estimates, own: Posture, ground: Ground[Terrain], work: Terrain, strength: int
) -> float:
    attack = batter_pool(estimates.rules, own, ground)
    harm = mean(morale_lost(estimates.rules, attack, hardness_pool(work), strength))
    return min(strength / harm, _NEVER - 1) if harm else _NEVER


def _turns_to_climb(outlook: Outlook, at: int) -> float:
    view, unit = outlook.view, outlook.unit
    if not outlook.kind.climbs or not view.is_empty(at) or water_bars_climb(view, unit, at):
        return _NEVER
    chance = 1.0 if has_ladder(view, unit, at) else sum(hits_of(view.rules, climb_pool(unit))[CLIMB_HITS:])
    return min(1 / chance, _NEVER) if chance else _NEVER


def _best_way(outlook: Outlook, wall: int) -> tuple[str, float]:
    """The order that gets it past a hex of wall soonest, if any does, and what giving it is worth."""
    batters, climbs = _turns_to_batter(outlook, outlook.unit, wall), _turns_to_climb(outlook, wall)
    turns = min(batters, climbs)
    if turns >= _NEVER:
        return "", 0.0
    return CLIMB.name if climbs <= batters else BATTER.name, _WAY_IN / turns


def batter_on(outlook: Outlook) -> Plan | None:
    """An engine that is engaged goes on with the weakest wall beside it."""
    view, unit = outlook.view, outlook.unit
    beside = [at for at in view.board.grid.around[unit.at] if at in view.works.closed_to(unit.team)]
    if not (beside and unit.profile.kind.fights and view.working(unit).breaches):
        return None
    wall = min(beside, key=lambda at: _turns_to_batter(outlook, unit, at))
    return Plan(_WAY_IN, unit.formation, (), BATTER.name, place=wall)
