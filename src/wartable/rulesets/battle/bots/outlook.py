"""The field as one unit finds it when it is about to be activated."""

from functools import lru_cache
from typing import Final

from wartable.engine.board import Ground
from wartable.engine.hexes import NOWHERE, hexes_within
from wartable.engine.missions.duties import duty_of, has_duties
from wartable.engine.orders import Order
from wartable.engine.paths import IMPASSABLE, MoveCosts, Reach
from wartable.engine.pieces import NOBODY
from wartable.rulesets.battle.bots.estimates import Estimates
from wartable.rulesets.battle.bots.guards import needs_guard
from wartable.rulesets.battle.bots.quarters import beyond_the_walls, kept_for_the_ram
from wartable.rulesets.battle.bots.routes import move_along, reach_of, rows_near
from wartable.rulesets.battle.rules.actions import NO_FORMATION
from wartable.rulesets.battle.rules.kit import Kit, Loadout
from wartable.rulesets.battle.rules.movement import move_costs
from wartable.rulesets.battle.rules.pools import Posture, posture_of
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.traits.berserker import Berserker
from wartable.rulesets.battle.rules.traits.flying import Flying
from wartable.rulesets.battle.rules.traits.healer import Healer
from wartable.rulesets.battle.rules.traits.powers import Power
from wartable.rulesets.battle.rules.traits.resourceful import Resourceful
from wartable.rulesets.battle.rules.traits.teleport import Teleport
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.works import NOTHING

#: By this round the bot has lost all patience, so that two of them never stare at each other for long.
_LAST_CAREFUL_ROUND: Final = 9.0
#: Enemies that strike from further away than this are not guarded against.
_LONGEST_THREAT: Final = 7


class Plan:
    """One activation: a formation, a move, and an action with its target. Weighing it may change it."""

    __slots__ = ("formation", "path", "place", "score", "target", "verb", "words")

    def __init__(
        self,
        score: float,
        formation: str,
        path: tuple[int, ...] = (),
        verb: str = "",
        target: Unit | None = None,
        words: tuple[str, ...] = (),
        place: int = NOWHERE,
    ) -> None:
        self.score = score
        self.formation = formation
        self.path = path
        self.verb = verb
        self.target = target
        #: What follows the verb, if that is not its target.
        self.words = words
        #: The hex that its action is aimed at, in place of a unit.
        self.place = place


class Foe:
    """An enemy near enough to matter."""

    __slots__ = ("distance", "posture", "spot", "strikes_at", "unit")

    def __init__(self, unit: Unit, posture: Posture, spot: int, distance: int) -> None:
        self.unit = unit
        self.posture = posture
        #: Its hex, as `Grid.spots` has it.
        self.spot = spot
        self.distance = distance
        #: From how far it could come to blows in its next activation.
        self.strikes_at = 0 if unit.engaged or not unit.strikes else posture.kind.speed + 1


@lru_cache(maxsize=1024)
def is_gifted(loadout: Loadout) -> bool:
    """Whether a unit has traits that take orders, and so has something to decide even in melee."""
    active = (Berserker, Flying, Healer, Power, Resourceful, Teleport)
    return any(trait.dormant or isinstance(trait, active) for trait in loadout.traits)


def _caution(round: int, rounds: int) -> float:
    careful = rounds / 2 if rounds < 2 * _LAST_CAREFUL_ROUND else _LAST_CAREFUL_ROUND
    return 1 - round / careful if round < careful else 0.0


