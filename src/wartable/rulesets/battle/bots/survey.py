"""How good each hex is for one unit to end on, given the friends and enemies near it."""

from math import exp
from typing import Final

from wartable.engine.hexes import NOWHERE
from wartable.engine.paths import IMPASSABLE
from wartable.engine.pieces import NOBODY
from wartable.rulesets.battle.bots.attacks import DRAWN_OFF
from wartable.rulesets.battle.bots.marches import objective_for
from wartable.rulesets.battle.bots.outlook import Outlook
from wartable.rulesets.battle.bots.routes import way_to
from wartable.rulesets.battle.bots.threats import Exchange, Fighter, Threat, best_facing, exchange
from wartable.rulesets.battle.bots.weights import PERIL, SPOT, Peril, Spot, weighed
from wartable.rulesets.battle.bots.worth import prize, shooting, worth_of
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.pools import Posture
from wartable.rulesets.battle.rules.traits.blaster import Blaster
from wartable.rulesets.battle.rules.unit import Unit

#: Of friends, and of enemies. It keeps a large battle as cheap as a small one.
_MOST_UNITS: Final = 12


def enemies_near(outlook: Outlook) -> list[Unit]:
    """Those that could strike it after its move, or that it could strike after two. Nearest first."""
    view, unit, kind = outlook.view, outlook.unit, outlook.kind
    near = []
    for enemy in view.enemies(unit):
        other, gap = enemy.profile.kind, view.board.grid.distance(unit.at, enemy.at)
        if gap <= kind.speed + max(other.speed + other.range, kind.speed + kind.range):
            near.append((gap, enemy.index))
    return [view.units[index] for _, index in sorted(near)[:_MOST_UNITS]]


def fleetness(speed: int) -> float:
    return (speed - 2) / 4


class _Site:
    """What holds of a hex in any formation."""

    __slots__ = ("help", "near", "score")

    def __init__(self, score: float, help: float, near: list[tuple[int, int, int]]) -> None:
        self.score = score
        self.help = help
        #: The threats that matter there: each one's number, its distance and the directions it can come from.
        self.near = near


