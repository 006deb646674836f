"""Moving a unit, and a hero's joining and leaving."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wartable.engine.errors import IllegalOrder
from wartable.engine.hexes import NOWHERE
from wartable.engine.moves import Mover, Walk
from wartable.engine.orders import Words
from wartable.engine.paths import Path, Reach
from wartable.engine.pieces import Piece
from wartable.engine.steps import Step
from wartable.rulesets.squad.rules.ground import move_costs, passable
from wartable.rulesets.squad.rules.unit import Unit, speed_of

if TYPE_CHECKING:
    from wartable.rulesets.squad.rules.state import Skirmish


class SquadMover(Mover):
    """A unit passes through nobody, stops beside an enemy, and can always take one step."""

    def __init__(self, state: Skirmish, unit: Unit) -> None:
        super().__init__(state, unit, move_costs(state.board), speed_of(state.band(unit)))
        self.state = state
        self.unit = unit

    def blocked_by(self, other: Piece) -> bool:
        return True

    def barred(self) -> Container[int]:
        return {unit.at for unit in self.state.units}

    def halts(self) -> Container[int]:
        state = self.state
        if not state.rules.stop_at_enemies:
            return ()
        around = state.board.grid.around
        return {at for enemy in state.enemies(self.unit) for at in around[enemy.at]}

    def affords(self, path: Path, cost: int) -> bool:
        return cost <= self.speed or len(path) == 1

    def reach(self) -> Reach:
        within = super().reach()
        for at in free_around(self.state, self.unit.at):
            within.add_step(self.unit.at, at, self.costs.enter[at])
        return within


def free_around(state: Skirmish, at: int) -> list[int]:
    board = state.board
    return [each for each in board.grid.around[at] if state.is_empty(each) and passable(board, each)]


def _require_room(state: Skirmish, at: int) -> None:
    name = state.board.grid.names[at]
    if not passable(state.board, at):
        raise IllegalOrder(f"Nobody can enter {name}, which is {state.board.ground[at].name}.", "moving")
    if not state.is_empty(at):
        raise IllegalOrder(f"{name} is taken by {state.unit_at(at)}.", "moving")


def plan_move(state: Skirmish, unit: Unit, hexes: Path) -> Step:
    if unit.at == NOWHERE:
        host = state.units[unit.host]
        raise IllegalOrder(f"{unit} moves with {host}, or can leave it for an adjacent hex.", "heroes")
    return Walk(unit.index, SquadMover(state, unit).path(hexes))


def _require_free_hero(unit: Unit, verb: str) -> None:
    if not unit.kind.hero:
        raise IllegalOrder(f"Only a hero can {verb} a unit.", "heroes")
    if unit.shifted:
        raise IllegalOrder(f"{unit} has already joined or left a unit this round.", "heroes")


def plan_join(state: Skirmish, hero: Unit, words: Words) -> Step:
    _require_free_hero(hero, "join")
    host = state.host_of(state.unit(words[0]))
    if host.team != hero.team:
        raise IllegalOrder(f"{hero} can join only an ally.", "heroes")
    if host.at not in state.board.grid.around[state.where(hero)]:
        raise IllegalOrder(f"{hero} must be in a hex next to {host} to join it.", "heroes")
    return _Join(hero.index, host.index)


@dataclass
class _Join(Step):
    """Puts a hero with an adjacent unit."""

    hero: int
    host: int

    def run(self, state: Skirmish) -> None:
        hero, host = state.units[self.hero], state.units[self.host]
        state.tell("join", "heroes", "{} joined {}.", hero, host, hexes=(state.where(hero), host.at))
        state.attach(hero, host)
        hero.acted = hero.shifted = True


def plan_leave(state: Skirmish, hero: Unit, hexes: Path) -> Step:
    _require_free_hero(hero, "leave")
    if len(state.band(state.host_of(hero))) == 1:
        raise IllegalOrder(f"{hero} is alone, with no unit to leave.", "heroes")
    at = hexes[0]
    if at not in state.board.grid.around[state.where(hero)]:
        raise IllegalOrder(f"{hero} can leave only into an adjacent hex.", "heroes")
    _require_room(state, at)
    return _Leave(hero.index, at)


@dataclass
class _Leave(Step):
    """Steps a hero out of its unit."""

    hero: int
    at: int

    def run(self, state: Skirmish) -> None:
        hero, place = state.units[self.hero], state.board.grid.names[self.at]
        state.tell("move", "heroes", "{} left for {}.", hero, place, hexes=(state.where(hero), self.at))
        state.detach(hero)
        state.place(hero, self.at)
        hero.acted = hero.shifted = True