class Outlook:
    """The enemies that matter to one unit, and the questions that its plans ask about the field."""

    __slots__ = (
        "caution",
        "duty",
        "estimates",
        "foes",
        "gifted",
        "grid",
        "guards",
        "kind",
        "morale",
        "nearest",
        "nearest_distance",
        "outside",
        "shunned",
        "threats",
        "unit",
        "view",
    )

    def __init__(self, view: Battle, unit: Unit, estimates: Estimates) -> None:
        self.view = view
        self.unit = unit
        self.grid = view.board.grid
        self.kind = kind = unit.profile.kind
        #: As it would be away from whatever frightens it now.
        self.morale = unit.morale
        if unit.marks.owed:
            self.morale = min(unit.morale + unit.marks.owed, unit.profile.starting_morale)
        self.estimates = estimates
        self.gifted = is_gifted(unit.profile.loadout)
        #: How much danger weighs against progress, from 1 down to 0.
        self.caution = _caution(view.round, view.rules.rounds)
        # An engine's part in any goal is to break the wall, unless it has been told otherwise.
        engine = unit.kit.breaches and view.works.walled and unit.index not in view.progress.stances
        self.duty = duty_of(view, unit) if has_duties(view) and not engine else None
        #: It stands on an objective that it must not leave.
        self.guards = unit.at in view.holders and not self.duty and needs_guard(view, unit.team, unit.at)
        #: Where the besiegers are, if it is of a garrison, and the hexes that it must not stop on.
        self.outside = self.shunned = NOTHING
        if view.works.walled:
            self._mind_the_walls()
        self.foes: list[Foe] = []
        #: Those of them that are free to come at it.
        self.threats: list[Foe] = []
        self.nearest: Unit | None = None
        self.nearest_distance = IMPASSABLE
        if not self._look(kind.speed + max(kind.range, _LONGEST_THREAT)):
            self._look(self.grid.height)

    def _mind_the_walls(self) -> None:
        view, unit, duty = self.view, self.unit, self.duty
        self.outside = beyond_the_walls(view, unit)
        shunned = self.outside or kept_for_the_ram(view, unit)
        # It may have been told where to be, though that be outside.
        sent = unit.index in view.progress.stances and duty and duty.hexes and shunned.issuperset(duty.hexes)
        self.shunned = NOTHING if sent else shunned

    def _look(self, rows: int) -> bool:
        """Takes note of the enemies within about so many rows, and says whether there were any."""
        view, unit, grid = self.view, self.unit, self.grid
        team, speed, reach = unit.team, self.kind.speed, self.kind.range
        spots, apart, here = grid.spots, grid.apart, grid.spots[unit.at]
        first, last = rows_near(grid, unit.at, rows)
        for enemy in view.units:
            if enemy.team == team or (at := enemy.at) < first or at > last:
                continue
            distance = apart[here - spots[at]]
            if distance < self.nearest_distance:
                self.nearest, self.nearest_distance = enemy, distance
            gap = distance - speed
            if gap > reach:
                other = enemy.profile.kind
                if enemy.engaged or (gap > other.range and gap > other.speed + 1):
                    continue
            foe = Foe(enemy, view.posture(enemy), spots[at], distance)
            self.foes.append(foe)
            if foe.strikes_at:
                self.threats.append(foe)
        return self.nearest is not None

    def kit(self, formation: str) -> Kit:
        view, unit = self.view, self.unit
        return view.working(unit) if formation == unit.formation else view.working_in(unit, formation)

    def posture(self, kit: Kit, ground: Ground[Terrain] | None) -> Posture:
        """Its posture as it would be away from whatever frightens it now."""
        return posture_of(self.kind, kit, self.morale, ground, ())

    def posture_at(self, kit: Kit, at: int) -> Posture:
        """The same on a hex, or over it if it flies."""
        ground = None if kit.flies else self.view.ground_for(self.unit.team, at)
        return posture_of(self.kind, kit, self.morale, ground, ())

    def move_costs(self, kit: Kit) -> MoveCosts:
        return move_costs(self.view, self.unit, kit)

    def budget(self, kit: Kit) -> int:
        return 0 if self.unit.sunk or self.guards else kit.speed(self.kind.speed) + self.unit.bank

    def reach(self, kit: Kit) -> Reach:
        costs, budget = move_costs(self.view, self.unit, kit), self.budget(kit)
        within = reach_of(costs, self.unit.at, budget, ())
        if self.nearest_distance < budget and not kit.flies:
            # An enemy at the very end of its reach bars the way to nothing.
            barred = [
                at
                for foe in self.foes
                if (at := foe.unit.at) in within.costs and within.costs[at] + costs.leave[at] <= budget
            ]
            if barred:
                return reach_of(costs, self.unit.at, budget, tuple(barred))
        return within

    def is_free(self, at: int) -> bool:
        if self.shunned and at in self.shunned and at not in self.view.holders:
            return False
        return self.view.occupants[at] == NOBODY or at == self.unit.at

    def danger(self, at: int, posture: Posture) -> float:
        """What the unit stands to lose on a hex, beyond what it would deal, if enemies come at it."""
        apart, here = self.grid.apart, self.grid.spots[at]
        dealing = taking = 0.0
        for foe in self.threats:
            if apart[here - foe.spot] <= foe.strikes_at:
                dealt, taken = self.estimates.melee(posture, foe.posture)
                # Not every enemy that could come will pick this unit.
                taking = taking + 0.3 * taken if taking > taken else taken + 0.3 * taking
                dealing = dealing if dealing > dealt else dealt
        danger = taking - 0.7 * dealing
        return danger if danger > 0 else 0.0

    def threats_to(self, at: int) -> list[Foe]:
        """The enemies that could come to blows with it on a hex."""
        apart, here, found = self.grid.apart, self.grid.spots[at], []
        for foe in self.threats:
            if apart[here - foe.spot] <= foe.strikes_at:
                found.append(foe)
        return found

    def friends_near(self, at: int, within: int, enough: int) -> int:
        """It stops counting when it has found enough."""
        unit, units, occupants, friends = self.unit, self.view.units, self.view.occupants, 0
        for each in hexes_within(self.grid, at, within):
            if occupants[each] != NOBODY and each != unit.at and units[occupants[each]].team == unit.team:
                friends += 1
                if friends == enough:
                    break
        return friends

    def opening_orders(self, plan: Plan) -> list[Order]:
        unit = self.unit
        orders = []
        if plan.formation != unit.formation:
            orders.append(Order(unit.id, "formation", (plan.formation or NO_FORMATION,)))
        if plan.path:
            orders.append(move_along(self.view, unit, plan.path))
        return orders