class Survey:
    """The fight round one unit. It needs at least one enemy, and takes the first for the nearest."""

    def __init__(self, outlook: Outlook, enemies: list[Unit]) -> None:
        view, unit = outlook.view, outlook.unit
        self.outlook = outlook
        self.grid = view.board.grid
        #: The melee phase comes before any enemy's turn.
        self.last = view.sides[view.initiative[-1]].team == unit.team
        others = [
            (self.grid.distance(unit.at, other.at), other.index)
            for other in view.units
            if other.team == unit.team and other.at != NOWHERE and other is not unit
        ]
        self.friends = [Fighter(view, view.units[index]) for _, index in sorted(others)[:_MOST_UNITS]]
        self.threats = [Threat(view, each, self.friends, outlook.estimates, self.last) for each in enemies]
        self.worth = worth_of(view.rules, unit)
        self.prize = prize(view.rules, unit)
        self.shoots = shooting(outlook.kind)
        blaster = view.working(unit).find(Blaster)
        self.blasts = blaster is not None and unit.uses_left(blaster) != 0
        ours = [unit, *[friend.unit for friend in self.friends]]
        fire = sum([shooting(each.profile.kind) for each in ours], 0.0)
        return_fire = sum([shooting(each.profile.kind) for each in enemies], 0.0)
        self.outshot = (return_fire - fire) / (return_fire + fire + 1)
        strength = sum([worth_of(view.rules, each) for each in ours], 0.0)
        against = sum([worth_of(view.rules, each) for each in enemies], 0.0)
        self.lead = (strength - against) / (strength + against)
        self.lateness = min(view.round / view.last_round(), 1.0)
        self._costs = costs = outlook.move_costs(outlook.kit(""))
        objective = objective_for(outlook)
        self._to_enemy = way_to(costs, unit.at, enemies[0].at)
        self._to_objective = None if objective == NOWHERE else way_to(costs, unit.at, objective)
        self._sites: dict[int, _Site] = {}
        self._exchanges: dict[Posture, list[Exchange]] = {}

    def exchanges(self, own: Posture) -> list[Exchange]:
        """With each threat in turn."""
        found = self._exchanges.get(own)
        if found is None:
            estimates = self.outlook.estimates
            found = [exchange(estimates, own, each.posture, self.prize, each.prize) for each in self.threats]
            self._exchanges[own] = found
        return found

    def standing(self, kit: Kit, at: int, pinned: int = NOBODY) -> tuple[float, int]:
        """The score for ending on a hex, and how to face there. `pinned` numbers a threat that it engages."""
        site, exchanges = self._site(at), self.exchanges(self.outlook.posture_at(kit, at))
        speed, engaged = self.outlook.kind.speed, pinned != NOBODY
        taken = dealt = worst = lure = shot = drawn = charged = opening = 0.0
        flanks = []
        for index, gap, ways in site.near:
            if index == pinned:
                continue
            threat, blows = self.threats[index], exchanges[index]
            free = threat.free
            if gap <= speed + 1 and not engaged:
                share = DRAWN_OFF if threat.unit.engaged else 1.0
                opening = max(opening, blows.dealt - blows.taken * share)
            if ways and free:
                taken += free * blows.taken
                worst = max(worst, free * blows.taken)
                dealt += free * blows.dealt
                gain = blows.taken + blows.charged if engaged else blows.tempting
                lure += free * max(gain - threat.elsewhere, 0.0)
                charged += free * blows.charged if gap > 1 else 0.0
                flanks.append((ways, free * blows.flanked))
            if gap <= threat.shoots_to:
                shot += free * blows.shot
                drawn += free * max(blows.shot - threat.elsewhere, 0.0)
        facing, flanked = best_facing(flanks)
        loss = self.worth * (1 - exp(-(taken + flanked + charged + shot) / self.worth))
        peril = Peril(
            blows=taken,
            worst_blow=worst,
            blows_back=dealt,
            lure=lure,
            flanked=flanked,
            charged=charged,
            shot=shot,
            draws_fire=drawn,
            loss=loss,
            loss_shooting=loss * self.shoots,
            loss_late=loss * self.lateness,
            loss_helped=loss * site.help,
            loss_fast=loss * fleetness(speed),
            loss_shaken=loss if self.outlook.unit.morale == 1 else 0.0,
            worst_last=worst if self.last else 0.0,
            worst_engaged=worst if engaged else 0.0,
            worst_shooting=worst * self.shoots,
            opening=opening * (1 - self.shoots),
            in_reach=1.0 if flanks else 0.0,
            worst_blasting=worst if self.blasts else 0.0,
            loss_ahead=loss * self.lead,
        )
        return site.score + weighed(peril, PERIL), facing

    def _site(self, at: int) -> _Site:
        site = self._sites.get(at)
        if site is None:
            spot = self._spot(at)
            site = self._sites[at] = _Site(weighed(spot, SPOT), spot.help, self._threats_at(at))
        return site

    def _threats_at(self, at: int) -> list[tuple[int, int, int]]:
        view, unit, grid = self.outlook.view, self.outlook.unit, self.grid
        vacant = 0
        for way, beside in enumerate(grid.toward[at]):
            if beside == unit.at or view.is_empty(beside):
                vacant |= 1 << way
        near = []
        for index, threat in enumerate(self.threats):
            gap = grid.distance(at, threat.unit.at)
            ways = threat.approaches.get(at, 0) & vacant
            if gap == 1:
                ways |= 1 << grid.direction(at, threat.unit.at)
            if ways or gap <= threat.shoots_to or gap <= self.outlook.kind.speed + 1:
                near.append((index, gap, ways))
        return near

    def _spot(self, at: int) -> Spot:
        view, unit, kind, grid = self.outlook.view, self.outlook.unit, self.outlook.kind, self.grid
        nearest, afraid, frightens = IMPASSABLE, 0.0, 0.0
        for threat in self.threats:
            gap = grid.distance(at, threat.unit.at)
            nearest = min(nearest, gap)
            if gap == 1:
                afraid = _fright(unit) if threat.posture.kit.radiates else afraid
                frightens += _fright(threat.unit) if unit.kit.radiates else 0.0
        helpers, neighbours, gaps = 0, 0, []
        for friend in self.friends:
            gap = grid.distance(at, friend.unit.at)
            neighbours += gap == 1
            if not friend.unit.engaged:
                helpers += gap <= friend.posture.kind.speed + 1
                gaps.append(min(gap, 8))
        advance = _progress(self._to_enemy(unit.at) - self._to_enemy(at))
        left = self._to_objective
        claim = 0.0 if left is None else _progress(left(unit.at) - left(at))
        return Spot(
            advance=advance * (1 - self.shoots),
            advance_shooting=advance * self.shoots,
            advance_late=advance * self.lateness,
            advance_outshot=advance * self.outshot,
            advance_ahead=advance * self.lead,
            advance_fast=advance * fleetness(kind.speed),
            claim=claim,
            claim_late=claim * self.lateness,
            takes_objective=float(view.holders.get(at, unit.team) != unit.team),
            help=min(helpers, 3) / 3,
            loneliness=min(gaps, default=0) / 4,
            neighbours=neighbours / 2,
            afraid=afraid,
            frightens=frightens,
            rough=(self._costs.leave[at] - 1) / 2,
            stuck=float(self._costs.leave[at] > kind.speed),
            room=min(nearest, kind.range + 1) / 4 * self.shoots,
            can_shoot_next=self.shoots if nearest <= kind.range + kind.speed else 0.0,
            on_edge=float(grid.on_edge(at)),
        )


def _fright(unit: Unit) -> float:
    return 1.0 if unit.morale == 1 else 0.2


def _progress(speed: int) -> float:
    return max(min(speed, 6), -6) / 2
