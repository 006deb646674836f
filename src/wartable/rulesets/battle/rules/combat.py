"""Attacks: rolling them, landing their losses, and the order of things when units make contact."""

from dataclasses import dataclass
from typing import Final

from wartable.engine.dice import Pool
from wartable.engine.hexes import NOWHERE
from wartable.engine.missions.records import note_attacked
from wartable.engine.names import counted
from wartable.engine.steps import Step
from wartable.rulesets.battle.rules.hooks import reactive
from wartable.rulesets.battle.rules.morale import SETTLE
from wartable.rulesets.battle.rules.pools import RANGED, Attack, attack_pool, defense_pool
from wartable.rulesets.battle.rules.rolls import RollPool
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import Do, as_action

#: Contact with no attack.
ENGAGE: Final = "engage"

MELEE_ATTACK: Final = Attack("melee", "{} attacked {}.", "melee")
FLANK_ATTACK: Final = Attack("flank", "{} flanked {}.", "flank")
VOLLEY_ATTACK: Final = Attack("volley", "{} loosed a volley at {}.", "volley")


class Strike:
    """One attack, with both pools already counted."""

    def __init__(self, attacker: int, target: int, kind: Attack, attack: Pool, defense: Pool) -> None:
        self.attacker = attacker
        self.target = target
        self.kind = kind
        self.attack = attack
        self.defense = defense


def strike(state: Battle, attacker: Unit, target: Unit, kind: Attack) -> Strike:
    own = state.posture(attacker, target if kind.occasion in RANGED else None)
    foe = state.posture(target)
    attack = attack_pool(state.rules, kind.occasion, own, foe)
    defense = defense_pool(state.rules, kind.occasion, own, foe)
    return Strike(attacker.index, target.index, kind, attack, defense)


def opening_strikes(state: Battle, attacker: Unit, target: Unit, kind: Attack) -> list[Strike]:
    """An attack made as an action, with any counter that it meets."""
    strikes = [strike(state, attacker, target, kind)]
    for counter in _counters(state, attacker, target, kind):
        strikes.append(strike(state, target, attacker, counter))
    return strikes


def _counters(state: Battle, attacker: Unit, target: Unit, kind: Attack) -> list[Attack]:
    traits = reactive(state, target)
    if not traits or not target.profile.kind.fights:
        return []
    counters = [trait.counter(state, target, attacker.at, kind.occasion) for trait in traits]
    return [counter for counter in counters if counter is not None]


def parting_strikes(state: Battle, unit: Unit) -> list[Strike]:
    """The attacks that a unit takes as it disengages."""
    enemies = state.in_initiative([state.units[index] for index in unit.engaged])
    return [strike(state, enemy, unit, MELEE_ATTACK) for enemy in enemies if enemy.strikes]


def answers_to_attack(state: Battle, attacker: Unit, target: Unit, kind: Attack | None) -> list[Step]:
    """What the target may do before an attack on it is counted. It may be gone afterwards."""
    answers = []
    for trait in reactive(state, target):
        if (answer := trait.targeted(state, target, attacker, kind)) is not None:
            answers.append(answer)
    return answers


def fight(state: Battle, strikes: list[Strike]) -> None:
    """Rolls these attacks one by one, lands all their losses together, and settles."""
    if state.mission.is_judged:
        note_attacked(state, [each.target for each in strikes])
    steps: list[Step] = []
    for each in strikes:
        rolls = (
            RollPool(each.attacker, each.attack, "attack"),
            RollPool(each.target, each.defense, "defense"),
        )
        steps += rolls if state.log is None else (_Announce(each), *rolls, Compare())
    state.push(*steps, _Land(strikes))


@dataclass
class _Announce(Step):
    """Tells of an attack before its dice are rolled."""

    strike: Strike

    def run(self, state: Battle) -> None:
        attacker, target = state.units[self.strike.attacker], state.units[self.strike.target]
        kind = self.strike.kind
        hexes = tuple(unit.at for unit in (attacker, target) if unit.at != NOWHERE)
        state.tell("attack", kind.rule, kind.text, attacker, target, hexes=hexes)


