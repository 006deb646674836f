"""Teleport: jumping, fumbling, and regrouping afterwards."""

from dataclasses import dataclass
from itertools import chain
from typing import Final

from wartable.engine.dice import Line, Pool, Roll
from wartable.engine.errors import IllegalOrder, MalformedOrder
from wartable.engine.hexes import DIRECTIONS, NOWHERE
from wartable.engine.objectives import ClaimObjectives
from wartable.engine.orders import PASS, Order, Words
from wartable.engine.paths import Path
from wartable.engine.placement import nearest_free
from wartable.engine.steps import Decision, Purpose, Step
from wartable.engine.verbs import Verb
from wartable.rulesets.battle.rules.combat import ENGAGE
from wartable.rulesets.battle.rules.hooks import ReactiveTrait
from wartable.rulesets.battle.rules.marks import Mark, Marks
from wartable.rulesets.battle.rules.morale import SETTLE, Fallen, rally_dc, rout
from wartable.rulesets.battle.rules.movement import may_enter, take_footing, walled_out
from wartable.rulesets.battle.rules.pools import Attack
from wartable.rulesets.battle.rules.rolls import Check, RollPool
from wartable.rulesets.battle.rules.saving import flag_key
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import Do, require_use
from wartable.rulesets.interface.view_models import Badge

NAME: Final = "Teleport"
#: How much each point of morale lowers the DC to recover from a fumble.
_EASE_PER_MORALE: Final = 2


class Scattered(Mark):
    """A unit has fumbled a teleport, and can do nothing until it regroups."""

    def apply(self, marks: Marks) -> None:
        marks.helpless = True
        marks.status = "scattered"

    def check(self, id: str, verb: str, in_activation: bool) -> None:
        if verb not in ("regroup", "done"):
            raise IllegalOrder(f"{id} scattered, and must spend an activation to regroup first.", "teleport")

    def badges(self) -> list[Badge]:
        return [Badge("Sc", "Scattered", "teleport")]


class Jumped(Mark):
    """A unit has teleported since its side's turn began, which ended its move and fixed its formation."""

    def apply(self, marks: Marks) -> None:
        marks.halted = True

    def check(self, id: str, verb: str, in_activation: bool) -> None:
        if verb in ("move", "formation"):
            raise IllegalOrder(
                f"{id} teleported, so can neither move nor change formation this turn.", "teleport"
            )

    def expires(self) -> bool:
        return True


class Teleport(ReactiveTrait):
    """Lets a unit jump to any free hex, also to escape an attack."""

    def __init__(self, uses: int | None, numbers: str) -> None:
        super().__init__(NAME, numbers, uses, strength=1_000_000 if uses is None else uses)

    def targeted(self, state: Battle, unit: Unit, attacker: Unit, attack: Attack | None) -> Step | None:
        return Offer(unit.index, attacker.index, attack)

    def melee_opens(self, state: Battle, unit: Unit) -> Step | None:
        return Offer(unit.index, None, None)

    def daunted(self, state: Battle, unit: Unit, source: Unit) -> Step | None:
        return Offer(unit.index, source.index, None, breaking=True)


@dataclass
class Offer(Step):
    """The chance to teleport away from an attacker, or with none, from the melee phase."""

    unit: int
    attacker: int | None
    attack: Attack | None
    #: The attacker only stands there, and that is about to take the unit's last morale.
    breaking: bool = False

    def pause(self, state: Battle) -> Decision | None:
        unit = state.units[self.unit]
        if unit.at == NOWHERE or unit.marks.helpless or (self.attacker is None and not unit.engaged):
            return None
        trait = state.working(unit).find(Teleport)
        return None if trait is None or unit.uses_left(trait) == 0 else Decision(unit.side, "teleport")

    def purpose(self, state: Battle) -> Purpose:
        unit = state.units[self.unit]
        if self.attacker is None:
            text = f"The melee is about to begin. Should {unit} teleport away?"
            return Purpose(text, "teleport", (unit.id,))
        attacker = state.units[self.attacker]
        if self.breaking:
            threat = f"Terror of {attacker} is about to take the last morale of {unit}."
        else:
            threat = f"{attacker} declared '{self.attack.occasion if self.attack else ENGAGE}' on {unit}."
        return Purpose(f"{threat} Should {unit} teleport away?", "teleport", (unit.id, attacker.id))

    def options(self, state: Battle) -> list[Order]:
        unit = state.units[self.unit]
        return [*(Order(unit.id, "teleport", words) for words in _destinations(state, unit)), PASS]

    def answer(self, state: Battle, order: Order) -> Step:
        unit = state.units[self.unit]
        if order == PASS:
            return Step()
        if order.verb != "teleport" or not order.unit or state.unit(order.unit) is not unit:
            question = self.purpose(state).text
            raise IllegalOrder(f"{question} Answer '{unit} teleport HEX' or 'pass' first.", "reactions")
        if len(order.words) != 1:
            raise MalformedOrder(f"The order's form is: {unit} teleport HEX")
        return _plan(state, unit, order.hexes(state.board.grid))


def may_land(state: Battle, unit: Unit, at: int) -> bool:
    return may_enter(state, unit, state.working(unit), at)


