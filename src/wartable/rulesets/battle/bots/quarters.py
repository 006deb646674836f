"""The parts into which walls cut a map, and which of them a garrison keeps out of."""

from functools import lru_cache
from typing import Final

from wartable.engine.hexes import NOWHERE, Grid
from wartable.engine.pieces import ARRIVING
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.works import NOTHING


class Quarters:
    """A map cut up by a line of walls, in which a breach counts as wall."""

    def __init__(self, grid: Grid, line: frozenset[int]) -> None:
        self.line: Final = line
        #: The part that each hex is in, or nothing for a hex of the line.
        self.of: Final = [NOTHING] * len(grid.names)
        for start in grid.hexes:
            if start not in line and not self.of[start]:
                queue, seen = [start], {start}
                for at in queue:
                    fresh = [each for each in grid.around[at] if each not in seen and each not in line]
                    seen.update(fresh)
                    queue += fresh
                part = frozenset(seen)
                for at in part:
                    self.of[at] = part


@lru_cache(maxsize=16)
def _quarters(grid: Grid, line: frozenset[int]) -> Quarters:
    return Quarters(grid, line)


def quarters(view: Battle, team: int, own: bool) -> Quarters:
    """The map as a team's own walls cut it, or as all others do."""
    return _quarters(view.board.grid, view.works.own_line[team] if own else view.works.other_line[team])


@lru_cache(maxsize=64)
def front_of(grid: Grid, line: frozenset[int], part: frozenset[int]) -> list[int]:
    """The hexes of a line of walls that face one part of the map."""
    return [at for at in sorted(line) if not part.isdisjoint(grid.around[at])]


def beyond_the_walls(view: Battle, unit: Unit) -> frozenset[int]:
    """Where the besiegers are, if the unit is of a garrison. Nothing if it is out there, or they are in."""
    walled = quarters(view, unit.team, own=True)
    if not walled.line:
        return NOTHING
    lead: dict[frozenset[int], int] = {}
    for other in view.units:
        at = other.off_map_at if other.status == ARRIVING else other.at
        if at != NOWHERE and at not in walled.line:
            part = walled.of[at]
            lead[part] = lead.get(part, 0) + (-1 if other.team == unit.team else 1)
    field = max(lead, key=lead.__getitem__, default=NOTHING)
    if unit.at in field or lead.get(field, 0) <= 0:
        return NOTHING
    # Those on the wall go down to a fight that has begun behind them.
    stormed = [
        other for other in view.units if other.at in field and other.engaged and other.team == unit.team
    ]
    return field if front_of(view.board.grid, walled.line, field) and not stormed else NOTHING


def engines_of(view: Battle, team: int) -> list[Unit]:
    return [unit for unit in view.units if unit.kit.breaches and unit.team == team and unit.at != NOWHERE]


def kept_for_the_ram(view: Battle, unit: Unit) -> frozenset[int]:
    """The last free hex before each enemy gate, while a friend who would batter it better is coming."""
    around, works = view.board.grid.around, view.works
    rams = [each for each in engines_of(view, unit.team) if not each.kit.lobs]
    if not rams or unit in rams:
        return NOTHING
    outside = quarters(view, unit.team, own=False).of[rams[0].at]
    kept: set[int] = set()
    for gate in works.closed_to(unit.team):
        if not works.standing[gate].solid and not any(ram.at in around[gate] for ram in rams):
            before = [at for at in around[gate] if at in outside and view.may_stand(rams[0], at)]
            free = [at for at in before if at == unit.at or view.is_empty(at)]
            if len(free) == 1:
                kept.update(free)
    return frozenset(kept)
