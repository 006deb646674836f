"""What happens in `battle` as it opens, as a turn begins and ends, and round an activation."""

from wartable.engine.flow import EndTurnIfIdle, NextRound
from wartable.engine.hexes import NOWHERE
from wartable.engine.initiative import Initiative
from wartable.engine.missions.deployment import DEPLOYMENT
from wartable.engine.names import possessive
from wartable.engine.objectives import ClaimObjectives
from wartable.engine.placement import arrive, is_due
from wartable.engine.steps import Step
from wartable.rulesets.battle.rules.hooks import reactive
from wartable.rulesets.battle.rules.morale import SETTLE
from wartable.rulesets.battle.rules.movement import take_footing
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit


def opening(state: Battle) -> list[Step]:
    steps: list[Step] = [_Deploy(), DEPLOYMENT, SETTLE, ClaimObjectives()]
    if not state.initiative:
        bonuses = tuple(state.commander(side).intelligence for side in range(len(state.sides)))
        steps.append(Initiative((tuple(range(len(state.sides))),), bonuses))
    return [*steps, NextRound()]


class _Deploy(Step):
    """Tells that the battle opens."""

    def run(self, state: Battle) -> None:
        state.tell("phase", "deployment", "Deployment")


def begin_turn(state: Battle) -> None:
    if state.log is not None and state.in_game(state.turn):
        state.tell("turn", "round", "{} turn", possessive(state.sides[state.turn].name), side=state.turn)
    for hook in state.setup.hooks.turn_begins:
        hook(state)
    for unit in state.units:
        if unit.side == state.turn and (unit.marks.each or unit.at == NOWHERE):
            _ready(state, unit)
    state.push(SETTLE, ClaimObjectives(), EndTurnIfIdle())


def _ready(state: Battle, unit: Unit) -> None:
    if any(mark.expires() for mark in unit.marks.each):
        unit.set_marks([mark for mark in unit.marks.each if not mark.expires()])
    if is_due(state, unit) and arrive(state, unit):
        take_footing(state, unit)
        state.reveal_blockers(unit, state.board.grid.outward(unit.off_map_at))
        if not unit.kit.conceals(state.board.ground[unit.at]):
            state.reveal(unit)


def end_turn(state: Battle) -> None:
    state.activation = None
    state.push(_Rest())
    for hook in state.setup.hooks.turn_ends:
        hook(state)


class _Rest(Step):
    """Forgets who has been activated."""

    def run(self, state: Battle) -> None:
        for unit in state.units:
            unit.acted = False


class Activate(Step):
    """Takes a unit in hand, and carries out its first order."""

    def __init__(self, unit: int, first: Step) -> None:
        self.unit = unit
        self.first = first

    def run(self, state: Battle) -> None:
        unit = state.units[self.unit]
        state.activation = state.activation_of(unit)
        unit.acted = True
        state.stack.append(self.first)


def end_activation(state: Battle, unit: Unit) -> None:
    """Lets the enemies beside a unit answer the end of its activation."""
    if unit.at == NOWHERE:
        return
    steps = []
    for other in state.neighbours(unit.at):
        if other.team != unit.team:
            for trait in reactive(state, other):
                if (step := trait.enemy_halted(state, other, unit)) is not None:
                    steps.append(step)
    if steps:
        state.push(*steps)