def _destinations(state: Battle, unit: Unit) -> list[Words]:
    grid = state.board.grid
    if unit.uses_left(unit.profile.loadout.traits[NAME]) == 0:
        return []
    free = [at for at in grid.hexes if state.seen_at(at, unit.team) is None]
    return [(grid.names[at],) for at in free if may_land(state, unit, at)]


def _plan(state: Battle, unit: Unit, hexes: Path) -> Step:
    at = hexes[0]
    require_use(unit, unit.profile.loadout.traits[NAME])
    other = state.seen_at(at, unit.team)
    if other is not None:
        place = state.board.grid.names[at]
        raise IllegalOrder(f"{unit} cannot teleport to {place}, taken by {other}.", "teleport")
    if not may_land(state, unit, at):
        in_water = IllegalOrder(f"{unit} can neither swim nor fly, so cannot teleport onto water.", "water")
        raise walled_out(state, unit, at) or in_water
    return Do(_cast, unit.index, at)


def _cast(state: Battle, unit: Unit, at: int) -> None:
    state.reveal(unit)
    unit.spend(unit.profile.loadout.traits[NAME])
    state.activation_of(unit).halt()
    unit.set_mark(Jumped())
    place = state.board.grid.names[at]
    state.tell("teleport", "teleport", "{} aimed a teleport at {}.", unit, place, hexes=(unit.at,))
    roll = RollPool(unit.index, Pool(unit.morale, (Line(f"morale {unit.morale}", "teleport"),)), "teleport")
    state.push(roll, _Outcome(unit.index, at), Fallen((unit.index,)), SETTLE, ClaimObjectives())


@dataclass
class _Outcome(Step):
    """Takes a teleport's hits off the tally, and lands the unit or has it fumble."""

    unit: int
    at: int

    def run(self, state: Battle) -> None:
        hits = state.tally.pop()
        unit = state.units[self.unit]
        if not hits:
            dc = rally_dc(state.rules, unit.rallies) - _EASE_PER_MORALE * unit.morale
            state.push(_Recover(self.unit, unit.profile.leader.cha, dc, self.at))
        elif not state.is_empty(self.at):
            state.push(_Stray(self.unit, self.at))
        else:
            state.push(Do(_appear, self.unit, self.at))


@dataclass
class _Recover(Check):
    """The save that turns a fumble into scattering, and not a rout."""

    at: int

    def stake(self, state: Battle) -> tuple[str, str]:
        return "fumbled; CHA save to hold together", "teleport"

    def decided(self, state: Battle, unit: Unit, success: bool) -> None:
        if not success:
            state.push(rout(state, unit))
            return
        unit.set_mark(Scattered())
        unit.form("")
        state.activation_of(unit).closed = True
        state.tell("scatter", "teleport", "{} scattered.", unit, detail=True)
        state.push(_Stray(self.unit, self.at))


@dataclass
class _Stray(Step):
    """Lands beside the hex aimed at: a d6 for the direction, then clockwise to the first that is free."""

    unit: int
    at: int

    def pause(self, state: Battle) -> Roll | None:
        unit = state.units[self.unit]
        return None if unit.at == NOWHERE else Roll(unit.side, 1, 6)

    def purpose(self, state: Battle) -> Purpose:
        id = state.units[self.unit].id
        return Purpose(f"{id} direction of landing, from 1 for {DIRECTIONS[0]} clockwise", "teleport", (id,))

    def rolled(self, state: Battle, faces: tuple[int, ...], hits: int) -> None:
        unit = state.units[self.unit]
        lurker = state.unit_at(self.at)
        if lurker is not None:
            state.reveal(lurker)
        beside = state.board.grid.toward[self.at]
        clockwise = [beside[(faces[0] - 1 + turns) % 6] for turns in range(6)]
        empty = [at for at in clockwise if at != NOWHERE and state.is_empty(at)]
        free = [at for at in empty if may_land(state, unit, at)]
        landing = free[0] if free else nearest_free(state, self.at, lambda at: may_land(state, unit, at))
        if landing != NOWHERE:
            _appear(state, unit, landing)
            state.reveal_blockers(unit, chain(clockwise, state.board.grid.outward(self.at)))


def _appear(state: Battle, unit: Unit, at: int) -> None:
    start = unit.at
    state.release(unit)
    state.place(unit, at)
    unit.bank = 0
    unit.sunk = False
    place = state.board.grid.names[at]
    state.tell("move", "teleport", "{} appeared at {}.", unit, place, hexes=(start, at), detail=True)
    take_footing(state, unit)


def _plan_regroup(state: Battle, unit: Unit, words: Words) -> Step:
    if unit.marks.find(Scattered) is None:
        raise IllegalOrder(f"{unit} cannot regroup when not scattered.", "teleport")
    return Do(_regroup, unit.index, None)


def _regroup(state: Battle, unit: Unit, _: None) -> None:
    unit.set_mark(Scattered(), present=False)
    state.activation_of(unit).closed = True
    state.tell("regroup", "teleport", "{} regrouped.", unit)


KEYS: Final = (flag_key("scattered", Scattered()), flag_key("teleported", Jumped()))
VERBS: Final[tuple[Verb, ...]] = (
    Verb(
        "teleport",
        "HEX",
        "jump to any free hex, in anybody's turn",
        "teleport",
        _plan,
        _destinations,
        NAME,
        in_activation=False,
    ),
    Verb("regroup", "", "spend the activation to stop being scattered", "teleport", _plan_regroup),
)
