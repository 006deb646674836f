"""What the bots see in a position: who is strong, what is in danger, and which way the enemy lies."""

from functools import lru_cache
from typing import NamedTuple

from wartable.engine.missions.duties import duty_of, has_duties, route_to
from wartable.engine.orders import HexOrder, Order
from wartable.rulesets.realm.bots.tasks import FREE, Task, task_of
from wartable.rulesets.realm.rules.movement import move_costs
from wartable.rulesets.realm.rules.roster import Kind
from wartable.rulesets.realm.rules.state import Realm
from wartable.rulesets.realm.rules.turn import orders_a_turn
from wartable.rulesets.realm.rules.unit import Unit

#: An enemy this near a stronghold is an invader, to be met before anything else.
_HOME_GROUND = 4
#: A stronghold is in peril from an enemy this many moves off, who may have two turns running.
_WARNING = 2
#: A side is rich when it could pay for this many of its dearest unit.
_RICH = 3
#: For each order that a side has: one with few cannot spare them for spending.
_MOST_WEALTH = 0.25
#: What taking a side's last stronghold is worth.
CONQUEST = 200.0


class Plan(NamedTuple):
    """An order or two, with their score."""

    #: What it is worth for each order that it takes. A plain march is worth about 3.
    score: float
    orders: tuple[Order, ...]


@lru_cache(maxsize=256)
def might(kind: Kind) -> float:
    """What a kind of unit is worth in a fight. The plainest are worth about 6."""
    return max(kind.attack.mean, 1) * max(kind.defense.mean, 1) * (kind.strength + 1) / 33


def might_left(unit: Unit) -> float:
    return might(unit.kind) * (unit.strength + 1) / (unit.kind.strength + 1)


def move_order(view: Realm, unit: Unit, at: int) -> Order:
    return HexOrder(unit.id, "move", view.board.grid, (at,))


class Outlook:
    """One side's reading of a position, for one decision."""

    def __init__(self, view: Realm, side: int) -> None:
        self.view = view
        self.side = side
        self.team = team = view.sides[side].team
        self.orders = orders_a_turn(view, side)
        dearest = max([kind.cost for kind in view.setup.rosters[side]], default=0)
        riches = view.points[side] / (_RICH * dearest) if dearest else 0.0
        #: How badly its points want spending: 1 when it is rich, and more as they pile up.
        self.wealth = min(riches**2, _MOST_WEALTH * self.orders)
        self.distance = distance = view.board.grid.distance
        everyone = view.on_map()
        self.own = [unit for unit in everyone if unit.side == side]
        self.foes = [unit for unit in everyone if unit.team != team]
        self.seats = view.seats(side)
        self.prizes = [at for at in view.holdings if view.is_foreign(at, team)]
        self.goals = [at for at in self.prizes if view.holdings[at].is_seat]
        #: For each stronghold that must not stand empty, how many moves off the nearest enemy is.
        self.peril: dict[int, float] = {}
        self.invaders: list[Unit] = []
        for seat in self.seats:
            moves = 99.0
            for foe in self.foes:
                away = distance(foe.at, seat)
                moves = min(moves, away / max(foe.kind.speed, 1))
                if away <= _HOME_GROUND:
                    self.invaders.append(foe)
            if moves <= _WARNING:
                self.peril[seat] = moves
        #: For each of those, the enemies that could soon attack it, the most dangerous first.
        self.stormers = {seat: self._stormers(seat) for seat in self.peril}
        self._front = [foe.at for foe in self.invaders] or self.goals or [foe.at for foe in self.foes]
        self._tasks: dict[int, Task] = {}

    def _stormers(self, seat: int) -> list[Unit]:
        near = [
            foe for foe in self.foes if self.distance(foe.at, seat) <= _WARNING * max(foe.kind.speed, 1) + 1
        ]
        return sorted(near, key=lambda foe: self.distance(foe.at, seat) - foe.kind.attack.mean)

    def prize(self, at: int) -> float:
        """What capturing a hex is worth."""
        if at not in self.prizes:
            return 0.0
        held = self.view.holdings[at]
        if held.is_seat:
            return CONQUEST if self.view.seats(held.side) == [at] else 40.0
        return sum([2.0 + 2 * building.income for building in held.buildings])

    def task(self, unit: Unit) -> Task:
        """What a unit's duty asks of it, or else the war."""
        task = self._tasks.get(unit.index)
        if task is None:
            duty = duty_of(self.view, unit) if self._is_dutiful(unit) else None
            if duty is None:
                task = Task(FREE, (self._goal_of(unit),))
            else:
                task = task_of(self.view, unit, duty, self.foes)
            self._tasks[unit.index] = task
        return task

    def _is_dutiful(self, unit: Unit) -> bool:
        """A stronghold in peril comes before the goals, but not before a stance."""
        if not has_duties(self.view):
            return False
        at_home = any(self.distance(unit.at, seat) <= 1 for seat in self.peril)
        return not at_home or unit.index in self.view.progress.stances

    def steps_left(self, unit: Unit) -> list[int]:
        """From each hex, how far a unit has to go to its post."""
        return route_to(move_costs(self.view.board, unit.kind), self.task(unit).post)

    def _goal_of(self, unit: Unit) -> int:
        """An invader if it is near enough to help, else the nearest stronghold to take, or enemy."""
        if self.invaders:
            invader = min(self.invaders, key=lambda foe: self.distance(unit.at, foe.at)).at
            if all(self.distance(unit.at, invader) <= self.distance(unit.at, at) for at in self.goals):
                return invader
        goals = self.goals or [foe.at for foe in self.foes] or [unit.at]
        if len(goals) == 1:
            return goals[0]
        costs = move_costs(self.view.board, unit.kind)
        return min(goals, key=lambda at: route_to(costs, (at,))[unit.at])

    def nearest_foe(self, at: int) -> int:
        return min([self.distance(at, foe.at) for foe in self.foes], default=99)

    def from_front(self, at: int) -> int:
        """How far a hex is from where new units are wanted."""
        return min([self.distance(at, each) for each in self._front], default=0)
