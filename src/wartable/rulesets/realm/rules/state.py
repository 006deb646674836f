"""A war at one pause, and the questions about it that every rule asks."""

from __future__ import annotations

from dataclasses import dataclass

from wartable.engine.board import Board
from wartable.engine.endings import Verdict, last_team
from wartable.engine.errors import BadInput
from wartable.engine.moves import Mover
from wartable.engine.names import Named
from wartable.engine.objectives import claim_objectives, objectives_held
from wartable.engine.pieces import IN_PLAY, Side
from wartable.engine.state import State
from wartable.engine.verbs import Verb, Verbs
from wartable.rulesets.realm.rules import orders, turn
from wartable.rulesets.realm.rules.house import HouseRules
from wartable.rulesets.realm.rules.movement import RealmMover
from wartable.rulesets.realm.rules.roster import STRONGHOLD, Building, Holding, Kind
from wartable.rulesets.realm.rules.terrain import Terrain, bars_building, bars_entry
from wartable.rulesets.realm.rules.unit import READY, Unit


@dataclass(frozen=True, eq=False)
class Setup:
    """What the scenario fixes for the whole war."""

    rules: HouseRules
    kinds: Named[Kind]
    buildings: Named[Building]
    #: Each side's race, and the kinds of unit that it may recruit. Both are empty for a side with none.
    races: tuple[str, ...]
    rosters: tuple[tuple[Kind, ...], ...]
    #: False where the scenario gives the order of play.
    rolls_initiative: bool
    #: The sides that the scenario gives no stronghold.
    landless: tuple[int, ...]


