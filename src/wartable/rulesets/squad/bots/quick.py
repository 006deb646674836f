"""A sensible player: it scores each hex and attack open to a unit, and takes the best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wartable.core.bots import Bot
from wartable.core.hexes import NOWHERE
from wartable.core.orders import Order
from wartable.core.paths import IMPASSABLE
from wartable.rulesets.squad.bots.routes import costs_to, move_to
from wartable.rulesets.squad.bots.worth import hit_die_worth, output, urgency, use_worth
from wartable.rulesets.squad.rules.arming import ways_to_attack, written
from wartable.rulesets.squad.rules.ground import BLOCKED, Shot, shot
from wartable.rulesets.squad.rules.movement import reach
from wartable.rulesets.squad.rules.odds import rough_loss
from wartable.rulesets.squad.rules.state import Skirmish
from wartable.rulesets.squad.rules.strikes import Test, strikes
from wartable.rulesets.squad.rules.unit import Unit, pooled, speed_of

#: How much harm that it may take counts against harm that it deals.
CAUTION = 0.35
#: What a step towards the enemy is worth, for each hit die of harm that the unit can deal.
EAGERNESS = 0.06
#: The round by which it has lost all caution, so that two careful bots still come to blows.
PATIENCE = 20
#: How many ready units it compares, which bounds the time that a turn takes in a large fight.
COMPARED = 8


class Plan(NamedTuple):
    #: How much better it is than holding.
    gain: float
    orders: list[Order]
    attacks: bool = False


class QuickBot(Bot):
    def choose(self, view: Skirmish, side: int) -> Sequence[Order]:
        return best_plans(view, side)[0].orders


def best_plans(view: Skirmish, side: int, each: int = 1) -> list[Plan]:
    """Up to `each` plans for every unit that it considers, best first."""
    units = [view.units[view.in_hand]] if view.in_hand is not None else view.ready(side)[:COMPARED]
    plans = []
    for unit in units:
        plans += sorted(_Planner(view, unit).plans(), key=lambda plan: -plan.gain)[:each]
    return sorted(plans, key=lambda plan: -plan.gain)


class _Planner:
    def __init__(self, view: Skirmish, unit: Unit) -> None:
        self.view = view
        self.unit = unit
        self.band = view.band(unit)
        self.enemies = view.enemies(unit)
        rules = view.rules
        self.punch = sum([max([output(rules, each, one) for one in each.kind.attacks]) for each in self.band])
        self.caution = CAUTION * max(1 - view.round / PATIENCE, 0) * hit_die_worth(rules, unit.kind)
        self.threats = [(enemy.at, *_threat(view, enemy)) for enemy in self.enemies]
        self.routes = [costs_to(view.board, enemy.at) for enemy in self.enemies]
        self.prizes = [costs_to(view.board, at) for at, team in view.holders.items() if team != unit.team]
        self._blows: dict[tuple[int, Shot], tuple[float, Order]] = {}

    def plans(self) -> Iterator[Plan]:
        view, unit = self.view, self.unit
        start = view.where(unit)
        here = self._standing(start)
        yield Plan(0.0, [Order(unit.id, "done")])
        within = reach(view, unit) if view.in_hand is None and unit.at != NOWHERE else None
        for at in within.costs if within else (start,):
            move = move_to(view, unit, within, at) if within else []
            gain = self._standing(at) - here - 0.001 * len(move)
            blows = [self._blow(at, target) for target in view.targets(unit, at)]
            for value, order in blows:
                yield Plan(gain + value, [*move, order], True)
            if move and not blows:
                yield Plan(gain, move)
        if within and unit.kind.hero and not unit.shifted and not unit.heroes:
            yield from self._joins(here)

    def _joins(self, here: float) -> Iterator[Plan]:
        """A hero is safer behind ordinary members, whom it must not slow down."""
        view, hero = self.view, self.unit
        for ally in view.neighbours(hero.at):
            if ally.team == hero.team and not ally.kind.hero and speed_of(view.band(ally)) <= hero.kind.speed:
                blows = [self._blow(ally.at, target)[0] for target in view.targets(hero, ally.at)]
                gain = self._standing(ally.at, sheltered=True) - here + max(blows, default=0.0)
                if any(each.range == ally.kind.attacks[0].range for each in hero.kind.attacks):
                    gain += 0.2 * self.punch
                yield Plan(gain, [Order(hero.id, "join", (ally.id,))])

    def _blow(self, at: int, target: Unit) -> tuple[float, Order]:
        """The best attack on a target from a hex, and what it is worth."""
        view, rules = self.view, self.view.rules
        line = shot(view.board, at, target.at)
        if (target.index, line) not in self._blows:
            enemies = view.band(target)
            options = []
            for picks, parts in ways_to_attack(rules, self.band, enemies, line):
                found = strikes(rules, parts, enemies, line)
                loss = rough_loss(found)
                value = sum(
                    [
                        rough_loss([each]) * hit_die_worth(rules, view.units[each.victims[0]].kind)
                        for each in found
                    ]
                )
                left = pooled(enemies)
                # Finishing a unit is worth more, and so is hurting one before it acts.
                value *= (
                    min(left / (loss + 1e-9), 1)
                    * (1 + 0.5 * min(loss / left, 1))
                    * (1 if target.acted else 1.15)
                )
                options.append((value - sum([use_worth(rules, *pick) for pick in picks]), picks))
            value, picks = max(options, key=lambda option: option[0])
            order = Order(self.unit.id, "attack", (target.id, *written(self.band, picks)))
            self._blows[target.index, line] = (value, order)
        return self._blows[target.index, line]

    def _standing(self, at: int, sheltered: bool = False) -> float:
        """What a hex is worth apart from any attack made from it."""
        view = self.view
        value = 0.0 if self._in_reach(at) else -EAGERNESS * self.punch * _nearest(self.routes, at)
        if view.holders:
            weight = self.punch * (0.02 + urgency(view))
            value += weight * (2 * (at in view.holders) - _nearest(self.prizes, at))
        return value if sheltered or not self.caution else value - self.caution * self._danger(at)

    def _in_reach(self, at: int) -> bool:
        """Whether its main attack has a target from there, so that going closer gains nothing."""
        board, far = self.view.board, self.unit.kind.attacks[0].range
        near = [enemy.at for enemy in self.enemies if board.grid.distance(at, enemy.at) <= far]
        return any(shot(board, at, place).line != BLOCKED for place in near)

    def _danger(self, at: int) -> float:
        board, kind = self.view.board, self.unit.kind
        danger = 0.0
        for (place, speed, attacks), route in zip(self.threats, self.routes, strict=True):
            distance = board.grid.distance(place, at)
            worst = 0.0
            for far, harm in attacks:
                if distance <= far + speed and (far > 1 or route[at] <= speed + 2):
                    line = shot(board, place, at)
                    through = 1 - Test(kind.defense, kind.die, far > 1 and line.covers(area=False)).chance
                    worst = max(worst, harm * through * (0.4 if far > 1 and line.line == BLOCKED else 1))
            danger += worst
        return min(danger, pooled(self.band))


def _nearest(routes: list[list[int]], at: int) -> int:
    return min([route[at] for route in routes if route[at] < IMPASSABLE], default=0)


def _threat(view: Skirmish, enemy: Unit) -> tuple[int, list[tuple[int, float]]]:
    """Its speed, and for each of its ranges the harm that it can do from there."""
    band = view.band(enemy)
    open_to = [[one for one in each.kind.attacks if each.uses_left(one) != 0] for each in band]
    harms = []
    for far in sorted({one.range for attacks in open_to for one in attacks}):
        best = [
            max([output(view.rules, each, one) for one in attacks if one.range >= far], default=0.0)
            for each, attacks in zip(band, open_to, strict=True)
        ]
        harms.append((far, sum(best)))
    return speed_of(band), harms
