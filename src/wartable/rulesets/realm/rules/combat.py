"""ATTACK and DEFEND, and the advance that follows a kill."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final

from wartable.engine.dice import Roll
from wartable.engine.errors import IllegalOrder
from wartable.engine.fates import Fates
from wartable.engine.hexes import NOWHERE
from wartable.engine.missions.records import note_attacked
from wartable.engine.names import listed
from wartable.engine.orders import PASS, Order, Words
from wartable.engine.results import Result
from wartable.engine.steps import Decision, Purpose, Step
from wartable.engine.zoom import NEVER, Fight, Stakes
from wartable.rulesets.realm.rules.holdings import occupy
from wartable.rulesets.realm.rules.pools import Sum, attack_sum, defense_sum, harm
from wartable.rulesets.realm.rules.roster import Kind
from wartable.rulesets.realm.rules.terrain import Terrain, bars_attack, bars_entry
from wartable.rulesets.realm.rules.unit import DESTROYED, SPENT, Unit

if TYPE_CHECKING:
    from wartable.rulesets.realm.rules.state import Realm

ADVANCE: Final = "advance"


def attack_barred(state: Realm, unit: Unit, start: int, target: int) -> Terrain | None:
    ground = state.board.ground
    return bars_attack(unit.kind, ground[start]) or bars_attack(unit.kind, ground[target])


def targets_from(state: Realm, unit: Unit, at: int) -> list[Unit]:
    """The enemies that a unit could attack if it stood on a hex."""
    return [
        other
        for other in state.neighbours(at)
        if other.team != unit.team and not attack_barred(state, unit, at, other.at)
    ]


def attack_of(state: Realm, unit: Unit, start: int, target: int) -> Sum:
    ground = state.board.ground
    return attack_sum(unit.kind, ground[start], ground[target], state.rules.terrain_bonus)


def defense_of(state: Realm, unit: Unit, attackers: int) -> Sum:
    return defense_at(state, unit.kind, unit.at, attackers if unit.defending else 0)


def defense_at(state: Realm, kind: Kind, at: int, braced_for: int) -> Sum:
    """What a kind of unit would roll on a hex, defending against so many attackers or, at 0, not at all."""
    rules, held = state.rules, state.holdings.get(at)
    ground = state.board.ground[at]
    if held is None or not held.is_seat:
        return defense_sum(kind, ground, braced_for, rules.terrain_bonus)
    siegecraft = max(state.round - 1, 0) // rules.siegecraft if rules.siegecraft else 0
    return defense_sum(kind, ground, braced_for, rules.terrain_bonus, rules.ramparts, siegecraft)


def attack_order(attackers: Sequence[Unit], target: Unit) -> Order:
    partner = ("with", attackers[1].id) if len(attackers) > 1 else ()
    return Order(attackers[0].id, "attack", (target.id, *partner))


def plan_attack(state: Realm, attackers: Sequence[Unit], target: Unit) -> Attack:
    for unit in attackers:
        if target.team == unit.team:
            raise IllegalOrder(f"{unit} cannot attack {target}, on the same team.", "attack")
        if target.at == NOWHERE:
            raise IllegalOrder(f"{target} cannot be attacked while off the map.", "attack")
        if target.at not in state.board.grid.around[unit.at]:
            raise IllegalOrder(f"{unit} must stand next to {target} first.", "attack")
        land = attack_barred(state, unit, unit.at, target.at)
        if land is not None:
            raise IllegalOrder(f"{unit.kind.name} cannot attack from or into {land.name}.", land.rule)
    sums = [attack_of(state, unit, unit.at, target.at) for unit in attackers]
    sums.append(defense_of(state, target, len(attackers)))
    return Attack(tuple([unit.index for unit in (*attackers, target)]), tuple(sums))


@dataclass
class Attack(Step):
    """Spends the attackers' orders, and starts their fight."""

    #: One or two attackers and then the target, with what each rolls.
    units: tuple[int, ...]
    sums: tuple[Sum, ...]

    def run(self, state: Realm) -> None:
        *attackers, target = [state.units[index] for index in self.units]
        state.orders_left -= len(attackers)
        note_attacked(state, [target.index])
        for unit in attackers:
            unit.readiness, unit.defending = SPENT, False
        text = "{} attacked {}." if len(attackers) == 1 else "{} attacked {}, together with {}."
        first, *partner = attackers
        state.tell("attack", "attack", text, first, target, *partner, hexes=(first.at, target.at))
        if state.heroes:
            state.push(Fates(state.rules.fate_dc))
        dice = _Fight(self.units, self.sums)
        state.push(dice if state.zoom == NEVER else Fight(self.units, _Battle(self.units, dice)))


@dataclass
class _Battle(Stakes):
    """An attack that may be fought out as a battle, in which the attackers too can be hurt."""

    units: tuple[int, ...]
    dice: Step

    def run(self, state: Realm) -> None:
        state.push(self.dice)

    def title(self, state: Realm) -> str:
        *attackers, target = [state.units[index] for index in self.units]
        verb = "attack" if len(attackers) > 1 else "attacks"
        place = state.board.grid.names[target.at]
        return f"{listed([unit.id for unit in attackers])} {verb} {target} at {place}"

    def most(self, state: Realm, unit: Unit) -> int:
        return unit.strength

    def settle(self, state: Realm, result: Result) -> None:
        units = [state.units[index] for index in self.units]
        attackers, target = units[:-1], units[-1]
        for unit in units:
            lost = result.losses.get(unit.id, 0)
            if unit.id in result.armies:
                unit.army, unit.mustered_at = result.armies[unit.id] or None, unit.strength - lost or None
            if lost:
                _wound(state, attackers if unit is target else [target], unit, lost, unit is target)


