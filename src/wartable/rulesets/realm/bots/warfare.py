"""The quick bot's marches, attacks and defenses, each with what it is worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.engine.board import Board
from wartable.engine.missions.duties import route_to
from wartable.engine.orders import Order
from wartable.rulesets.realm.bots.garrison import bracing, menace, unbracing
from wartable.rulesets.realm.bots.outlook import (
    CONQUEST,
    Outlook,
    Plan,
    might,
    might_left,
    move_order,
)
from wartable.rulesets.realm.bots.tasks import Task
from wartable.rulesets.realm.rules.combat import (
    attack_barred,
    attack_of,
    attack_order,
    defense_of,
    targets_from,
)
from wartable.rulesets.realm.rules.movement import move_costs
from wartable.rulesets.realm.rules.odds import strength_lost
from wartable.rulesets.realm.rules.orders import partners
from wartable.rulesets.realm.rules.pools import Sum, defense_sum
from wartable.rulesets.realm.rules.roster import Kind
from wartable.rulesets.realm.rules.terrain import Terrain, bars_attack, bars_entry
from wartable.rulesets.realm.rules.unit import READY, SPENT, Unit

# What things are worth, on the scale of Plan.score.
_WOUND = 6.0
_SIEGE = 3.0
_PINCER = 2.0
_COVER = 0.4
_MARCH = 3.0
_STORM = 3.0
_GATES = 2.0
_ROOM = 4.0
_ESCAPE = 30.0
_POST = 6.0
_QUARRY = 2.5
_DANGER = 2.5


def war_plans(outlook: Outlook) -> Iterator[Plan]:
    lures = _lures(outlook)
    for unit in outlook.own:
        if unit.readiness != SPENT:
            yield from _attacks(outlook, unit)
        if unit.readiness == READY:
            task = outlook.task(unit)
            if task.duty.leaves and unit.at in task.post:
                yield Plan(_ESCAPE, (Order(unit.id, "withdraw"),))
                continue
            yield from _marches(outlook, unit, lures)
            if not unit.defending:
                yield from _defense(outlook, unit)


def _will_fight(outlook: Outlook, unit: Unit) -> bool:
    """One that is to get away fights only when it is hemmed in."""
    if not outlook.task(unit).shy:
        return True
    left = outlook.steps_left(unit)
    if unit.readiness != READY or not left[unit.at]:
        return False
    return all(left[at] >= left[unit.at] for at in outlook.view.mover(unit).destinations())


def _blow(outlook: Outlook, attackers: Sequence[Unit], attacks: tuple[Sum, ...], target: Unit) -> float:
    view = outlook.view
    _, one, two = strength_lost(attacks, defense_of(view, target, len(attacks)))
    wounds = one + min(2, target.strength) * two
    kill = (0.0, one + two, two, 0.0)[min(target.strength, 3)]
    value = wounds * _WOUND + kill * (_WOUND + might(target.kind) / 2)
    if target.at in outlook.goals:
        value *= _STORM
    elif target in outlook.invaders:
        value = 1.5 * value + (wounds / target.strength + kill) / 2 * menace(outlook, target)
    quarry = outlook.task(attackers[0]).duty.quarry
    if quarry:
        value *= _QUARRY if target.index in quarry else 1 / _QUARRY
    if kill and any(not bars_entry(unit.kind, view.board.ground[target.at]) for unit in attackers):
        value += kill * outlook.prize(target.at)
    return value - (1 - kill) * sum([unbracing(outlook, unit) for unit in attackers])


def _attacks(outlook: Outlook, unit: Unit) -> Iterator[Plan]:
    view = outlook.view
    targets = targets_from(view, unit, unit.at)
    for target in targets if targets and _will_fight(outlook, unit) else ():
        own = attack_of(view, unit, unit.at, target.at)
        yield Plan(_blow(outlook, (unit,), (own,), target), (attack_order((unit,), target),))
        for ally in partners(view, unit, target) if view.orders_left > 1 else ():
            if ally.index > unit.index and _will_fight(outlook, ally):
                both = (own, attack_of(view, ally, ally.at, target.at))
                yield Plan(
                    _blow(outlook, (unit, ally), both, target) / 2, (attack_order((unit, ally), target),)
                )


def _lures(outlook: Outlook) -> dict[int, float]:
    """What standing on a hex is worth to any of the side's units, where it is worth anything."""
    view = outlook.view
    around = view.board.grid.around
    lures = {at: outlook.prize(at) for at in outlook.prizes}
    for seat, moves in outlook.peril.items():
        if view.is_empty(seat):
            lures[seat] = 100.0 if moves <= 1 else 12.0
    for goal in outlook.goals:
        value = _GATES + (_SIEGE if view.rules.siege and not view.is_besieged(goal) else 0.0)
        for at in around[goal]:
            lures[at] = lures.get(at, 0.0) + value
    engaged = {at for unit in outlook.own for at in around[unit.at]}
    for foe in outlook.foes:
        # Beside an enemy that a friend already faces is where a joint attack is made from.
        value = _PINCER if foe.at in engaged else -_PINCER / 4
        for at in around[foe.at]:
            lures[at] = lures.get(at, 0.0) + value
    return lures