class Compare(Step):
    """Tells how an attack's hits compare with the defense's."""

    def run(self, state: Battle) -> None:
        attack, defense = state.tally[-2:]
        through = counted(attack - defense, "hit") if attack > defense else "nothing"
        state.tell("hits", "hits", "{} against {}: {} got through.", attack, defense, through, detail=True)


class _Land(Step):
    """Takes the hits of some attacks off the tally, and lands their losses together."""

    def __init__(self, strikes: list[Strike]) -> None:
        self.strikes = strikes

    def run(self, state: Battle) -> None:
        through = []
        for _ in self.strikes:
            defense = state.tally.pop()
            through.append(state.tally.pop() - defense)
        if len(through) > 1 and max(through) > 0:
            state.tell("losses", "hits", "The losses landed together.")
        broken = False
        for each in self.strikes:
            count, target = through.pop(), state.units[each.target]
            if count > 0 and target.at != NOWHERE:
                lose(state, target, count, state.units[each.attacker])
                broken = broken or not target.morale
        # Nobody has moved, so there is nothing else to settle.
        if broken:
            state.push(SETTLE)


def lose(state: Battle, unit: Unit, hits: int, attacker: Unit) -> None:
    for hook in state.setup.hooks.hit:
        hits = hook(state, unit, hits)
    loss = min(hits, unit.morale)
    if loss:
        unit.morale -= loss
        attacker.dealt += loss
        text = "{} lost {} morale to {}, leaving {}."
        state.tell(
            "loss",
            "hits",
            text,
            unit,
            loss,
            attacker,
            unit.morale,
            hexes=(unit.at,),
            amount=loss,
            detail=True,
        )


class Assault:
    """An action against an enemy. It comes to nothing if either leaves the hex that it stood on."""

    def __init__(self, unit: Unit, target: Unit, attack: Attack | None) -> None:
        self.start = unit.at
        self.target = target.index
        self.at = target.at
        #: None if it only engages.
        self.attack = attack
        #: Whether it ends with the two engaged.
        self.closes = attack is None or attack.occasion not in RANGED


def assault(unit: Unit, target: Unit, attack: Attack | None) -> Step:
    return as_action(unit, Do(_aim, unit.index, Assault(unit, target, attack)))


def _in_place(unit: Unit, target: Unit, action: Assault) -> bool:
    return unit.at == action.start and target.at == action.at


def _aim(state: Battle, unit: Unit, action: Assault) -> None:
    target = state.units[action.target]
    if not _in_place(unit, target, action):
        return
    if action.closes and not unit.engaged:
        unit.facing = state.board.grid.direction(unit.at, target.at)
    first = answers_to_attack(state, unit, target, action.attack)
    if action.closes and action.attack is not None:
        first.append(Do(_face_counters, unit.index, action))
    if first:
        state.push(*first, Do(_close, unit.index, action))
    else:
        _close(state, unit, action)


def _face_counters(state: Battle, unit: Unit, action: Assault) -> None:
    """Lets the attacker answer the counter that its attack will meet."""
    target = state.units[action.target]
    if action.attack is not None and _in_place(unit, target, action):
        for counter in _counters(state, unit, target, action.attack):
            state.push(*answers_to_attack(state, target, unit, counter))


def _close(state: Battle, unit: Unit, action: Assault) -> None:
    target = state.units[action.target]
    if not _in_place(unit, target, action):
        state.tell("evade", "contact", "{} found no target, and spent the action.", unit, detail=True)
        return
    if action.closes:
        state.push(Do(_lock, unit.index, action))
    if action.attack is not None:
        fight(state, opening_strikes(state, unit, target, action.attack))


def answers_to_engaging(state: Battle, unit: Unit, target: Unit) -> list[Step]:
    """What the target will do about it if the unit engages it now."""
    if not target.strikes:
        return []
    return list(filter(None, [trait.engaged(state, target, unit) for trait in reactive(state, target)]))


def _lock(state: Battle, unit: Unit, action: Assault) -> None:
    target = state.units[action.target]
    if not _in_place(unit, target, action):
        return
    state.push(*answers_to_engaging(state, unit, target))
    unit.engaged += (target.index,)
    target.engaged += (unit.index,)
    unit.bank = target.bank = 0
    hexes = (unit.at, target.at)
    state.tell(
        "engage", "engage", "{} engaged {}.", unit, target, hexes=hexes, detail=action.attack is not None
    )
