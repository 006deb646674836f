"""Breaking, rallying and routing, and the loop that follows any loss or change of place."""

from typing import Final

from wartable.engine.fates import Fates, stranded
from wartable.engine.hexes import NOWHERE
from wartable.engine.pieces import WITHDRAWN
from wartable.engine.steps import Step
from wartable.rulesets.battle.rules.hooks import reactive
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.rolls import Check
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import ANNIHILATED, Unit

RALLIED_MORALE: Final = 1


def rally_dc(rules: HouseRules, rallies: int) -> int:
    return rules.rally_dc + rules.rally_dc_step * rallies


def regained(morale: int, gain: int, starting_morale: int, withheld: int) -> int:
    """Morale after a gain, which cannot make good what is withheld."""
    return max(morale, min(morale + gain, starting_morale - withheld))


def regain(state: Battle, unit: Unit, gain: int, rule: str) -> None:
    before = unit.morale
    unit.morale = regained(before, gain, unit.profile.starting_morale, unit.marks.withheld)
    if unit.morale > before:
        gain = unit.morale - before
        state.tell("regain", rule, "{} regained {} morale, to {}.", unit, gain, unit.morale, amount=gain)


class Settle(Step):
    """Runs break tests, what the fallen set off, fates and the `settled` hooks, until nothing changes."""

    def __init__(self, touched: tuple[int, ...] | None = None) -> None:
        #: After a move, the only units that it can have affected. It spares a search.
        self.touched = touched

    def run(self, state: Battle) -> None:
        # A move breaks nobody, unless a hook makes it, and that settles again.
        if self.touched is None and (tests := _tests(state)):
            state.push(*tests, SETTLE)
            return
        for hook in state.setup.hooks.settled:
            hook(state, self.touched)


def _tests(state: Battle) -> list[Step]:
    """The rallies of the broken units, or else the fates of stranded heroes."""
    broken = [unit for unit in state.units if not unit.morale and unit.at != NOWHERE]
    if not broken:
        return [Fates(state.rules.fate_dc)] if state.heroes and stranded(state) else []
    broken = state.in_initiative(broken)
    for unit in broken:
        state.reveal(unit)
    rallies = [
        Rally(unit.index, unit.profile.leader.cha, rally_dc(state.rules, unit.rallies)) for unit in broken
    ]
    return [*rallies, Fallen(tuple([unit.index for unit in broken]))]


SETTLE: Final[Step] = Settle()


class Rally(Check):
    """A broken unit's save to stay in the battle."""

    def stake(self, state: Battle) -> tuple[str, str]:
        return "CHA save to rally", "breaking"

    def decided(self, state: Battle, unit: Unit, success: bool) -> None:
        if not success:
            state.push(rout(state, unit))
            return
        unit.morale = RALLIED_MORALE
        unit.rallies += 1
        unit.set_marks([mark.rallied() for mark in unit.marks.each])
        state.tell("rally", "breaking", "{} rallied, with 1 morale.", unit, hexes=(unit.at,), detail=True)


class _Retreat(Check):
    """A routed unit's save to withdraw and not be annihilated."""

    def stake(self, state: Battle) -> tuple[str, str]:
        return "routed; INT save to withdraw", "breaking"

    def decided(self, state: Battle, unit: Unit, success: bool) -> None:
        text = "{} routed and withdrew from the battle." if success else "{} routed, annihilated."
        state.tell("fall", "breaking", text, unit, hexes=(unit.at,), detail=True)
        hero = state.hero_with(unit)
        if hero is not None:
            state.set_hero(hero._replace(routed=True))
        elif success:
            state.tell_of_leader(unit, "{} fled the field with {}.")
        state.remove(unit, WITHDRAWN if success else ANNIHILATED)


def rout(state: Battle, unit: Unit) -> Step:
    """The step that removes a routed unit and rolls its retreat save. Fallen must follow it."""
    return _Retreat(unit.index, unit.profile.leader.intelligence, state.rules.retreat_dc)


class Fallen(Step):
    """Tells the neighbours of whichever of these units were annihilated."""

    def __init__(self, units: tuple[int, ...]) -> None:
        self.units = units

    def run(self, state: Battle) -> None:
        fallen = [state.units[index] for index in self.units]
        places = [unit.off_map_at for unit in fallen if unit.status == ANNIHILATED]
        # Found first, so that what rises on one hex is no witness to the next.
        witnesses = [state.in_initiative(state.neighbours(at)) for at in places]
        for at, neighbours in zip(places, witnesses, strict=True):
            for unit in neighbours:
                for trait in reactive(state, unit):
                    if state.is_empty(at) and not unit.marks.helpless:
                        trait.neighbour_annihilated(state, unit, at)
