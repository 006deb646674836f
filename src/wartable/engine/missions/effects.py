"""What events do: the game master's edits, made for groups and places, and skipped where they cannot be."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from wartable.engine.endings import Reason, Verdict
from wartable.engine.errors import WartableError
from wartable.engine.log import GAME_MASTER
from wartable.engine.missions.events import Effect
from wartable.engine.missions.groups import Group
from wartable.engine.missions.places import Place
from wartable.engine.names import fold, fresh_id
from wartable.engine.state import AnyState
from wartable.engine.steps import Step

#: How many free hexes are tried for a unit that an event brings, before it is given up.
_HEXES_TRIED: Final = 200


def _make_first(state: AnyState, event: str, changes: Iterable[Step]) -> None:
    """Makes the first change that can be made. Each is tried on a copy, since it may fail halfway."""
    refusal = ""
    for change in changes:
        try:
            change.run(state.copy())
        except WartableError as error:
            refusal = refusal or str(error)
        else:
            change.run(state)
            return
    _note(state, event, refusal or "There is no free hex.")


def _note(state: AnyState, event: str, why: str) -> None:
    state.tell("note", "events", "Part of “{}” was skipped. {}", event, why, audience=GAME_MASTER)


def _free_hexes(state: AnyState, place: Place, suits: Callable[[int], bool]) -> list[int]:
    """The place's own free hexes, and then the nearest."""
    found = [at for at in place.hexes if state.is_empty(at) and suits(at)][:_HEXES_TRIED]
    for at in state.board.grid.outward(place.hexes[0]):
        if len(found) >= _HEXES_TRIED:
            break
        if at not in place.area and state.is_empty(at) and suits(at):
            found.append(at)
    return found


def _each_at(change: Callable[[str, int], Step], id: str, hexes: list[int]) -> Iterable[Step]:
    for at in hexes:
        yield change(id, at)


@dataclass(frozen=True)
class Once(Effect):
    """An edit that names no unit and no hex."""

    change: Step

    def make(self, state: AnyState, event: str) -> None:
        _make_first(state, event, [self.change])


@dataclass(frozen=True)
class OnUnits(Effect):
    """An edit to each unit of a group."""

    who: Group
    change: Callable[[str], Step]

    def make(self, state: AnyState, event: str) -> None:
        for id in _ids(state, event, self.who):
            _make_first(state, event, [self.change(id)])


@dataclass(frozen=True)
class Moving(Effect):
    """Moves each unit of a group to a place, or as near as there is room."""

    who: Group
    place: Place
    change: Callable[[str, int], Step]

    def make(self, state: AnyState, event: str) -> None:
        for id in _ids(state, event, self.who):
            self._move(state, event, id)

    def _move(self, state: AnyState, event: str, id: str) -> None:
        unit = state.unit(id)
        if state.where(unit) not in self.place.area:
            hexes = _free_hexes(state, self.place, lambda at: state.may_stand(unit, at))
            _make_first(state, event, _each_at(self.change, id, hexes[:1]))


@dataclass(frozen=True)
class Adding(Effect):
    """Adds a unit at a place, or as near as there is room. If its id is taken, it gets a numbered one."""

    id: str
    place: Place
    change: Callable[[str, int], Step]

    def make(self, state: AnyState, event: str) -> None:
        taken = {fold(id) for id in state.ids}
        id = fresh_id(self.id, taken) if fold(self.id) in taken else self.id
        _make_first(state, event, _each_at(self.change, id, _free_hexes(state, self.place, lambda at: True)))


@dataclass(frozen=True)
class OnHexes(Effect):
    """An edit to each hex of a place."""

    place: Place
    change: Callable[[int], Step]

    def make(self, state: AnyState, event: str) -> None:
        for at in self.place.hexes:
            _make_first(state, event, [self.change(at)])


@dataclass(frozen=True)
class Ending(Effect):
    """Ends the battle. `winner` is a team, or NOBODY for a draw."""

    winner: int

    def make(self, state: AnyState, event: str) -> None:
        state.finish(Verdict(self.winner, Reason.EVENT, f"“{event}” ended the battle"))


def _ids(state: AnyState, event: str, who: Group) -> list[str]:
    ids = [unit.id for unit in who.members(state)]
    if not ids:
        _note(state, event, f"No unit of '{', '.join(who.written)}' is in the battle.")
    return ids
