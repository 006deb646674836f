"""Battering a structure and climbing a wall."""

from dataclasses import dataclass
from typing import Final

from wartable.engine.dice import Line, Pool, Roll
from wartable.engine.errors import IllegalOrder
from wartable.engine.names import counted, slug
from wartable.engine.orders import Words
from wartable.engine.paths import Path
from wartable.engine.pieces import NOBODY
from wartable.engine.steps import Purpose, Step
from wartable.engine.verbs import Verb
from wartable.rulesets.battle.rules.combat import Compare
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.morale import SETTLE
from wartable.rulesets.battle.rules.movement import may_stand, take_footing
from wartable.rulesets.battle.rules.pools import batter_pool
from wartable.rulesets.battle.rules.rolls import RollPool
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import (
    Do,
    as_action,
    require_action,
    require_arms,
    require_unengaged,
)
from wartable.rulesets.battle.rules.works import NOTHING, without

#: The hits that it takes to get up a wall with no ladder.
CLIMB_HITS: Final = 2


def batter_range(unit: Unit, kit: Kit) -> int:
    return unit.profile.kind.range if kit.lobs else 1


def can_harm(kit: Kit, work: Terrain) -> bool:
    return kit.breaches or not work.solid


def can_storm(state: Battle, unit: Unit) -> bool:
    """Whether there is an enemy's wall or gate that it could climb or break."""
    kind, works = unit.profile.kind, state.works
    breaks = [can_harm(unit.kit, works.standing[at]) for at in works.closed_to(unit.team)]
    return bool(breaks) and (kind.climbs or (kind.fights and any(breaks)))


def hardness_pool(work: Terrain) -> Pool:
    return Pool(work.hardness, (Line(f"{work.name} {work.hardness}", slug(work.name)),))


def batter_pools(state: Battle, unit: Unit, at: int) -> tuple[Pool, Pool]:
    """The dice with which a unit attacks a structure, and those with which that defends."""
    attack = batter_pool(state.rules, state.posture(unit), state.board.ground[at])
    return attack, hardness_pool(state.works.standing[at])


def _plan_batter(state: Battle, unit: Unit, hexes: Path) -> Step:
    grid, works, kit = state.board.grid, state.works, state.working(unit)
    at = hexes[0]
    if at not in works.standing:
        raise IllegalOrder(f"There is no wall, gate or bridge at {grid.names[at]}.", "battering")
    work, name, distance = works.standing[at], works.called(grid, at), grid.distance(unit.at, at)
    require_arms(unit)
    require_action(state, unit)
    if work.barrier and at not in works.closed_to(unit.team):
        raise IllegalOrder(f"{unit} cannot batter {name}, which is its own team's.", "battering")
    if not can_harm(kit, work):
        raise IllegalOrder(f"{unit} cannot harm {name}: that takes a siege engine.", "battering")
    reach = batter_range(unit, kit)
    if not 0 < distance <= reach:
        where = "next to" if reach == 1 else f"1 to {reach} hexes from"
        raise IllegalOrder(f"{unit} must stand {where} {name} first.", "battering")
    if distance > 1 or not kit.breaches:
        require_unengaged(unit, "batter", "battering")
    return as_action(unit, Do(_batter, unit.index, at))


def _batter(state: Battle, unit: Unit, at: int) -> None:
    if at not in state.works.standing:
        return
    grid = state.board.grid
    name = state.works.called(grid, at)
    attack, defense = batter_pools(state, unit, at)
    if not unit.engaged:
        unit.facing = grid.heading(unit.at, at)
    state.tell("batter", "battering", "{} battered {}.", unit, name, hexes=(unit.at, at))
    owner = state.works.owners.get(at, NOBODY)
    state.push(
        RollPool(unit.index, attack, "attack"),
        _RollHardness(unit.side if owner == NOBODY else owner, name, defense),
        Compare(),
        _Damage(at),
    )


@dataclass
class _RollHardness(Step):
    """Rolls a structure's defense dice, and leaves their hits on the tally."""

    side: int
    name: str
    pool: Pool

    def pause(self, state: Battle) -> Roll | None:
        return Roll(self.side, self.pool.dice, 6, state.rules.hit_on) if self.pool.dice else None

    def purpose(self, state: Battle) -> Purpose:
        return Purpose(f"Defense of {self.name}", "battering", (), self.pool)

    def run(self, state: Battle) -> None:
        state.tally.append(0)

    def rolled(self, state: Battle, faces: tuple[int, ...], hits: int) -> None:
        state.tally.append(hits)


@dataclass
class _Damage(Step):
    """Takes both pools' hits off the tally, and the difference off a structure's strength."""

    at: int

    def run(self, state: Battle) -> None:
        defense, attack, at, works = state.tally.pop(), state.tally.pop(), self.at, state.works
        if attack <= defense or at not in works.standing:
            return
        loss = min(attack - defense, works.strength(at))
        left, name = works.strength(at) - loss, works.called(state.board.grid, at)
        text = "That cost {} {} strength, leaving {}."
        state.tell("damage", "battering", text, name, loss, left, hexes=(at,), amount=loss, detail=True)
        if left:
            state.survey(works.owners, {**works.damage, at: works.damage.get(at, 0) + loss})
        else:
            _collapse(state, at, name)


