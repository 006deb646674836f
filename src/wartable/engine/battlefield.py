"""The map, the units on it, and the log of what happens to them."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from wartable.engine.board import Board
from wartable.engine.errors import BadInput
from wartable.engine.heroes import LEADING, Hero
from wartable.engine.hexes import NOWHERE
from wartable.engine.lands import Land
from wartable.engine.log import EVERYONE, Event
from wartable.engine.missions.mission import NO_MISSION, NO_PROGRESS
from wartable.engine.names import Named, pick, unknown_name
from wartable.engine.pieces import DEPLOYING, IN_PLAY, NOBODY, Piece, Side

U = TypeVar("U", bound=Piece)
L = TypeVar("L", bound=Land)


class Battlefield(Generic[U, L]):
    """Who stands where. A `State` adds whose turn it is, and what is left to do."""

    __slots__ = (
        "board",
        "heroes",
        "holders",
        "ids",
        "log",
        "mission",
        "occupants",
        "progress",
        "round",
        "sides",
        "teams",
        "units",
    )

    def __init__(
        self,
        board: Board[L],
        sides: tuple[Side, ...],
        teams: tuple[str, ...],
        occupants: list[int] | None = None,
    ) -> None:
        """A copy or a view is given `occupants`, to spare it laying out a large map's."""
        self.board = board
        self.sides = sides
        self.teams = teams
        self.units: list[U] = []
        #: Each unit's index by its id. Replaced and never changed, so that copies can share it.
        self.ids: dict[str, int] = {}
        #: The index of the unit on each hex, or NOBODY. A spare place at the end answers for NOWHERE.
        self.occupants = occupants or [NOBODY] * (len(board.ground) + 1)
        #: The team that holds each objective hex.
        self.holders: dict[int, int] = {}
        #: The people who matter. Replaced and never changed, so that copies can share it.
        self.heroes: tuple[Hero, ...] = ()
        self.mission = NO_MISSION
        self.progress = NO_PROGRESS
        self.round = 0
        #: None where nobody reads it, which skips all narration.
        self.log: list[Event] | None = None

    # Asking.

    def unit(self, id: str) -> U:
        index = self.ids.get(id)
        if index is not None:
            return self.units[index]
        named = Named("unit", self.ids.items())
        if id not in named:
            # A hidden unit with no hex is an enemy's in a view, and must not be suggested.
            known = [
                each for each in self.units if not (each.hidden and each.at == each.off_map_at == NOWHERE)
            ]
            raise unknown_name("unit", id, [each.id for each in known])
        return self.units[named[id]]

    def side_named(self, name: str) -> int:
        names = [side.name for side in self.sides]
        return _place_of("side", name, names)

    def team_named(self, name: str | None) -> int:
        """A team by its own name, or NOBODY for None."""
        return NOBODY if name is None else _place_of("team", name, self.teams)

    def unit_at(self, at: int) -> U | None:
        index = self.occupants[at]
        return None if index == NOBODY else self.units[index]

    def is_empty(self, at: int) -> bool:
        """Whether no unit is on a hex, seen or not."""
        return self.occupants[at] == NOBODY

    def seen_at(self, at: int, team: int) -> U | None:
        """The unit on a hex, unless it is hidden from this team."""
        unit = self.unit_at(at)
        return unit if unit is not None and unit.visible_to(team) else None

    def on_map(self) -> list[U]:
        return [unit for unit in self.units if unit.at != NOWHERE]

    def enemies(self, unit: U) -> list[U]:
        """Those of other teams on the map. In a view, that is only those that can be seen."""
        return [other for other in self.units if other.team != unit.team and other.at != NOWHERE]

    def neighbours(self, at: int) -> list[U]:
        """The units beside a hex, seen or not."""
        occupants, found = self.occupants, []
        for each in self.board.grid.around[at]:
            if occupants[each] != NOBODY:
                found.append(self.units[occupants[each]])
        return found

    def where(self, unit: U) -> int:
        """A unit's hex, which for one that has joined another is that one's."""
        return unit.at

    def may_stand(self, unit: U, at: int) -> bool:
        """Whether a hex's ground will bear a unit."""
        return True

    def sides_in(self) -> set[int]:
        """The sides that still take part. In most rulesets a side does while it has a unit."""
        return {unit.side for unit in self.units if unit.status in IN_PLAY}

    def in_game(self, side: int) -> bool:
        """Whether one side still takes part. To ask of many, use `sides_in`."""
        return side in self.sides_in()

    def teams_left(self) -> list[int]:
        return sorted({self.sides[side].team for side in self.sides_in()})

    # Heroes.

    def hero(self, name: str) -> Hero:
        return Named("hero", [(hero.name, hero) for hero in self.heroes])[name]

    def hero_with(self, unit: U) -> Hero | None:
        """The hero who leads a unit, or who is that unit."""
        for hero in self.heroes:
            if hero.unit == unit.index and hero.status == LEADING:
                return hero
        return None

    def uses_of(self, hero: Hero) -> dict[str, int]:
        """What a hero has left now of whatever has been spent. While they lead a unit, it keeps the count."""
        return hero.uses

    def wants_leader(self, unit: U) -> bool:
        """Whether a hero could take over a unit that is on the map."""
        return False

    def require_ally(self, hero: Hero, side: int) -> None:
        if hero.side != NOBODY and self.sides[hero.side].team != self.sides[side].team:
            own, other = self.sides[hero.side].name, self.sides[side].name
            raise BadInput(f"{hero.name} fights for {own}, and so cannot be with {other}.")

    def set_hero(self, hero: Hero) -> None:
        """Replaces the hero of that name, or adds one."""
        heroes = tuple([hero if each.name == hero.name else each for each in self.heroes])
        self.heroes = heroes if any(each is hero for each in heroes) else (*heroes, hero)

    def move_hero(self, hero: Hero, status: str, unit: U | None) -> None:
        """Gives a hero a status, and a unit if that is LEADING. A ruleset adds what follows for units."""
        moved = hero._replace(status=status, uses=self.uses_of(hero), routed=False)
        if unit is not None:
            moved = moved._replace(unit=unit.index, side=unit.side if hero.side == NOBODY else hero.side)
        self.set_hero(moved)

    # Changing: for steps alone.

    def enlist(self, unit: U) -> None:
        self.units.append(unit)
        self.ids = {**self.ids, unit.id: unit.index}
        if unit.at != NOWHERE:
            self.occupants[unit.at] = unit.index

    def place(self, unit: U, at: int) -> None:
        self.occupants[unit.at] = NOBODY
        self.occupants[at] = unit.index
        unit.at = at

    def remove(self, unit: U, status: str) -> None:
        """Takes a unit out of play. It is the only way out, whatever the cause."""
        self.unit_leaves(unit)
        if unit.at != NOWHERE:
            self.occupants[unit.at] = NOBODY
            unit.off_map_at = unit.at
        if unit.hidden or unit.status == DEPLOYING:
            # All may know that it has gone, but not from where.
            unit.off_map_at = NOWHERE
        unit.at = NOWHERE
        unit.status = status
        unit.hidden = False

    def unit_leaves(self, unit: U) -> None:
        """Ends whatever ties a unit to the others, just before it is removed."""

    def tell(
        self,
        kind: str,
        rule: str,
        text: str,
        *values: object,
        hexes: tuple[int, ...] = (),
        amount: int = 0,
        side: int = NOBODY,
        detail: bool = False,
        audience: int = EVERYONE,
    ) -> None:
        """Logs `text` with its `{}` filled. An event that names a hidden unit is for its team alone."""
        if self.log is None:
            return
        units = [value for value in values if isinstance(value, Piece)]
        if audience == EVERYONE:
            audience = next((unit.team for unit in units if not unit.visible_to(NOBODY)), EVERYONE)
        if side == NOBODY and units:
            side = units[0].side
        ids = tuple(unit.id for unit in units)
        self.log.append(
            Event(kind, text.format(*values), rule, self.round, side, ids, hexes, amount, detail, audience)
        )


AnyBattlefield = Battlefield[Any, Any]


def _place_of(what: str, name: str, names: Sequence[str]) -> int:
    # A snapshot spells every name exactly, and folding them all for each would take long.
    return names.index(name if name in names else pick(what, name, names))
