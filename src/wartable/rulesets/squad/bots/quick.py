"""A sensible player: it scores each hex and attack open to a unit, and takes the best."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wartable.engine.bots import Bot
from wartable.engine.hexes import NOWHERE
from wartable.engine.orders import Order
from wartable.rulesets.squad.bots.footing import Footing, Threat, threat_of
from wartable.rulesets.squad.bots.routes import move_to
from wartable.rulesets.squad.bots.worth import hit_die_worth, use_worth
from wartable.rulesets.squad.rules.arming import Picks, ways_to_attack, written
from wartable.rulesets.squad.rules.ground import Shot, shot
from wartable.rulesets.squad.rules.odds import rough_loss
from wartable.rulesets.squad.rules.state import Skirmish
from wartable.rulesets.squad.rules.strikes import Part, strikes
from wartable.rulesets.squad.rules.unit import Unit, pooled, speed_of

#: How many ready units it compares, which bounds the time that a turn takes in a large fight.
_COMPARED = 8
#: How many times more a blow is worth when it is at a unit's quarry.
_QUARRY = 2.5
#: A gain that no attack has.
_AT_ONCE = 1e6


class Plan(NamedTuple):
    """The orders of one activation, with their score."""

    #: How much better it is than holding.
    gain: float
    orders: list[Order]


class QuickBot(Bot):
    """Takes the best plan of its first few ready units."""

    def choose(self, view: Skirmish, side: int) -> Sequence[Order]:
        return best_plans(view, side)[0].orders


def best_plans(view: Skirmish, side: int, each: int = 1) -> list[Plan]:
    """Up to `each` plans for every unit that it considers, best first."""
    units = [view.units[view.in_hand]] if view.in_hand is not None else view.ready(side)[:_COMPARED]
    threats = [threat_of(view, enemy) for enemy in view.enemies(units[0])]
    plans = [plan for unit in units for plan in _Planner(view, unit, threats).plans(each)]
    return sorted(plans, key=lambda plan: -plan.gain)


#: Its gain, the hex to move to, and the order to give there, if any.
_Idea = tuple[float, int, Order | None]


class _Planner:
    """Finds and scores one unit's plans."""

    def __init__(self, view: Skirmish, unit: Unit, threats: list[Threat]) -> None:
        self.view = view
        self.unit = unit
        self.band = view.band(unit)
        self.footing = Footing(view, unit, threats)
        self.within = view.mover(unit).reach() if view.in_hand is None and unit.at != NOWHERE else None
        self._ranges = sorted([attack.range for each in self.band for attack in each.kind.attacks])
        self._blows: dict[object, tuple[float, Order]] = {}

    def plans(self, most: int) -> Iterator[Plan]:
        for gain, at, order in sorted(self._ideas(), key=lambda idea: -idea[0])[:most]:
            move = move_to(self.view, self.unit, self.within, at) if self.within else []
            yield Plan(gain, [*move, order] if order else move)

    def _ideas(self) -> Iterator[_Idea]:
        view, unit = self.view, self.unit
        start = view.where(unit)
        here = self.footing.worth(start)
        duty = self.footing.duty
        if (
            duty is not None
            and duty.leaves
            and start in duty.hexes
            and view.in_hand is None
            and unit.at != NOWHERE
        ):
            yield _AT_ONCE, start, Order(unit.id, "withdraw")
            return
        yield 0.0, start, Order(unit.id, "done")
        distance, longest = view.board.grid.distance, view.longest_range(unit)
        far = longest + max(speed_of(self.band), 1)
        near = [enemy for enemy in view.enemies(unit) if distance(start, enemy.at) <= far]
        for at in self.within.costs if self.within else (start,):
            if duty is not None and not duty.leash and at not in duty.hexes:
                continue
            gain = 0.0 if at == start else self.footing.worth(at) - here - 0.001
            targets = view.in_range(at, longest, near) if near else near
            for target in targets:
                value, order = self._blow(at, target)
                is_quarry = duty is not None and any(each.index in duty.quarry for each in view.band(target))
                yield gain + value * (_QUARRY if is_quarry else 1), at, order
            if at != start and not targets:
                yield gain, at, None
        if self.within and unit.kind.hero and not unit.shifted and not unit.heroes and duty is None:
            yield from self._joins(here)

    def _joins(self, here: float) -> Iterator[_Idea]:
        """A hero is safer behind ordinary members, whom it must not slow down."""
        view, hero = self.view, self.unit
        for ally in view.neighbours(hero.at):
            if ally.team == hero.team and not ally.kind.hero and speed_of(view.band(ally)) <= hero.kind.speed:
                blows = [self._blow(ally.at, target)[0] for target in view.targets(hero, ally.at)]
                gain = self.footing.worth(ally.at, sheltered=True) - here + max(blows, default=0.0)
                if any(each.range == ally.kind.attacks[0].range for each in hero.kind.attacks):
                    gain += 0.2 * self.footing.punch
                yield gain, hero.at, Order(hero.id, "join", (ally.id,))

    def _blow(self, at: int, target: Unit) -> tuple[float, Order]:
        """The best attack on a target from a hex, and what it is worth."""
        view = self.view
        line = shot(view.board, at, target.at)
        key = (target.index, bisect_left(self._ranges, line.distance), line.covers(area=False))
        if key not in self._blows:
            ways = ways_to_attack(view.rules, self.band, view.band(target), line)
            scored = [(self._value(picks, parts, target, line), picks) for picks, parts in ways]
            value, picks = max(scored, key=lambda each: each[0])
            self._blows[key] = value, Order(self.unit.id, "attack", (target.id, *written(self.band, picks)))
        return self._blows[key]

    def _value(self, picks: Picks, parts: list[Part], target: Unit, line: Shot) -> float:
        rules, enemies = self.view.rules, self.view.band(target)
        loss = value = 0.0
        for strike in strikes(rules, parts, enemies, line):
            mean = rough_loss([strike])
            loss += mean
            value += mean * hit_die_worth(rules, self.view.units[strike.victims[0]].kind)
        share = loss / pooled(enemies)
        # Finishing a unit is worth more, and so is hurting one before it acts.
        value *= (1 + 0.5 * share if share < 1 else 1.5 / share) * (1 if target.acted else 1.15)
        return value - sum([use_worth(rules, *pick) for pick in picks])