class Realm(State[Unit, Terrain]):
    """A `realm` game at one pause. Nothing on its map is secret."""

    __slots__ = ("fallen", "holdings", "orders_left", "points", "rules", "setup", "spawned")

    def __init__(
        self, board: Board[Terrain], sides: tuple[Side, ...], teams: tuple[str, ...], setup: Setup
    ) -> None:
        super().__init__(board, sides, teams)
        self.setup = setup
        self.rules = setup.rules
        self.zoom = setup.rules.zoom
        #: The buildings on each hex that has any, in the order of the hexes. Replaced and never changed.
        self.holdings: dict[int, Holding] = {}
        self.points = [0] * len(sides)
        #: The sides that are out of the game.
        self.fallen: tuple[int, ...] = ()
        self.orders_left = 0
        #: Whether the side whose turn it is has raised a unit from the land in it.
        self.spawned = False

    def copy(self) -> Realm:
        twin = Realm(self.board, self.sides, self.teams, self.setup)
        self.copy_to(twin)
        twin.units = [unit.copy() for unit in self.units]
        twin.holdings = self.holdings
        twin.points = self.points.copy()
        twin.fallen = self.fallen
        twin.orders_left = self.orders_left
        twin.spawned = self.spawned
        return twin

    def in_sight(self, team: int) -> Realm:
        """What is in an army is its team's secret, since some of it may lie in ambush in a battle."""
        secret = [unit.index for unit in self.units if unit.army and unit.team != team]
        view = self.copy() if secret else self
        for index in secret:
            view.units[index].army = view.units[index].mustered_at = None
        return view

    def wants_leader(self, unit: Unit) -> bool:
        """Any number of heroes can travel with an army."""
        return True

    # Orders.

    def verbs(self) -> Verbs:
        return orders.VERBS

    def mover(self, unit: Unit) -> Mover:
        return RealmMover(self, unit)

    def may_stand(self, unit: Unit, at: int) -> bool:
        return not bars_entry(unit.kind, self.board.ground[at])

    def require_able(self, unit: Unit, verb: Verb) -> None:
        super().require_able(unit, verb)
        orders.require_ready(self, unit, verb.name)

    # The round.

    def round_begins(self) -> None:
        claim_objectives(self)

    def rolls_initiative(self) -> bool:
        return self.setup.rolls_initiative

    def turn_begins(self) -> None:
        turn.begin_turn(self)

    def activation_ends(self) -> None:
        # Its last unit has marched off.
        if self.setup.landless and not self.in_game(self.turn):
            self.settle()

    def turn_ends(self) -> None:
        self.orders_left = 0
        for unit in self.units:
            unit.readiness = READY

    def settle(self) -> None:
        self.stack.insert(0, turn.Settle())

    def follow_up(self) -> None:
        self.push(turn.Settle())

    def may_deploy(self, unit: Unit, at: int) -> bool:
        return self.may_stand(unit, at) and not self.is_foreign(at, unit.team)

    def reshaped(self, at: int) -> None:
        for building in self.holdings[at].buildings if at in self.holdings else ():
            land = bars_building(building, self.board.ground[at])
            if land is not None:
                place = self.board.grid.names[at]
                raise BadInput(
                    f"The {building.name} at {place} cannot stand in {land.name}. Remove it first."
                )

    # A side is in the game while it holds a stronghold, with or without units. A landless one needs either.

    def sides_in(self) -> set[int]:
        return {side for side in range(len(self.sides)) if self.in_game(side)}

    def in_game(self, side: int) -> bool:
        if side in self.fallen:
            return False
        if side not in self.setup.landless:
            return True
        for unit in self.units:
            if unit.side == side and unit.status in IN_PLAY:
                return True
        return bool(self.seats(side))

    def is_seatless(self, side: int) -> bool:
        """Whether a side is about to fall, for want of a stronghold."""
        return side not in self.fallen and side not in self.setup.landless and not self.seats(side)

    def can_act(self, side: int) -> bool:
        return self.in_game(side)

    def sides_out(self) -> list[int]:
        spent = [side for side in self.setup.landless if side not in self.fallen and not self.in_game(side)]
        return [*self.fallen, *spent]

    def concede(self, side: int) -> None:
        super().concede(side)
        self.fallen += (side,)

    def verdict(self) -> Verdict | None:
        landless = self.setup.landless
        if (self.fallen or landless) and len(teams := self.teams_left()) < 2:
            return last_team(teams, "is left" if landless else "holds a stronghold")
        return None

    def last_round(self) -> int:
        return self.rules.rounds

    def standing(self, team: int) -> dict[str, int]:
        own = [
            held
            for held in self.holdings.values()
            if self.sides[held.side].team == team and self.in_game(held.side)
        ]
        return {
            "strongholds": sum([held.is_seat for held in own]),
            "objectives": objectives_held(self, team),
            "buildings": sum([len(held.buildings) for held in own]),
        }

    # Questions.

    def is_foreign(self, at: int, team: int) -> bool:
        """Whether a hex has buildings that a team would capture: an enemy's, or a fallen side's."""
        holding = self.holdings.get(at)
        return holding is not None and (self.sides[holding.side].team != team or holding.side in self.fallen)

    def buildings_of(self, side: int) -> list[Building]:
        return [each for held in self.holdings.values() if held.side == side for each in held.buildings]

    def income(self, side: int) -> int:
        return sum([building.income for building in self.buildings_of(side)])

    def has_economy(self, side: int) -> bool:
        return side not in self.setup.landless or bool(self.points[side] or self.income(side))

    def seats(self, side: int) -> list[int]:
        """The hexes of a side's strongholds."""
        return [at for at, held in self.holdings.items() if held.is_seat and held.side == side]

    def is_besieged(self, at: int) -> bool:
        """Whether an enemy stops the buildings on a hex from recruiting and healing."""
        team = self.sides[self.holdings[at].side].team
        return self.rules.siege and any(unit.team != team for unit in self.neighbours(at))

    # Changes that several rules make.

    def hold(self, at: int, side: int, buildings: tuple[Building, ...]) -> None:
        """Sets a hex's buildings. In the order of the hexes, a restored game reads as this one does."""
        is_seat = any(each.name == STRONGHOLD for each in buildings)
        holdings = self.holdings | {at: Holding(side, buildings, is_seat)}
        self.holdings = {each: holdings[each] for each in sorted(holdings) if holdings[each].buildings}