@dataclass
class _Fight(Step):
    """Rolls for each unit in an attack in turn, and then compares the results."""

    units: tuple[int, ...]
    sums: tuple[Sum, ...]
    #: Of those that have rolled so far.
    results: tuple[int, ...] = ()
    #: While some dice wait to be rolled again: how many, and the sum of the others.
    again: int = 0
    kept: int = 0

    def _called_off(self, state: Realm) -> bool:
        """A side may concede between two rolls."""
        return NOWHERE in (state.units[self.units[0]].at, state.units[self.units[-1]].at)

    def pause(self, state: Realm) -> Roll | None:
        turn = len(self.results)
        if turn == len(self.units) or self._called_off(state):
            return None
        dice = self.sums[turn].dice
        return Roll(state.units[self.units[turn]].side, self.again or dice.number, dice.faces)

    def purpose(self, state: Realm) -> Purpose:
        turn = len(self.results)
        id, pool = state.units[self.units[turn]].id, self.sums[turn].pool
        name = f"{id} {'defense' if turn == len(self.units) - 1 else 'attack'}"
        if self.again and pool.reroll:
            return Purpose(f"{name}, rerolling {pool.reroll.text}", pool.reroll.rule, (id,))
        return Purpose(name, "combat", (id,), pool)

    def rolled(self, state: Realm, faces: tuple[int, ...], hits: int) -> None:
        rolling = self.sums[len(self.results)]
        low = [] if self.again else [face for face in faces if face <= rolling.reroll]
        if low:
            state.push(replace(self, again=len(low), kept=sum(faces) - sum(low)))
        else:
            state.push(_Fight(self.units, self.sums, (*self.results, rolling.result(self.kept + sum(faces)))))

    def run(self, state: Realm) -> None:
        if self._called_off(state):
            return
        *attackers, target = [state.units[index] for index in self.units]
        *attacks, defense = self.results
        blow = harm(sum(attacks), defense)
        total = f"{attacks[0]} + {attacks[1]} = {sum(attacks)}" if len(attacks) > 1 else attacks[0]
        verdict = ("not higher, so no harm", "higher", "at least double")[blow]
        state.tell(
            "outcome", "combat", "Attack {} against defense {}: {}.", total, defense, verdict, detail=True
        )
        if blow:
            _wound(state, attackers, target, min(blow, target.strength))


def _wound(state: Realm, attackers: list[Unit], target: Unit, lost: int, yields_hex: bool = True) -> None:
    at = target.at
    target.strength -= lost
    attackers[0].dealt += lost
    text, facts = "{} lost {} strength to {}, leaving {}.", (target, lost, attackers[0], target.strength)
    state.tell("loss", "combat", text, *facts, hexes=(at,), amount=lost, detail=True)
    if not target.strength:
        state.remove(target, DESTROYED)
        state.tell("fall", "combat", "{} was destroyed.", target, hexes=(at,))
        standing = [unit for unit in attackers if yields_hex and unit.at != NOWHERE]
        able = [unit.index for unit in standing if not bars_entry(unit.kind, state.board.ground[at])]
        state.push(MayAdvance(tuple(able), at))


@dataclass
class MayAdvance(Step):
    """Asks whether a victor takes the hex of the unit that it destroyed."""

    units: tuple[int, ...]
    at: int

    def pause(self, state: Realm) -> Decision | None:
        return Decision(state.turn, ADVANCE) if self.units and state.in_game(state.turn) else None

    def purpose(self, state: Realm) -> Purpose:
        ids = tuple(state.units[index].id for index in self.units)
        return Purpose(f"{' or '.join(ids)} may advance into {state.board.grid.names[self.at]}", ADVANCE, ids)

    def options(self, state: Realm) -> list[Order]:
        return [*(Order(state.units[index].id, ADVANCE) for index in self.units), PASS]

    def answer(self, state: Realm, order: Order) -> Step:
        if order == PASS:
            return Step()
        if order.verb == ADVANCE and order.unit:
            unit = state.unit(order.unit)
            if unit.index in self.units and order.hexes(state.board.grid) in ((), (self.at,)):
                return _Advance(unit.index, self.at)
        answers = " or ".join(f"'{each}'" for each in self.options(state))
        raise IllegalOrder(f"{self.purpose(state).text}: answer {answers}.", ADVANCE)


@dataclass
class _Advance(Step):
    """Moves a victor into the emptied hex."""

    unit: int
    at: int

    def run(self, state: Realm) -> None:
        unit, place = state.units[self.unit], state.board.grid.names[self.at]
        state.tell("move", ADVANCE, "{} advanced into {}.", unit, place, hexes=(unit.at, self.at))
        state.place(unit, self.at)
        occupy(state, unit)


def plan_defend(state: Realm, unit: Unit, words: Words) -> Step:
    if unit.defending:
        raise IllegalOrder(f"{unit} is already defending, and the bonus does not add up.", "defend")
    return _Defend(unit.index)


@dataclass
class _Defend(Step):
    """Spends an order on DEFEND."""

    unit: int

    def run(self, state: Realm) -> None:
        unit = state.units[self.unit]
        state.orders_left -= 1
        unit.readiness, unit.defending = SPENT, True
        state.tell("defend", "defend", "{} stood to defend {}.", unit, state.board.grid.names[unit.at])
