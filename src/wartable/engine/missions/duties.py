"""What each unit plays for when a bot has it: its stance, or else its share of its team's aims.

This is the part of bots that understands missions. A ruleset's only weigh hexes and fights by a `Duty`.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from wartable.engine.hexes import NOWHERE, Grid
from wartable.engine.missions.aims import SHELTER, Aim, aims_of
from wartable.engine.missions.conditions import Holds, Left
from wartable.engine.missions.mission import Mission
from wartable.engine.missions.places import Place
from wartable.engine.missions.stances import ATTACK, FLEE, GO, GUARD, HOLD, HUNT
from wartable.engine.paths import IMPASSABLE, MoveCosts
from wartable.engine.pieces import IN_PLAY, Piece
from wartable.engine.state import AnyState

#: How far from its post a guard, or a holder for whom there is no room, will go to fight.
_LEASH: Final = 2
#: An enemy this near to a charge is a guard's business.
_ALARM: Final = 4


class Duty(NamedTuple):
    """What one unit is to do now. `kind` is a stance, or SHELTER."""

    kind: str
    #: Where it should be. Any of them will do.
    hexes: tuple[int, ...] = ()
    #: How far from those it may end an activation in which it fights.
    leash: int = IMPASSABLE
    #: The enemies to go for before others, by index. A hunter's may be hidden.
    quarry: tuple[int, ...] = ()
    #: It marches off as soon as it stands on one of its hexes.
    leaves: bool = False
    #: It must be seen there, for a goal that it holds the place for.
    shows: bool = False

    def may_fight_from(self, grid: Grid, at: int) -> bool:
        if self.leash == IMPASSABLE or at in self.hexes:
            return True
        return self.leash > 0 and steps_to(grid, self.hexes, at) <= self.leash


def has_duties(view: AnyState) -> bool:
    """False for a game with nothing to play for but the enemy and the objectives."""
    return bool(view.mission.goals or view.progress.stances)


def duty_of(view: AnyState, unit: Piece) -> Duty | None:
    """The duty of a unit that is on the map, or None if it is free to fight and take objectives."""
    stance = view.progress.stances.get(unit.index)
    if stance is not None:
        named = [] if stance.group is None else stance.group.members(view)
        about = [each.index for each in named if each.status in IN_PLAY and each is not unit]
        duty = _duty(view, unit, Aim(stance.kind, 0.0, about, stance.place, leaves=stance.kind == FLEE))
        # A guard or a hunter with nobody left to see to has done its work.
        if duty is not None:
            return duty
    aim = _allotted(view, unit) if view.mission.goals else None
    return None if aim is None else _duty(view, unit, aim)


def _allotted(view: AnyState, unit: Piece) -> Aim | None:
    """Shares out the units that have no stance. Each aim takes the nearest, as many as its weight earns."""
    stances, aims = view.progress.stances, aims_of(view, unit.team)
    if not aims:
        return None
    free = {
        each.index: each.at
        for each in view.units
        if each.team == unit.team and each.at != NOWHERE and (each.index not in stances or each is unit)
    }
    # Those whom an aim names have no stand-ins, so they are set aside first.
    named = [aim for aim in aims if aim.kind in (GO, SHELTER)]
    shared = [aim for aim in aims if aim.kind not in (GO, SHELTER)]
    share = len(free) / (sum([aim.weight for aim in shared], 0.0) or 1.0)
    for aim in (*named, *shared):
        fit, count = aim.fit(free), _head_count(aim, share)
        if len(fit) > count and (post := _post(view, aim)):
            nearest = sorted([(steps_to(view.board.grid, post, free[index]), index) for index in fit])
            fit = [index for _, index in nearest[:count]]
        for index in fit[:count]:
            if index == unit.index:
                return aim
            del free[index]
    return None


def _head_count(aim: Aim, share: float) -> int:
    if aim.kind in (GO, SHELTER):
        # One more than it takes, in case one falls.
        return aim.needed + 1
    count = max(round(aim.weight * share), 1)
    return min(count, len(aim.place.hexes) + 1) if aim.place is not None else count


def _post(view: AnyState, aim: Aim) -> tuple[int, ...]:
    """The hexes that a unit should be near, to be given an aim."""
    if aim.place is not None:
        return aim.place.hexes
    if aim.leaves:
        return _edge(view.board.grid)
    return tuple([at for index in aim.units or () if (at := view.units[index].at) != NOWHERE][:_ALARM])


def _duty(view: AnyState, unit: Piece, aim: Aim) -> Duty | None:
    if aim.kind in (ATTACK, SHELTER):
        return Duty(aim.kind)
    about: list[Piece] = [view.units[index] for index in aim.units or ()] if aim.kind in (HUNT, GUARD) else []
    if aim.kind == HUNT:
        quarry = [each for each in about if each.team != unit.team]
        hexes = tuple([view.where(each) for each in quarry if view.where(each) != NOWHERE])
        return Duty(HUNT, hexes, quarry=tuple([each.index for each in quarry])) if quarry else None
    if aim.kind == GUARD:
        return _guard(view, unit, [view.where(each) for each in about if view.where(each) != NOWHERE])
    if aim.place is None:
        return Duty(aim.kind, _edge(view.board.grid), leaves=True)
    exits = _exits(view, unit, aim.place) if aim.kind == GO else ()
    if exits:
        return Duty(GO, exits, leaves=True)
    if aim.kind == GO and view.where(unit) not in aim.place.area:
        return Duty(GO, aim.place.hexes)
    return _hold(view, unit, aim.place)


def _exits(view: AnyState, unit: Piece, place: Place) -> tuple[int, ...]:
    """The hexes of a place from which a goal would have this unit march off."""
    exits: list[int] = []
    for goal in view.mission.goals:
        for leaf, negated in goal.when.leaves():
            if (
                isinstance(leaf, Left)
                and not negated
                and goal.team == unit.team
                and unit in leaf.who.members(view)
            ):
                exits += [at for at in place.hexes if leaf.by is None or at in leaf.by.area]
    return tuple([at for at in dict.fromkeys(exits) if view.board.grid.on_edge(at)])


def _hold(view: AnyState, unit: Piece, place: Place) -> Duty:
    area = place.area
    intruders = tuple([each.index for each in view.units if each.at in area and each.team != unit.team])
    leash = 0 if view.where(unit) in area else _LEASH
    return Duty(HOLD, place.hexes, leash, intruders, shows=_is_held_for_a_goal(view.mission, place))


@lru_cache(maxsize=256)
def _is_held_for_a_goal(mission: Mission, place: Place) -> bool:
    leaves = [leaf for goal in mission.goals for leaf, _ in goal.when.leaves()]
    return any(isinstance(leaf, Holds) and not leaf.place.area.isdisjoint(place.area) for leaf in leaves)


def _guard(view: AnyState, unit: Piece, charges: list[int]) -> Duty | None:
    """Its post is beside the charge that is most in danger, on the enemy's side."""
    if not charges:
        return None
    grid, here = view.board.grid, view.where(unit)
    threats = sorted(
        [(grid.distance(at, foe.at), foe.index, at) for foe in view.enemies(unit) for at in charges]
    )
    if not threats:
        charge = min(charges, key=lambda at: grid.distance(here, at))
        return Duty(GUARD, grid.around[charge], _LEASH)
    _, nearest, charge = threats[0]
    danger = view.units[nearest].at
    beside = [
        at for at in grid.around[charge] if at == here or (view.is_empty(at) and view.may_stand(unit, at))
    ]
    post = min(beside, key=lambda at: (grid.distance(at, danger), grid.distance(at, here)), default=charge)
    quarry = tuple(dict.fromkeys([index for gap, index, _ in threats if gap <= _ALARM]))
    return Duty(GUARD, (post,), _LEASH, quarry)


def steps_to(grid: Grid, hexes: tuple[int, ...], at: int) -> int:
    """How many hexes lie between one and the nearest of some others, whatever the ground."""
    if len(hexes) > 6:
        return _steps(grid, hexes)[at]
    least, here = IMPASSABLE, grid.spots[at]
    for each in hexes:
        if (steps := grid.apart[here - grid.spots[each]]) < least:
            least = steps
    return least


@lru_cache(maxsize=64)
def _steps(grid: Grid, hexes: tuple[int, ...]) -> list[int]:
    places = len(grid.names)
    return MoveCosts(grid, [1] * places, [0] * places).costs_to(hexes)


@lru_cache(maxsize=256)
def route_to(costs: MoveCosts, hexes: tuple[int, ...]) -> list[int]:
    """For every hex, what the way to the nearest of some others costs one kind of mover."""
    return costs.costs_to([at for at in hexes if costs.enter[at] < IMPASSABLE] or hexes)


@lru_cache(maxsize=8)
def _edge(grid: Grid) -> tuple[int, ...]:
    return tuple([at for at in grid.hexes if grid.on_edge(at)])
