"""Terror, judged afresh whenever units stop, arrive, leave or are revealed; and Inspiring."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from wartable.engine.hexes import NOWHERE
from wartable.engine.log import EVERYONE
from wartable.engine.steps import Step
from wartable.rulesets.battle.rules.hooks import reactive
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.kit import Kit, Trait
from wartable.rulesets.battle.rules.marks import Mark, Marks
from wartable.rulesets.battle.rules.morale import RALLIED_MORALE, SETTLE
from wartable.rulesets.battle.rules.rolls import Check
from wartable.rulesets.battle.rules.saving import UnitKey, unit_ids, unit_indexes
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import Do
from wartable.rulesets.interface.view_models import Badge


class Terror(Trait):
    """Costs a unit's neighbours morale while they stand beside it. Its strength is the DC to resist."""

    def __init__(self, dc: int) -> None:
        super().__init__("Terror", str(dc), strength=dc)

    def equip(self, kit: Kit) -> None:
        kit.radiates = True


class Inspiring(Trait):
    """Gives a unit a save against Terror. Its strength is the bonus."""

    def __init__(self, bonus: int) -> None:
        super().__init__("Inspiring", str(bonus), strength=bonus)


@dataclass(frozen=True)
class Fear(Mark):
    """The morale that terror is costing a unit, and the units that cause it."""

    loss: int
    sources: tuple[int, ...]
    #: The part of the loss that will not come back: a rally has made it good, or it was not there to lose.
    made_good: int = 0

    def apply(self, marks: Marks) -> None:
        marks.withheld += self.loss
        marks.owed += self.loss - self.made_good

    def rallied(self) -> Mark:
        return Fear(self.loss, self.sources, min(self.made_good + RALLIED_MORALE, self.loss))

    def badges(self) -> list[Badge]:
        return [Badge("!", f"Terrified: −{self.loss} morale", "terror")] if self.loss else []


@dataclass(frozen=True)
class Braved(Mark):
    """The units whose terror a unit has saved against, for the whole battle."""

    sources: tuple[int, ...]

    def outlasts_map(self) -> bool:
        return True


@dataclass(frozen=True)
class Quailed(Mark):
    """The units whose terror a unit has failed to save against in this turn."""

    sources: tuple[int, ...]


Sources = dict[int, Terror]
_CALM: Final = Fear(0, ())


def fear_on(unit: Unit) -> Fear:
    return unit.marks.find(Fear) or _CALM


def _set_fear(unit: Unit, loss: int, sources: tuple[int, ...], made_good: int) -> None:
    unit.set_mark(Fear(loss, sources, min(made_good, loss)), bool(loss or sources))


def _braved(unit: Unit) -> tuple[int, ...]:
    braved = unit.marks.find(Braved)
    return () if braved is None else braved.sources


def _quailed(unit: Unit) -> tuple[int, ...]:
    quailed = unit.marks.find(Quailed)
    return () if quailed is None else quailed.sources


def expire(state: Battle) -> None:
    """Lets every unit save afresh, now that another turn begins."""
    for unit in state.units:
        if unit.marks.each and _quailed(unit):
            unit.set_mark(Quailed(()), present=False)


def fear_of(rules: HouseRules, sources: int) -> int:
    """The morale that so many adjacent sources of terror cost."""
    return sources if rules.terror_stacks or rules.as_written else min(sources, 1)


def judge(state: Battle, touched: tuple[int, ...] | None) -> None:
    """Brings fear up to date, and settles again if saves come first or a unit may break."""
    frightened = _frightened(state, _within_reach(state) if touched is None else touched)
    if not frightened:
        return
    units = state.in_initiative([state.units[index] for index in frightened])
    saves = [save for unit in units for save in _saves(state, unit, frightened[unit.index])]
    if saves:
        state.push(*saves, SETTLE)
        return
    for unit in units:
        if answers := _answers(state, unit, frightened[unit.index]):
            # Whatever it answers will give it away. The rest are judged after it, since it may move.
            state.reveal(unit)
            state.push(*answers, Do(_succumb, unit.index, None), _JudgeAgain(), SETTLE)
            return
    for unit in units:
        _frighten(state, unit, frightened[unit.index])
    if not all(unit.morale for unit in units):
        state.push(SETTLE)


def _answers(state: Battle, unit: Unit, sources: Sources) -> list[Step]:
    """What a unit may do first, if these sources are about to take its last morale."""
    if not 0 < unit.morale <= fear_of(state.rules, len(sources)) - fear_on(unit).loss:
        return []
    source = state.units[max(sources)]
    return list(filter(None, [trait.daunted(state, unit, source) for trait in reactive(state, unit)]))


def _succumb(state: Battle, unit: Unit, _: None) -> None:
    for sources in _frightened(state, [unit.index]).values():
        _frighten(state, unit, sources)


class _JudgeAgain(Step):
    """Goes on with the other units' fear before any break test, so that all test together."""

    def run(self, state: Battle) -> None:
        judge(state, None)


