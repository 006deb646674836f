"""The melee phase, in which every engaged unit attacks at once."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Final

from wartable.engine.errors import IllegalOrder
from wartable.engine.hexes import NOWHERE
from wartable.engine.missions.records import note_attacked
from wartable.engine.names import counted
from wartable.engine.orders import Order
from wartable.engine.steps import Decision, Purpose, Step
from wartable.engine.zoom import NEVER
from wartable.rulesets.battle.rules.combat import MELEE_ATTACK, fight, lose, strike
from wartable.rulesets.battle.rules.duels import Loss, duels_first
from wartable.rulesets.battle.rules.hooks import reactive
from wartable.rulesets.battle.rules.morale import SETTLE
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import ANNIHILATED, Unit
from wartable.rulesets.battle.rules.verbs import Do

TARGETS: Final = "targets"


def _fighters(state: Battle) -> list[Unit]:
    return state.in_initiative([unit for unit in state.units if unit.engaged and not unit.marks.helpless])


class MeleePhase(Step):
    """Pushes the steps of a melee phase, in their order."""

    def run(self, state: Battle) -> None:
        fighters = _fighters(state)
        state.push(_Drown(), _AfterMelee())
        if fighters:
            state.tell("phase", "melee", "Melee phase")
            openings = [each.melee_opens(state, unit) for unit in fighters for each in reactive(state, unit)]
            state.push(*filter(None, openings), *[ChooseTargets(side) for side in state.initiative], _Duels())


class ChooseTargets(Step):
    """Asks a side about each of its units that is engaged with several enemies, in any order."""

    def __init__(self, side: int) -> None:
        self.side = side

    def undecided(self, state: Battle) -> list[Unit]:
        return [unit for unit in state.units if len(unit.engaged) > 1 and self._asks_about(state, unit)]

    def _asks_about(self, state: Battle, unit: Unit) -> bool:
        several = unit.side == self.side and len(unit.engaged) > 1
        return several and unit.index not in state.targets and unit.strikes

    def pause(self, state: Battle) -> Decision | None:
        return Decision(self.side, TARGETS) if self.undecided(state) else None

    def purpose(self, state: Battle) -> Purpose:
        ids = tuple(unit.id for unit in self.undecided(state))
        return Purpose(f"Whom should {', '.join(ids)} attack in the melee?", "melee", ids)

    def options(self, state: Battle) -> list[Order]:
        return [
            Order(unit.id, "attack", tuple(state.units[index].id for index in targets))
            for unit in self.undecided(state)
            for targets in combinations_with_replacement(unit.engaged, state.working(unit).melee_attacks)
        ]

    def answer(self, state: Battle, order: Order) -> Step:
        if order.verb != "attack" or not order.unit or not self._asks_about(state, state.unit(order.unit)):
            raise IllegalOrder(
                f"{self.purpose(state).text} Answer first, as in: {self.options(state)[0]}", "melee"
            )
        unit = state.unit(order.unit)
        attacks = state.working(unit).melee_attacks
        targets = tuple(state.unit(word).index for word in order.words)
        if len(targets) not in (1, attacks):
            raise IllegalOrder(f"{unit} must name {counted(attacks, 'target')}, not {len(targets)}.", "melee")
        if any(index not in unit.engaged for index in targets):
            foes = ", ".join(state.units[index].id for index in unit.engaged)
            raise IllegalOrder(f"{unit} can attack only these, engaged with it: {foes}.", "melee")
        return Do(_choose, unit.index, targets * (attacks // len(targets)))


def _choose(state: Battle, unit: Unit, targets: tuple[int, ...]) -> None:
    state.targets = {**state.targets, unit.index: targets}
    state.push(ChooseTargets(unit.side))


def _attacks(state: Battle) -> list[tuple[int, int]]:
    """Each engaged unit and its target, once for every attack that it makes."""
    return [
        # A chosen target may since have left with a side that conceded.
        (unit.index, index if index in unit.engaged else unit.engaged[0])
        for unit in _fighters(state)
        if unit.strikes
        for index in state.targets.get(unit.index) or unit.engaged[:1] * state.working(unit).melee_attacks
    ]


class _Duels(Step):
    """Lets heroes fight in person, before the dice are rolled for everybody else."""

    def run(self, state: Battle) -> None:
        state.push(_Clash(()) if state.zoom == NEVER else duels_first(state, _attacks(state), _Clash))


@dataclass
class _Clash(Step):
    """Makes every engaged unit's attacks, but for those that a duel has settled."""

    duelled: tuple[Loss, ...]

    def run(self, state: Battle) -> None:
        units, settled = state.units, [loss[:2] for loss in self.duelled]
        strikes = [
            strike(state, units[own], units[foe], MELEE_ATTACK)
            for own, foe in _attacks(state)
            if (own, foe) not in settled
        ]
        state.targets = {}
        note_attacked(state, [own for own, _ in settled])
        # Every pool has been counted by now, so these losses too land as if with the rest.
        for own, foe, morale in self.duelled:
            if morale and units[own].at != NOWHERE:
                lose(state, units[own], morale, units[foe])
        if self.duelled:
            state.push(SETTLE)
        if strikes:
            fight(state, strikes)


class _Drown(Step):
    """Annihilates the sunk units that breathe."""

    def run(self, state: Battle) -> None:
        for unit in state.units:
            if unit.sunk and unit.at != NOWHERE and unit.profile.kind.breathes:
                state.reveal(unit)
                state.tell("fall", "water", "{} drowned.", unit, hexes=(unit.at,))
                state.remove(unit, ANNIHILATED)
                state.push(SETTLE)


class _AfterMelee(Step):
    """Calls the `melee_ends` hooks."""

    def run(self, state: Battle) -> None:
        for hook in state.setup.hooks.melee_ends:
            hook(state)
