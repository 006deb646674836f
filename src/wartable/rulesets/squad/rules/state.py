"""A fight at one pause, and the questions about it that every rule asks."""

from __future__ import annotations

from wartable.engine.board import Board
from wartable.engine.errors import BadInput
from wartable.engine.fates import Fates
from wartable.engine.heroes import LEADING, Hero
from wartable.engine.hexes import NOWHERE
from wartable.engine.moves import Mover
from wartable.engine.names import slug
from wartable.engine.objectives import ClaimObjectives, claim_objectives
from wartable.engine.pieces import ACTIVE, IN_PLAY, JOINED, NOBODY, WITHDRAWN, Side
from wartable.engine.state import State
from wartable.engine.steps import Step
from wartable.engine.verbs import Verb, Verbs
from wartable.rulesets.squad.rules import orders, turn
from wartable.rulesets.squad.rules.arming import usable
from wartable.rulesets.squad.rules.ground import BLOCKED, passable, shot
from wartable.rulesets.squad.rules.house import HouseRules
from wartable.rulesets.squad.rules.movement import SquadMover
from wartable.rulesets.squad.rules.terrain import Terrain
from wartable.rulesets.squad.rules.unit import Unit


class Skirmish(State[Unit, Terrain]):
    """A `squad` game at one pause. Nothing in it is secret, so every team's view is the whole."""

    __slots__ = ("fixed_order", "in_hand", "rules")

    def __init__(
        self,
        board: Board[Terrain],
        sides: tuple[Side, ...],
        teams: tuple[str, ...],
        rules: HouseRules,
        fixed_order: bool,
    ) -> None:
        super().__init__(board, sides, teams)
        self.rules = rules
        #: The scenario gives the order of play, so it is never rolled.
        self.fixed_order = fixed_order
        #: The unit that has moved and may still attack.
        self.in_hand: int | None = None

    def copy(self) -> Skirmish:
        twin = Skirmish(self.board, self.sides, self.teams, self.rules, self.fixed_order)
        self.copy_to(twin)
        twin.units = [unit.copy() for unit in self.units]
        twin.in_hand = self.in_hand
        return twin

    # Orders.

    def verbs(self) -> Verbs:
        return orders.VERBS

    def mover(self, unit: Unit) -> Mover:
        return SquadMover(self, unit)

    def may_stand(self, unit: Unit, at: int) -> bool:
        return passable(self.board, at)

    def require_able(self, unit: Unit, verb: Verb) -> None:
        orders.require_unspent(self, unit, verb.name)
        super().require_able(unit, verb)
        orders.require_ready(self, unit, verb.name)

    def activate(self, unit: Unit, verb: Verb, step: Step) -> Step:
        return orders.activation(unit, verb.name, step)

    # The round, in which the sides take turns to activate one unit each.

    def begin(self) -> None:
        for hero in self.heroes:
            if hero.lost and hero.unit != NOBODY:
                self.remove(self.units[hero.unit], WITHDRAWN)
        super().begin()

    def round_begins(self) -> None:
        for unit in self.units:
            unit.acted = unit.attacked = unit.shifted = False
        turn.bring_arrivals(self)
        claim_objectives(self)

    def rolls_initiative(self) -> bool:
        return not self.fixed_order

    def next_side(self, place: int) -> int:
        for side in (*self.initiative[place:], *self.initiative[:place]):
            if self.can_act(side):
                return side
        return NOBODY

    def can_act(self, side: int) -> bool:
        return bool(self.ready(side))

    def turn_begins(self) -> None:
        """A turn is too short to announce."""

    def activation_ends(self) -> None:
        self.in_hand = None

    def settle(self) -> None:
        self.stack.insert(0, turn.Resume())

    def follow_up(self) -> None:
        self.push(ClaimObjectives())

    def last_round(self) -> int:
        return self.rules.rounds

    # Who is with whom.

    def band(self, unit: Unit) -> list[Unit]:
        """A unit and the heroes who have joined it."""
        return [unit, *[self.units[index] for index in unit.heroes]] if unit.heroes else [unit]

    def host_of(self, unit: Unit) -> Unit:
        """The unit that it has joined, or else itself."""
        return unit if unit.host == NOBODY else self.units[unit.host]

    def where(self, unit: Unit) -> int:
        return self.host_of(unit).at

    def attach(self, hero: Unit, host: Unit) -> None:
        self.detach(hero)
        hero.status, hero.host = JOINED, host.index
        host.heroes += (hero.index,)

    def detach(self, unit: Unit) -> None:
        """Lifts it alone off the map. The first of its heroes takes its place, with the others."""
        at = unit.at
        if unit.host != NOBODY:
            host = self.units[unit.host]
            host.heroes = tuple(index for index in host.heroes if index != unit.index)
        elif self.occupants[at] == unit.index:
            self.occupants[at] = NOBODY
        heroes = self.band(unit)[1:]
        unit.at, unit.host, unit.heroes, unit.inside = NOWHERE, NOBODY, (), None
        if heroes:
            heir = heroes[0]
            heir.heroes = tuple(each.index for each in heroes[1:])
            for each in heroes:
                each.host = heir.index
            heir.host, heir.acted = NOBODY, unit.acted
            self.place(heir, at)
            self.tell("heir", "heroes", "{} fought on at {}.", heir, self.board.grid.names[at], hexes=(at,))

    def place(self, unit: Unit, at: int) -> None:
        if unit.host != NOBODY:
            self.detach(unit)
        super().place(unit, at)
        unit.status = ACTIVE

    def unit_leaves(self, unit: Unit) -> None:
        if self.where(unit) != NOWHERE:
            unit.off_map_at = self.where(unit)
        self.detach(unit)
        if self.hero_with(unit) is not None:
            self.push(Fates(self.rules.fate_dc))

    # Heroes who are people.

    def uses_of(self, hero: Hero) -> dict[str, int]:
        if hero.status != LEADING:
            return hero.uses
        unit = self.units[hero.unit]
        spent = {
            each.name: unit.uses_left(each) or 0 for each in unit.kind.attacks if unit.used.get(each.word)
        }
        return {
            name: left for name, left in hero.uses.items() if slug(name) not in unit.kind.full_uses()
        } | spent

    def move_hero(self, hero: Hero, status: str, unit: Unit | None) -> None:
        if unit is not None and unit.index != hero.unit:
            raise BadInput(f"{hero.name} fights in person. To bring them back, add them as a unit.")
        super().move_hero(hero, status, unit)
        if unit is None and hero.unit != NOBODY and self.units[hero.unit].status in IN_PLAY:
            self.remove(self.units[hero.unit], WITHDRAWN)

    # Who can do what.

    def acts_alone(self, unit: Unit) -> bool:
        """A hero in another side's unit still gives its own side a turn, in which it might leave."""
        return unit.at != NOWHERE or (unit.host != NOBODY and self.units[unit.host].side != unit.side)

    def ready(self, side: int) -> list[Unit]:
        """The side's units that have yet to be activated this round."""
        return [unit for unit in self.units if unit.side == side and not unit.acted and self.acts_alone(unit)]

    def targets(self, unit: Unit, at: int = NOWHERE) -> list[Unit]:
        """The enemies that it could attack from a hex, or from where it is."""
        at = self.where(unit) if at == NOWHERE else at
        return self.in_range(at, self.longest_range(unit), self.enemies(unit))

    def longest_range(self, unit: Unit) -> int:
        """Of the attacks that its band can make now."""
        return max([attack.range for each in self.band(unit) for attack in usable(each, 1)], default=0)

    def in_range(self, at: int, longest: int, enemies: list[Unit]) -> list[Unit]:
        """Those of some enemies that an attack of some range could reach from a hex."""
        board = self.board
        return [
            enemy
            for enemy in enemies
            if board.grid.distance(at, enemy.at) <= longest and shot(board, at, enemy.at).line != BLOCKED
        ]