def _frightened(state: Battle, touched: Iterable[int]) -> dict[int, Sources]:
    """The units whose sources of terror have changed, each with its sources now."""
    changed = {}
    for index in touched:
        unit = state.units[index]
        if unit.at == NOWHERE:
            continue
        sources = _sources(state, unit)
        if sources or unit.marks.each:
            fear = fear_on(unit)
            loss = fear_of(state.rules, len(sources))
            if tuple(sources) != fear.sources or (sources and loss != fear.loss):
                changed[unit.index] = sources
    return changed


def _within_reach(state: Battle) -> set[int]:
    """Every unit that is frightened or might be."""
    found = set()
    for unit in state.units:
        if unit.marks.each and fear_on(unit).sources:
            found.add(unit.index)
        if unit.kit.radiates and unit.at != NOWHERE:
            for other in state.neighbours(unit.at):
                if _may_frighten(state, unit, other):
                    found.add(other.index)
    return found


def _may_frighten(state: Battle, source: Unit, unit: Unit) -> bool:
    rules = state.rules
    return not source.hidden and (
        source.team != unit.team or rules.terror_affects == "all" or rules.as_written
    )


def _sources(state: Battle, unit: Unit) -> Sources:
    found = []
    for source in state.neighbours(unit.at):
        if source.kit.radiates and _may_frighten(state, source, unit) and source.index not in _braved(unit):
            terror = state.working(source).find(Terror)
            if terror is not None and state.works_on(terror.name, unit):
                found.append((source.index, terror))
    return dict(sorted(found)) if found else {}


def _saves(state: Battle, unit: Unit, sources: Sources) -> list[Step]:
    inspiring = state.working(unit).find(Inspiring)
    if inspiring is None:
        return []
    return [
        _Brave(unit.index, inspiring.strength, terror.strength, source)
        for source, terror in sources.items()
        if source not in fear_on(unit).sources and source not in _quailed(unit)
    ]


def _frighten(state: Battle, unit: Unit, sources: Sources) -> None:
    fear, loss = fear_on(unit), fear_of(state.rules, len(sources))
    owed = fear.loss - fear.made_good
    change = min(loss - fear.loss, unit.morale) if loss > fear.loss else min(loss - owed, 0)
    _set_fear(unit, loss, tuple(sources), loss - owed - change)
    unit.morale = min(unit.morale - change, unit.profile.starting_morale)
    if change > 0:
        source = state.units[max(sources)]
        text = "{} lost {} morale to terror of {}, leaving {}."
        state.tell("terror", "terror", text, unit, change, source, unit.morale, amount=change, detail=True)
    elif loss < fear.loss:
        text = (
            "{} recovered from terror, to {} morale."
            if change
            else "{} shook off terror, still at {} morale."
        )
        state.tell("terror", "terror", text, unit, unit.morale, detail=True)


@dataclass
class _Brave(Check):
    """An Inspiring unit's save against one source of terror."""

    source: int

    def stake(self, state: Battle) -> tuple[str, str]:
        return f"CHA save against terror of {state.units[self.source]}", "inspiring"

    def secret(self, state: Battle) -> str:
        return f"brave/{self.unit}/{self.source}/{state.round}" if state.units[self.unit].hidden else ""

    def audience(self, state: Battle) -> int:
        unit = state.units[self.unit]
        return unit.team if unit.hidden else EVERYONE

    def decided(self, state: Battle, unit: Unit, success: bool) -> None:
        if success:
            unit.set_mark(Braved((*_braved(unit), self.source)))
            source = state.units[self.source]
            state.tell("brave", "inspiring", "{} stood firm before {}.", unit, source, detail=True)
        else:
            fear = fear_on(unit)
            _set_fear(unit, fear.loss, (*fear.sources, self.source), fear.made_good)
            unit.set_mark(Quailed((*_quailed(unit), self.source)))


def _read_loss(state: Battle, unit: Unit, loss: int) -> None:
    _set_fear(unit, loss, (), 0)


def _read_sources(state: Battle, unit: Unit, ids: list[str]) -> None:
    _set_fear(unit, fear_on(unit).loss, unit_indexes(state, ids), 0)


def _read_made_good(state: Battle, unit: Unit, made_good: int) -> None:
    _set_fear(unit, fear_on(unit).loss, fear_on(unit).sources, made_good)


def _read_quailed(state: Battle, unit: Unit, ids: list[str]) -> None:
    unit.set_mark(Quailed(unit_indexes(state, ids)), bool(ids))


def _read_braved(state: Battle, unit: Unit, ids: list[str]) -> None:
    unit.set_mark(Braved(unit_indexes(state, ids)), bool(ids))


# A unit's Fear is read in three parts, in this order.
KEYS: Final[tuple[UnitKey, ...]] = (
    UnitKey("fear", int, lambda state, unit: fear_on(unit).loss, _read_loss),
    UnitKey("dreads", list[str], lambda state, unit: unit_ids(state, fear_on(unit).sources), _read_sources),
    UnitKey("fear_made_good", int, lambda state, unit: fear_on(unit).made_good, _read_made_good),
    UnitKey("quailed", list[str], lambda state, unit: unit_ids(state, _quailed(unit)), _read_quailed),
    UnitKey("braved", list[str], lambda state, unit: unit_ids(state, _braved(unit)), _read_braved),
)