@lru_cache(maxsize=256)
def _cover(board: Board[Terrain], kind: Kind) -> list[float]:
    values = {
        ground: _COVER * (defense_sum(kind, ground, 0, "result").dice.mean - kind.defense.mean)
        - (bars_attack(kind, ground) is not None)
        for ground in dict.fromkeys(board.ground)
    }
    return [values[ground] for ground in board.ground]


@lru_cache(maxsize=2048)
def _appeal(board: Board[Terrain], kind: Kind, post: tuple[int, ...], haste: float) -> list[float]:
    """For each hex, what its cover and its nearness to a post are worth. The strong should lead."""
    step = haste * (_MARCH + might(kind) / 6) / max(kind.speed, 3) * (1 + (kind.speed - 3) / 10)
    steps = route_to(move_costs(board, kind), post)
    return [cover - step * min(left, 999) for cover, left in zip(_cover(board, kind), steps, strict=True)]


def _post_lures(outlook: Outlook, task: Task, ends: list[int], usual: dict[int, float]) -> dict[int, float]:
    """Getting there is worth more than its last step, and the shy would stop where few can get at them."""
    lures = {at: -_DANGER * _exposure(outlook, at) for at in ends} if task.shy else dict(usual)
    for at in task.post:
        lures[at] = lures.get(at, 0.0) + _POST
    return lures


def _exposure(outlook: Outlook, at: int) -> float:
    """How many enemies could attack a hex in their next turn. One that must move first counts half."""
    exposure = 0.0
    for foe in outlook.foes:
        if (gap := outlook.distance(at, foe.at)) <= foe.kind.speed + 1:
            exposure += 1.0 if gap <= 1 else 0.5
    return min(exposure, 2.0)


def _marches(outlook: Outlook, unit: Unit, lures: dict[int, float]) -> Iterator[Plan]:
    view, task = outlook.view, outlook.task(unit)
    if unit.at in outlook.peril and not task.stays:
        # A guard leaves its stronghold only to put an enemy out of the game.
        open_seats = [at for at in outlook.goals if view.is_empty(at) and outlook.prize(at) >= CONQUEST]
        ends = [at for at in open_seats if at in view.mover(unit).reach().costs]
    else:
        ends = view.mover(unit).destinations()
    if task.stays:
        left, grid = outlook.steps_left(unit), view.board.grid
        ends = [at for at in ends if left[at] < left[unit.at] or task.duty.may_fight_from(grid, at)]
        lures = _post_lures(outlook, task, ends, lures)
    if not ends:
        return
    appeal = _appeal(view.board, unit.kind, task.post, task.haste)
    now = appeal[unit.at] + max(lures.get(unit.at, 0.0), 0.0)
    if outlook.wealth > 1 and any(outlook.distance(unit.at, seat) <= 1 for seat in outlook.seats):
        # It stands where a recruit could.
        now -= _ROOM * (outlook.wealth - 1)
    gains = {at: (appeal[at] + lures[at] if at in lures else appeal[at]) - now for at in ends}
    best = max(gains, key=gains.__getitem__)
    yield Plan(gains[best], (move_order(view, unit, best),))
    if view.orders_left < 2 or task.shy:
        return
    around = view.board.grid.around
    for foe in outlook.foes:
        if outlook.distance(unit.at, foe.at) > unit.kind.speed + 1:
            continue
        starts = [at for at in around[foe.at] if at in gains and not attack_barred(view, unit, at, foe.at)]
        starts = [at for at in starts if task.duty.may_fight_from(view.board.grid, at)]
        if starts and unit.at not in around[foe.at]:
            start = max(starts, key=gains.__getitem__)
            blow = _blow(outlook, (unit,), (attack_of(view, unit, start, foe.at),), foe)
            orders = (move_order(view, unit, start), attack_order((unit,), foe))
            yield Plan((gains[start] + blow) / 2, orders)


def _defense(outlook: Outlook, unit: Unit) -> Iterator[Plan]:
    nearest = outlook.nearest_foe(unit.at)
    if unit.at in outlook.peril:
        score = 2.0 + bracing(outlook, unit)
    elif outlook.task(unit).stays and unit.at in outlook.task(unit).post and nearest <= 5:
        score = 2.0 + might_left(unit) / 6
    else:
        score = might_left(unit) / 6 if nearest <= 2 else 0.1
    yield Plan(score, (Order(unit.id, "defend"),))