def _collapse(state: Battle, at: int, name: str) -> None:
    board, work = state.board, state.works.standing[at]
    state.board = board.with_ground(at, without(board, board.ground[at], work, work.ruin))
    state.reshaped(at)
    text = "T{} fell, and left a breach." if work.barrier else "T{} collapsed."
    state.tell("breach", "battering", text, name[1:], hexes=(at,))
    if (unit := state.unit_at(at)) is not None:
        take_footing(state, unit)


def _structures_in_range(state: Battle, unit: Unit) -> list[Words]:
    if not state.works.standing:
        return []
    grid, reach = state.board.grid, batter_range(unit, state.working(unit))
    return [(grid.names[at],) for at in state.works.standing if grid.distance(unit.at, at) <= reach]


def has_ladder(state: Battle, unit: Unit, at: int) -> bool:
    """Whether the unit has ladders, or a friend who has stands beside that hex of wall."""
    friends = [other for other in state.neighbours(at) if other.team == unit.team and not other.hidden]
    return any(state.working(each).ladders for each in (unit, *friends))


def water_bars_climb(state: Battle, unit: Unit, at: int) -> bool:
    """Whether the unit has sunk, or the wall stands in water that would not bear it."""
    return unit.sunk or not may_stand(state.board, NOTHING, state.working(unit), unit.profile.kind.swims, at)


def climb_pool(unit: Unit) -> Pool:
    return Pool(unit.morale, (Line(f"morale {unit.morale}", "climbing"),))


def _plan_climb(state: Battle, unit: Unit, hexes: Path) -> Step:
    grid, kind = state.board.grid, unit.profile.kind
    at = hexes[0]
    if at not in state.works.closed_to(unit.team):
        raise IllegalOrder(f"There is no enemy wall or gate at {grid.names[at]}.", "climbing")
    name = state.works.called(grid, at)
    if not kind.climbs:
        raise IllegalOrder(f"{unit} cannot climb {name}: cavalry and engines need a breach.", "climbing")
    require_action(state, unit)
    require_unengaged(unit, "climb", "climbing")
    if water_bars_climb(state, unit, at):
        raise IllegalOrder(f"{unit} cannot climb {name} for the water.", "water")
    if at not in grid.around[unit.at]:
        raise IllegalOrder(f"{unit} must stand next to {name} first.", "climbing")
    if (other := state.seen_at(at, unit.team)) is not None:
        raise IllegalOrder(f"{unit} cannot climb {name}, which is taken by {other}.", "climbing")
    return as_action(unit, Do(_climb, unit.index, at))


def _climb(state: Battle, unit: Unit, at: int) -> None:
    if at not in state.works.standing or at not in state.board.grid.around[unit.at]:
        return
    name = state.works.called(state.board.grid, at)
    if has_ladder(state, unit, at):
        state.tell("climb", "climbing", "{} set ladders against {}.", unit, name)
        _top(state, unit, at)
    else:
        hits = counted(CLIMB_HITS, "hit")
        state.tell("climb", "climbing", "{} tried to climb {}, needing {}.", unit, name, hits)
        state.push(RollPool(unit.index, climb_pool(unit), "climb"), _Scramble(unit.index, unit.at, at))


@dataclass
class _Scramble(Step):
    """Takes a climb's hits off the tally, and puts the unit on the wall if there are enough."""

    unit: int
    start: int
    at: int

    def run(self, state: Battle) -> None:
        unit = state.units[self.unit]
        if state.tally.pop() >= CLIMB_HITS and unit.at == self.start:
            _top(state, unit, self.at)
        else:
            state.tell("climb", "climbing", "{} did not get up.", unit, detail=True)


def _top(state: Battle, unit: Unit, at: int) -> None:
    grid, start = state.board.grid, unit.at
    if (other := state.unit_at(at)) is not None:
        state.reveal(other)
        state.tell("climb", "climbing", "{} found {} at the top, and came down.", unit, other, detail=True)
    else:
        unit.facing, unit.bank = grid.direction(start, at), 0
        state.place(unit, at)
        state.tell(
            "move", "climbing", "{} got up to {}.", unit, grid.names[at], hexes=(start, at), detail=True
        )
        take_footing(state, unit)
    state.push(SETTLE)


def _walls_beside(state: Battle, unit: Unit) -> list[Words]:
    grid, closed = state.board.grid, state.works.closed_to(unit.team)
    return [(grid.names[at],) for at in grid.around[unit.at] if at in closed]


BATTER: Final = Verb(
    "batter", "HEX", "attack a wall, gate or bridge", "battering", _plan_batter, _structures_in_range
)
CLIMB: Final = Verb("climb", "HEX", "get on to an enemy's wall", "climbing", _plan_climb, _walls_beside)
VERBS: Final = (BATTER, CLIMB)
