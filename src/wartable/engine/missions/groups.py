"""Groups: the units that a goal, an event or a stance speaks of, whenever they come into play."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from wartable.engine.heroes import LEADING, Hero
from wartable.engine.names import fold, listed, unknown_name
from wartable.engine.pieces import DISMISSED, Piece

if TYPE_CHECKING:
    from wartable.engine.battlefield import AnyBattlefield

_NONE: Final[frozenset[str]] = frozenset()


class Newcomer(NamedTuple):
    """A unit that an event will add."""

    id: str
    name: str
    tags: tuple[str, ...]
    side: int


@dataclass(unsafe_hash=True)
class Group:
    """Units by id, tag or side, and heroes by name."""

    #: The names that `Groups.named` would make it from again.
    written: tuple[str, ...]
    words: str
    ids: frozenset[str] = _NONE
    #: Folded.
    tags: frozenset[str] = _NONE
    sides: tuple[int, ...] = ()
    heroes: frozenset[str] = _NONE
    #: The last state's `ids` that it was asked about, and the units that it named there.
    _found: tuple[dict[str, int], list[int]] | None = dataclasses.field(default=None, compare=False)

    @property
    def is_one(self) -> bool:
        """Whether it can only ever be one unit or one hero."""
        return len(self.ids) + len(self.heroes) == 1 and not self.tags and not self.sides

    def has(self, unit: Piece) -> bool:
        """Whether it names a unit itself, and not by its hero."""
        if unit.id in self.ids or unit.side in self.sides:
            return True
        return not self.tags.isdisjoint(map(fold, unit.tags))

    def would_have(self, unit: Newcomer) -> bool:
        """Whether it would have a unit that has yet to be made."""
        return (
            unit.id in self.ids or unit.side in self.sides or not self.tags.isdisjoint(map(fold, unit.tags))
        )

    def units(self, field: AnyBattlefield) -> list[Piece]:
        """The units that it names itself, in play or not. One that was dismissed has left the group."""
        # Ids, tags and sides never change, and `ids` is replaced whenever a unit joins.
        found, units = self._found, field.units
        if found is None or found[0] is not field.ids:
            found = self._found = (field.ids, [unit.index for unit in units if self.has(unit)])
        named = []
        for index in found[1]:
            if units[index].status != DISMISSED:
                named.append(units[index])
        return named

    def people(self, field: AnyBattlefield) -> list[Hero]:
        return [hero for hero in field.heroes if hero.name in self.heroes] if self.heroes else []

    def members(self, field: AnyBattlefield) -> list[Piece]:
        """Its units, and those that its heroes are with."""
        units = self.units(field)
        if not self.heroes:
            return units
        led = [field.units[hero.unit] for hero in self.people(field) if hero.status == LEADING]
        return units + [unit for unit in led if unit not in units]


def groups_of(id: str, name: str, tags: Iterable[str]) -> list[Group]:
    """The groups that a unit makes: itself, and each of its tags."""
    tagged = [Group((tag,), f"the {tag}", tags=frozenset([fold(tag)])) for tag in tags]
    return [Group((id,), name or id, ids=frozenset([id])), *tagged]


def every_group(field: AnyBattlefield) -> list[Group]:
    """The groups that one name can mean. Of two with one name, the first is meant."""
    # By `ids`, which in a view may leave out the units that nobody has seen.
    units = [field.units[index] for index in field.ids.values()]
    made = [group for unit in units for group in groups_of(unit.id, unit.name, unit.tags)]
    made += field.mission.groups
    teams: dict[int, list[int]] = {}
    for number, side in enumerate(field.sides):
        teams.setdefault(side.team, []).append(number)
    return [
        *[Group((hero.name,), hero.name, heroes=frozenset([hero.name])) for hero in field.heroes],
        *[group for group in made if group.ids],
        *[group for group in made if not group.ids],
        *[Group((side.name,), side.name, sides=(number,)) for number, side in enumerate(field.sides)],
        *[Group((name,), name, sides=tuple(teams[team])) for team, name in enumerate(field.teams)],
    ]


class Groups:
    """Looks groups up by name. The exact spelling counts first, so a side `Orcs` may have a unit `orcs`."""

    __slots__ = ("_exact", "_folded")

    def __init__(self, field: AnyBattlefield) -> None:
        last_first = every_group(field)[::-1]
        self._exact = {group.written[0]: group for group in last_first}
        self._folded = {fold(group.written[0]): group for group in last_first}

    def knows(self, name: str) -> bool:
        return fold(name) in self._folded

    def named(self, names: Sequence[str]) -> Group:
        """One group from some names."""
        parts = [self._one(name) for name in names]
        if len(parts) == 1:
            return parts[0]
        return Group(
            tuple([part.written[0] for part in parts]),
            listed([part.words for part in parts]),
            frozenset([id for part in parts for id in part.ids]),
            frozenset([tag for part in parts for tag in part.tags]),
            tuple([side for part in parts for side in part.sides]),
            frozenset([hero for part in parts for hero in part.heroes]),
        )

    def _one(self, name: str) -> Group:
        group = self._exact.get(name) or self._folded.get(fold(name))
        if group is None:
            raise unknown_name("group", name, list(self._exact)[::-1])
        return group
