"""What a hex is worth to a unit, apart from any attack made from it."""

from functools import lru_cache
from typing import NamedTuple

from wartable.engine.missions.aims import SHELTER
from wartable.engine.missions.duties import duty_of, has_duties, route_to
from wartable.engine.missions.stances import ATTACK, FLEE, GO, GUARD, HOLD, HUNT
from wartable.engine.paths import IMPASSABLE
from wartable.rulesets.squad.bots.routes import costs_to
from wartable.rulesets.squad.bots.worth import hit_die_worth, output, urgency
from wartable.rulesets.squad.rules.ground import BLOCKED, move_costs, shot
from wartable.rulesets.squad.rules.state import Skirmish
from wartable.rulesets.squad.rules.strikes import Test
from wartable.rulesets.squad.rules.unit import Unit, pooled, speed_of

#: How much harm that it may take counts against harm that it deals.
_CAUTION = 0.35
#: The round by which it has lost all caution, so that two careful bots still come to blows.
_PATIENCE = 20
#: What a step towards the enemy is worth, for each hit die of harm that the unit can deal.
_EAGERNESS = 0.06
#: How much of a threat is left when a wall is in its way, and it must first go round.
_ROUND_A_WALL = 0.4
#: The same as `_EAGERNESS`, for a step towards its quarry, and towards the hexes of any other duty.
_HUNGER = 0.2
_PULL = {GO: 1.0, FLEE: 1.0, HOLD: 0.6, GUARD: 0.15}
#: The `_CAUTION` of a unit whose duty is to stay alive.
_FEAR = 2.0


class Threat(NamedTuple):
    """What a unit can do to others, from where it stands."""

    at: int
    speed: int
    #: What coming up to it costs from each hex.
    route: list[int]
    #: For each of its ranges, shortest first, the harm that it can do from there.
    harms: list[tuple[int, float]]


def threat_of(view: Skirmish, unit: Unit) -> Threat:
    band = view.band(unit)
    arms = [
        tuple(
            [
                (one.range, output(view.rules, each, one))
                for one in each.kind.attacks
                if each.uses_left(one) != 0
            ]
        )
        for each in band
    ]
    at = view.where(unit)
    return Threat(at, speed_of(band), costs_to(view.board, at), _harms(tuple(arms)))


@lru_cache(maxsize=1024)
def _harms(arms: tuple[tuple[tuple[int, float], ...], ...]) -> list[tuple[int, float]]:
    """From the range and the harm of each attack of each member of a band."""
    harms = [
        (far, sum([max([harm for reach, harm in own if reach >= far], default=0.0) for own in arms]))
        for far in sorted({reach for own in arms for reach, _ in own})
    ]
    return harms or [(1, 0.0)]


class Footing:
    """Weighs hexes for one unit, by the threats to it and the way to its goals."""

    def __init__(self, view: Skirmish, unit: Unit, threats: list[Threat]) -> None:
        own, kind, board = threat_of(view, unit), unit.kind, view.board
        #: The most harm that it can deal.
        self.punch = own.harms[0][1]
        self._view = view
        self._range = kind.attacks[0].range
        self._hit_dice = pooled(view.band(unit))
        self._caution = _CAUTION * max(1 - view.round / _PATIENCE, 0) * hit_die_worth(view.rules, kind)
        self._greed = self.punch * (0.02 + urgency(view))
        self._through = [1 - Test(kind.defense, kind.die, cover).chance for cover in (False, True)]
        self._routes = [each.route for each in threats]
        self._prizes = [costs_to(board, at) for at, team in view.holders.items() if team != unit.team]
        self.duty = duty = duty_of(view, unit) if has_duties(view) else None
        self._post: list[int] | None = None
        if duty is not None and duty.kind == HUNT:
            self._routes = [costs_to(board, at) for at in duty.hexes] or self._routes
        elif duty is not None and duty.kind != ATTACK:
            self._routes, self._prizes, self._greed = [], [], 0.0
            self._post = route_to(move_costs(board), duty.hexes) if duty.hexes else None
            self._pull = (self.punch + 1) * _PULL.get(duty.kind, 0.0)
            if duty.kind in (FLEE, SHELTER):
                self._caution = _FEAR * hit_die_worth(view.rules, kind)
        self._near = [
            each
            for each in threats
            if board.grid.distance(own.at, each.at)
            <= own.speed + max(self._range, each.speed + each.harms[-1][0])
        ]

    def worth(self, at: int, sheltered: bool = False) -> float:
        board = self._view.board
        danger, in_reach = 0.0, False
        for place, speed, route, harms in self._near:
            line = shot(board, place, at)
            in_reach = in_reach or (line.distance <= self._range and line.line != BLOCKED)
            if line.distance > speed + harms[-1][0]:
                continue
            worst = 0.0
            for far, harm in harms:
                if far == 1 and route[at] <= speed + 2 and line.distance <= speed + 1:
                    worst = harm * self._through[False]
                elif far > 1 and line.distance <= speed + far:
                    shelter = _ROUND_A_WALL if line.line == BLOCKED else 1
                    worst = max(worst, harm * self._through[line.covers(area=False)] * shelter)
            danger += worst
        if self.duty is not None and self.duty.kind == HUNT:
            value = -_HUNGER * self.punch * max(_nearest(self._routes, at) - self._range, 0)
        else:
            # Once its main attack has a target, going closer gains nothing.
            value = 0.0 if in_reach else -_EAGERNESS * self.punch * _nearest(self._routes, at)
        if self._post is not None:
            value -= self._pull * _nearest([self._post], at)
        if self._greed:
            value += self._greed * (2 * (at in self._view.holders) - _nearest(self._prizes, at))
        return value if sheltered else value - self._caution * min(danger, self._hit_dice)


def _nearest(routes: list[list[int]], at: int) -> int:
    least = IMPASSABLE
    for route in routes:
        if route[at] < least:
            least = route[at]
    return least if least < IMPASSABLE else 0
