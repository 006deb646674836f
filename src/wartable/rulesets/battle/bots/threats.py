"""What each enemy could do in its next activation to a unit, wherever that unit ends its own."""

from functools import lru_cache
from math import inf
from typing import Final

from wartable.engine.hexes import DIRECTIONS, NOWHERE, turns_between
from wartable.engine.paths import MoveCosts
from wartable.rulesets.battle.bots.estimates import Estimates
from wartable.rulesets.battle.bots.worth import prize
from wartable.rulesets.battle.rules.movement import move_costs
from wartable.rulesets.battle.rules.pools import CHARGE, COUNTER, FLANK, VOLLEY, Posture
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits.charge import Charge, SpearWall
from wartable.rulesets.battle.rules.unit import Unit

_WAYS: Final = len(DIRECTIONS)
#: For each facing, the directions of its rear. A set of directions has one bit for each.
_REARS: Final = [
    sum([1 << way for way in range(_WAYS) if turns_between(facing, way) > 1]) for facing in range(_WAYS)
]
#: How much of its threat is left to an engaged enemy, if a melee phase may free it before its turn.
_MAY_COME_FREE: Final = 0.3


class Fighter:
    """A unit as it stands, and what each point of its might is worth."""

    __slots__ = ("posture", "prize", "unit")

    def __init__(self, view: Battle, unit: Unit) -> None:
        self.unit = unit
        self.posture = view.posture(unit)
        self.prize = prize(view.rules, unit)


class Exchange:
    """The worth that a unit would lose to one enemy by each way of fighting, and deal to it in melee."""

    __slots__ = ("charged", "dealt", "flanked", "shot", "taken", "tempting")

    def __init__(self, estimates: Estimates, own: Posture, foe: Posture, stake: float, prize: float) -> None:
        dealt, taken = estimates.melee(own, foe)
        self.dealt = prize * dealt
        self.taken = stake * taken
        one, other = estimates.beside(own, foe), estimates.beside(foe, own)
        self.flanked = stake * estimates.harm(FLANK, other, one)
        self.charged = 0.0
        if foe.kit.find(Charge) is not None:
            counter = 0.0 if own.kit.find(SpearWall) is None else estimates.harm(COUNTER, one, other)
            self.charged = stake * max(estimates.harm(CHARGE, other, one) - counter, 0.0)
        self.shot = stake * estimates.harm(VOLLEY, foe, own) if foe.kind.range > 1 else 0.0
        #: What the enemy would gain by closing.
        self.tempting = max(self.taken + self.charged - self.dealt, 0.0)


@lru_cache(maxsize=8192)
def exchange(estimates: Estimates, own: Posture, foe: Posture, stake: float, prize: float) -> Exchange:
    return Exchange(estimates, own, foe, stake, prize)


class Threat(Fighter):
    """An enemy: where it could strike, and what it could gain by attacking one of a unit's friends."""

    __slots__ = ("approaches", "elsewhere", "free", "shoots_to")

    def __init__(
        self, view: Battle, enemy: Unit, friends: list[Fighter], estimates: Estimates, melee_first: bool
    ) -> None:
        super().__init__(view, enemy)
        #: How surely it will be free to attack.
        self.free = 0.0
        if enemy.strikes and (melee_first or not enemy.engaged):
            self.free = _MAY_COME_FREE if enemy.engaged else 1.0
        #: For each hex that it could come up to, the directions from which it could.
        self.approaches: dict[int, int] = {}
        #: From how far it could shoot, with a move first.
        self.shoots_to = 0
        self.elsewhere = 0.0
        if self.free:
            self._look(view, friends, estimates)

    def _look(self, view: Battle, friends: list[Fighter], estimates: Estimates) -> None:
        enemy, kind, distance = self.unit, self.posture.kind, view.board.grid.distance
        if kind.range > 1:
            self.shoots_to = kind.range + kind.speed
        kit = enemy.profile.loadout.kit()
        barred = [each.unit.at for each in friends if distance(each.unit.at, enemy.at) <= kind.speed]
        costs = move_costs(view, enemy, kit)
        self.approaches = _approaches(costs, enemy.at, kind.speed, () if kit.flies else tuple(barred))
        for friend in friends:
            in_reach = friend.unit.at in self.approaches
            if in_reach or distance(friend.unit.at, enemy.at) <= self.shoots_to:
                blows = exchange(estimates, friend.posture, self.posture, friend.prize, self.prize)
                closing = blows.taken if friend.unit.engaged else blows.tempting
                self.elsewhere = max(self.elsewhere, blows.shot, closing if in_reach else 0.0)


@lru_cache(maxsize=512)
def _approaches(costs: MoveCosts, start: int, budget: int, barred: tuple[int, ...]) -> dict[int, int]:
    ways: dict[int, int] = {}
    for end in costs.reach(start, budget, barred).costs:
        for way, at in enumerate(costs.grid.toward[end]):
            ways[at] = ways.get(at, 0) | 1 << (way + _WAYS // 2) % _WAYS
    return ways


def best_facing(flanks: list[tuple[int, float]]) -> tuple[int, float]:
    """Given each enemy's directions and harm: the facing that is least open to flanks, and how open."""
    facing, flanked, least = NOWHERE, 0.0, inf
    for way in range(_WAYS if flanks else 0):
        exposed = met = 0.0
        for ways, harm in flanks:
            if ways & _REARS[way]:
                exposed += harm
            elif ways & 1 << way:
                met += harm
        # Of equals, it looks straight at the danger.
        if exposed - 0.001 * met < least:
            facing, flanked, least = way, exposed, exposed - 0.001 * met
    return facing, flanked
