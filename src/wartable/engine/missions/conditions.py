"""What goals and events wait for. Each judges itself and words itself, so the two cannot disagree."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from wartable.engine.heroes import Hero
from wartable.engine.missions.groups import Group
from wartable.engine.missions.places import Place
from wartable.engine.names import counted
from wartable.engine.pieces import IN_PLAY, NOBODY, Piece

if TYPE_CHECKING:
    from wartable.engine.state import AnyState


class Condition:
    """Something that is or is not so of a game."""

    def holds(self, state: AnyState) -> bool:
        raise NotImplementedError

    def words(self, negated: bool = False) -> str:
        """It, or its opposite, as a headline: `all of the wagons marched off`."""
        raise NotImplementedError

    def may_hold(self, state: AnyState) -> bool:
        """False only if it does not hold, and no orders or dice can make it."""
        return True

    def must_hold(self, state: AnyState) -> bool:
        """True only if it holds, and always will."""
        return False

    def leaves(self, negated: bool = False) -> list[tuple[Condition, bool]]:
        """The plain conditions that it is made of, each with whether it is negated."""
        return [(self, negated)]


class Amount(NamedTuple):
    """How many of a group it takes."""

    number: int
    is_percentage: bool = False

    def of(self, size: int) -> int:
        return max(-(-size * self.number // 100), 1) if self.is_percentage else self.number

    def words(self, group: Group, negated: bool) -> str:
        if group.is_one and self.of(1) == 1:
            return f"{group.words} not" if negated else group.words
        if self == WHOLE:
            return f"{'not all' if negated else 'all'} of {group.words}"
        if self == ONE:
            return f"{'none' if negated else 'any'} of {group.words}"
        number = f"{self.number}%" if self.is_percentage else str(self.number)
        return f"{'fewer than' if negated else 'at least'} {number} of {group.words}"


WHOLE: Final = Amount(100, True)
ONE: Final = Amount(1)


@dataclass(frozen=True)
class Counting(Condition):
    """Holds when something is so of enough of a group."""

    who: Group
    at_least: Amount

    def counts(self, state: AnyState, unit: Piece) -> bool:
        raise NotImplementedError

    def deed(self) -> str:
        """What must be so of them."""
        raise NotImplementedError

    def counts_hero(self, state: AnyState, hero: Hero) -> bool:
        return hero.unit != NOBODY and not hero.lost and self.counts(state, state.units[hero.unit])

    def tally(self, state: AnyState) -> tuple[int, int]:
        """How many count now, and how many it takes."""
        units = self.who.units(state)
        so_far, size = 0, len(units)
        for unit in units:
            so_far += self.counts(state, unit)
        for hero in self.who.people(state):
            size += 1
            so_far += self.counts_hero(state, hero)
        return so_far, self.at_least.of(size)

    def holds(self, state: AnyState) -> bool:
        so_far, needed = self.tally(state)
        return so_far >= needed

    def may_hold(self, state: AnyState) -> bool:
        if any(self.who.would_have(each) for each in state.mission.expected(state.progress)):
            return True
        units, people = self.who.units(state), self.who.people(state)
        could = sum([unit.status in IN_PLAY or self.counts(state, unit) for unit in units])
        could += sum([hero.in_battle or self.counts_hero(state, hero) for hero in people])
        return could >= self.at_least.of(len(units) + len(people))

    def words(self, negated: bool = False) -> str:
        return f"{self.at_least.words(self.who, negated)} {self.deed()}"


@dataclass(frozen=True)
class Lost(Counting):
    """They were destroyed or routed, or gave up. A hero was wounded, captured or killed."""

    def counts(self, state: AnyState, unit: Piece) -> bool:
        progress = state.progress
        return not (unit.status in IN_PLAY or unit.index in progress.left or unit.index in progress.dismissed)

    def counts_hero(self, state: AnyState, hero: Hero) -> bool:
        return hero.lost

    def must_hold(self, state: AnyState) -> bool:
        return self.holds(state)

    def deed(self) -> str:
        only_heroes = len(self.who.heroes) == len(self.who.written)
        return "wounded, captured or killed" if only_heroes else "destroyed or routed"


@dataclass(frozen=True)
class Left(Counting):
    """They marched off by order."""

    by: Place | None

    def counts(self, state: AnyState, unit: Piece) -> bool:
        at = state.progress.left.get(unit.index)
        return at is not None and (self.by is None or at in self.by.area)

    def must_hold(self, state: AnyState) -> bool:
        return self.holds(state)

    def deed(self) -> str:
        return "marched off" if self.by is None else f"marched off by {self.by.words}"


@dataclass(frozen=True)
class Attacked(Counting):
    """They have been attacked, to whatever effect."""

    def counts(self, state: AnyState, unit: Piece) -> bool:
        return unit.index in state.progress.attacked

    def must_hold(self, state: AnyState) -> bool:
        return self.holds(state)

    def deed(self) -> str:
        return "brought under attack"


@dataclass(frozen=True)
class In(Counting):
    """They stand in a place."""

    place: Place

    def counts(self, state: AnyState, unit: Piece) -> bool:
        return state.where(unit) in self.place.area

    def deed(self) -> str:
        return f"standing at {self.place.words}"


@dataclass(frozen=True)
class Holds(In):
    """One of them stands in a place in plain sight, and no enemy that can be seen does."""

    def counts(self, state: AnyState, unit: Piece) -> bool:
        area = self.place.area
        if unit.hidden or state.where(unit) not in area:
            return False
        return not any(
            other.at in area and other.team != unit.team and not other.hidden for other in state.units
        )

    def words(self, negated: bool = False) -> str:
        return f"{self.place.words} {'not held' if negated else 'held'} by {self.who.words}"


@dataclass(frozen=True)
class Round(Condition):
    """A round has begun."""

    number: int

    def holds(self, state: AnyState) -> bool:
        return state.round >= self.number

    def may_hold(self, state: AnyState) -> bool:
        return state.last_round() >= self.number

    def must_hold(self, state: AnyState) -> bool:
        return self.holds(state)

    def words(self, negated: bool = False) -> str:
        return f"round {self.number} {'not yet begun' if negated else 'begun'}"


@dataclass(frozen=True)
class Happened(Condition):
    """An event has fired."""

    event: str

    def holds(self, state: AnyState) -> bool:
        return self.event in state.progress.fired

    def must_hold(self, state: AnyState) -> bool:
        return self.holds(state)

    def words(self, negated: bool = False) -> str:
        return f"“{self.event}” {'has not happened' if negated else 'has happened'}"


@dataclass(frozen=True)
class Scored(Condition):
    """A team has so many points or more."""

    points: int
    team: int
    team_name: str

    def holds(self, state: AnyState) -> bool:
        return state.mission.score(state.progress, self.team) >= self.points

    def words(self, negated: bool = False) -> str:
        return (
            f"{self.team_name} on {'fewer than' if negated else 'at least'} {counted(self.points, 'point')}"
        )


@dataclass(frozen=True)
class Joined(Condition):
    """All of some conditions, or any of them."""

    parts: tuple[Condition, ...]
    needs_all: bool

    def _enough(self, answers: list[bool]) -> bool:
        return all(answers) if self.needs_all else any(answers)

    def holds(self, state: AnyState) -> bool:
        for part in self.parts:
            if part.holds(state) != self.needs_all:
                return not self.needs_all
        return self.needs_all

    def may_hold(self, state: AnyState) -> bool:
        return self._enough([part.may_hold(state) for part in self.parts])

    def must_hold(self, state: AnyState) -> bool:
        return self._enough([part.must_hold(state) for part in self.parts])

    def leaves(self, negated: bool = False) -> list[tuple[Condition, bool]]:
        return [leaf for part in self.parts for leaf in part.leaves(negated)]

    def words(self, negated: bool = False) -> str:
        parts = [
            f"({part.words(negated)})" if len(part.leaves()) > 1 else part.words(negated)
            for part in self.parts
        ]
        return (", and " if self.needs_all != negated else ", or ").join(parts)


@dataclass(frozen=True)
class Not(Condition):
    """The opposite of a condition."""

    part: Condition

    def holds(self, state: AnyState) -> bool:
        return not self.part.holds(state)

    def may_hold(self, state: AnyState) -> bool:
        return not self.part.must_hold(state)

    def must_hold(self, state: AnyState) -> bool:
        return not self.part.may_hold(state)

    def leaves(self, negated: bool = False) -> list[tuple[Condition, bool]]:
        return self.part.leaves(not negated)

    def words(self, negated: bool = False) -> str:
        return self.part.words(not negated)
