"""Powers: traits that are cast as a unit's action. Each is only data, a reach and a few effects."""

from dataclasses import dataclass
from typing import Final

from wartable.engine import limits
from wartable.engine.board import Ground
from wartable.engine.errors import IllegalOrder, MalformedOrder
from wartable.engine.hexes import NOWHERE, hexes_within
from wartable.engine.names import Named, counted, fold, fresh_id, listed
from wartable.engine.objectives import ClaimObjectives
from wartable.engine.orders import Words
from wartable.engine.pieces import DISMISSED, IN_PLAY, NOBODY, WITHDRAWN
from wartable.engine.placement import nearest_free
from wartable.engine.steps import Step
from wartable.engine.verbs import Verb
from wartable.rulesets.battle.rules import combat
from wartable.rulesets.battle.rules.lasting import Lasting
from wartable.rulesets.battle.rules.leaders import change_traits
from wartable.rulesets.battle.rules.marks import Mark
from wartable.rulesets.battle.rules.morale import SETTLE, regain
from wartable.rulesets.battle.rules.movement import take_footing
from wartable.rulesets.battle.rules.pools import POWER, Attack, PoolBuilder, PoolTrait, Posture, attack_pool
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.traits.necromancer import Risen
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import (
    Do,
    adjacent_enemies,
    as_action,
    require_action,
    require_use,
    visible_enemy,
)

RULE: Final = "powers"
SELF: Final = "self"
ALLY: Final = "ally"
ENEMY: Final = "enemy"
HEX: Final = "hex"

_ATTACK: Final = Attack(POWER, "{} struck {}.", RULE)


@dataclass(frozen=True, eq=False)
class Spell:
    """Where a power reaches, and what it does there besides any attack."""

    target: str
    range: int
    radius: int
    #: Whom it catches within its radius: `all`, `allies` or `enemies`.
    affects: str
    morale: int
    lend: tuple[str, ...]
    terrain: str
    summon: str
    hide: bool
    reveal: bool
    rounds: int

    def catches(self, caster: Unit, unit: Unit) -> bool:
        """Whether it acts on a unit that stands in its area."""
        return self.affects == "all" or (unit.team == caster.team) == (self.affects == "allies")


@dataclass(frozen=True)
class _Casting(Mark):
    """Stands in a caster's posture for the power whose attack is being counted."""

    name: str
    dice: int


class Power(PoolTrait):
    """Something to cast. Its strength is the dice of its attack, which take the place of Attack."""

    def __init__(self, name: str, numbers: str, uses: int | None, dice: int, spell: Spell) -> None:
        super().__init__(name, numbers, uses, strength=dice)
        self.spell = spell

    def shape(self, pool: PoolBuilder) -> None:
        for mark in pool.own.marks:
            if isinstance(mark, _Casting):
                pool.stat_name, pool.stat = mark.name, mark.dice

    def wielded(self, posture: Posture) -> Posture:
        """A caster's posture for this power's attack."""
        return posture.with_marks((*posture.marks, _Casting(self.name, self.strength)))


def powers_of(unit: Unit) -> list[Power]:
    return [trait for trait in unit.profile.loadout.traits if isinstance(trait, Power)]


class Aim:
    """A power and the hex that it is cast at."""

    def __init__(self, power: Power, at: int) -> None:
        self.power = power
        self.at = at

    def area(self, state: Battle) -> tuple[int, ...]:
        return hexes_within(state.board.grid, self.at, self.power.spell.radius)

    def caught(self, state: Battle, caster: Unit) -> list[Unit]:
        """The units that it acts on. In a view, those are only the ones that can be seen."""
        found = [state.unit_at(at) for at in self.area(state)]
        return [unit for unit in found if unit is not None and self.power.spell.catches(caster, unit)]

    def victims(self, state: Battle, caster: Unit) -> list[Unit]:
        """Those whom its harm reaches, which spares the caster."""
        return [unit for unit in self.caught(state, caster) if unit is not caster]

    def strikes(self, state: Battle, caster: Unit) -> list[combat.Strike]:
        found = []
        for target in self.victims(state, caster) if self.power.strength else []:
            own = self.power.wielded(state.posture(caster, target))
            # Whoever has cancelled the power is safe from it.
            if self.power.name in own.kit.names:
                pool = attack_pool(state.rules, POWER, own, state.posture(target))
                defense = combat.strike(state, caster, target, _ATTACK).defense
                found.append(combat.Strike(caster.index, target.index, _ATTACK, pool, defense))
        return found


# Ordering.


def reach_of_spell(unit: Unit, spell: Spell) -> int:
    return min(spell.range, 1) if unit.engaged else spell.range


def hexes_in_reach(state: Battle, unit: Unit, power: Power) -> tuple[int, ...]:
    return hexes_within(state.board.grid, unit.at, reach_of_spell(unit, power.spell))


def require_castable(state: Battle, unit: Unit, power: Power) -> None:
    require_action(state, unit)
    require_use(unit, power)
    state.require_works_on(power.name, unit)


def aim_of(state: Battle, unit: Unit, words: Words) -> Aim:
    """Reads and checks what follows `cast`."""
    powers = Named("power", [(power.rule, power) for power in powers_of(unit)])
    if not len(powers):
        raise IllegalOrder(f"{unit} has no power to cast.", RULE)
    # A power's name may be typed as several words.
    split = len(words) if " ".join(words) in powers else max(len(words) - 1, 1)
    power = powers[" ".join(words[:split]).replace("'", "")]
    require_castable(state, unit, power)
    at = _aimed_at(state, unit, power, words[split:])
    distance = state.board.grid.distance(unit.at, at)
    if distance > power.spell.range:
        reach = counted(power.spell.range, "hex", "hexes")
        raise IllegalOrder(f"{power.name} reaches {reach}, and that is {distance} away.", RULE)
    if distance > reach_of_spell(unit, power.spell):
        raise IllegalOrder(f"{unit} is engaged, and can cast no farther than the next hex.", RULE)
    return Aim(power, at)


def _aimed_at(state: Battle, unit: Unit, power: Power, words: Words) -> int:
    target = power.spell.target
    if not words:
        if target in (SELF, ALLY):
            return unit.at
        raise MalformedOrder(f"The order's form is: {unit} cast {power.rule} {target.upper()}")
    if target == HEX:
        return state.board.grid.named(words[0])
    if target == ENEMY:
        return visible_enemy(state, unit, words[0], RULE).at
    ally = state.unit(words[0])
    if target == SELF and ally is not unit:
        raise IllegalOrder(f"{power.name} is cast only on the caster's own unit.", RULE)
    if ally.team != unit.team or ally.at == NOWHERE:
        raise IllegalOrder(f"{power.name} is cast only on an ally on the map.", RULE)
    return ally.at


def powers_left(state: Battle, unit: Unit) -> list[Power]:
    """Those that a unit can cast, if it has an action."""
    return [each for each in powers_of(unit) if unit.uses_left(each) != 0 and state.works_on(each.name, unit)]


def words_for(state: Battle, unit: Unit, power: Power, at: int) -> Words:
    """What follows `cast`, for a hex in a power's reach. Nothing if no target of its kind is there."""
    target = power.spell.target
    if target == HEX:
        return (power.rule, state.board.grid.names[at])
    other = state.seen_at(at, unit.team)
    if other is None or (other.team == unit.team) == (target == ENEMY):
        return ()
    return (power.rule,) if target == SELF else (power.rule, other.id)


def aims(state: Battle, unit: Unit) -> list[tuple[Aim, Words]]:
    """Everywhere that a unit can cast each power that it has left, and in what words."""
    return [
        (Aim(power, at), words)
        for power in powers_left(state, unit)
        for at in hexes_in_reach(state, unit, power)
        if (words := words_for(state, unit, power, at))
    ]


def _wordings(state: Battle, unit: Unit) -> list[Words]:
    return [] if state.activation_of(unit).acted else [words for _, words in aims(state, unit)]


def _plan(state: Battle, unit: Unit, words: Words) -> Step:
    return as_action(unit, Do(_cast, unit.index, aim_of(state, unit, words)))


# Casting.


def _cast(state: Battle, unit: Unit, aim: Aim) -> None:
    power, hero, target = aim.power, state.hero_with(unit), state.unit_at(aim.at)
    unit.spend(power)
    # Whatever a power touches is seen, so nothing changes in secret.
    revealed = [each for each in aim.caught(state, unit) if state.reveal(each)]
    place = state.board.grid.names[aim.at]
    caster = "{0}"
    if hero is not None and power.name in unit.profile.given:
        state.set_hero(hero._replace(sent_in=state.round))
        caster = "{1}, with {0},"
    whom = target if target is not None and power.spell.target != HEX and not target.hidden else place
    where = "" if target is unit and power.spell.target != HEX else " at {3}" if whom is place else " on {3}"
    name = "" if hero is None else hero.name
    hexes = (unit.at, *aim.area(state))
    state.tell("cast", power.rule, f"{caster} cast {{2}}{where}.", unit, name, power.name, whom, hexes=hexes)
    if power.spell.reveal and not revealed:
        state.tell("search", RULE, "It showed nobody in hiding.", detail=True)
    state.push(Do(_warn, unit.index, aim), Do(_strike, unit.index, aim), Do(_work, unit.index, aim))
    state.push(*([SETTLE] if revealed else []))


def _warn(state: Battle, unit: Unit, aim: Aim) -> None:
    """Lets each enemy answer the attack that is coming."""
    for target in aim.victims(state, unit) if aim.power.strength else []:
        if target.team != unit.team:
            state.push(*combat.answers_to_attack(state, unit, target, _ATTACK))


def _strike(state: Battle, unit: Unit, aim: Aim) -> None:
    if strikes := aim.strikes(state, unit):
        combat.fight(state, strikes)


def _work(state: Battle, unit: Unit, aim: Aim) -> None:
    """Does all but the attack, to whoever is left after it."""
    spell, rule = aim.power.spell, aim.power.rule
    caught = aim.caught(state, unit)
    for each in caught:
        state.reveal(each)
        if spell.morale > 0:
            regain(state, each, spell.morale, rule)
        elif spell.morale < 0 and each is not unit:
            combat.lose(state, each, -spell.morale, unit)
        if spell.lend:
            _lend(state, each, spell, unit.side)
    if spell.terrain:
        _reshape(state, aim, unit.side)
    if spell.summon:
        _summon(state, unit, aim)
    for each in caught if spell.hide else []:
        if each.morale and not adjacent_enemies(state, each):
            state.tell("hide", rule, "{} vanished from sight.", each, hexes=(each.at,), detail=True)
            state.hide(each)
    state.push(SETTLE, ClaimObjectives())


def _lend(state: Battle, unit: Unit, spell: Spell, side: int) -> None:
    state.lasting += tuple([Lasting(side, spell.rounds, unit.index, trait) for trait in spell.lend])
    text = "{} gained {} for {}."
    state.tell("lend", RULE, text, unit, listed(spell.lend), counted(spell.rounds, "round"), detail=True)
    _take_loans(state, unit)


def _take_loans(state: Battle, unit: Unit) -> None:
    lent = dict.fromkeys([each.lent for each in state.lasting if each.unit == unit.index and each.lent])
    change_traits(state, unit, unit.profile.leader if unit.profile.led else None, tuple(lent))


def reshaped_ground(state: Battle, at: int, land: str) -> Ground[Terrain]:
    """A hex's ground with another terrain type under its features, or with one more feature."""
    ground, legend = state.board.ground[at], state.board.legend
    if land in legend.terrain:
        return legend.named("+".join([land, *[feature.name for feature in ground.features]]))
    return legend.named(f"{ground.name}+{land}")


def _reshape(state: Battle, aim: Aim, side: int) -> None:
    spell, changed = aim.power.spell, []
    # A structure has to be battered down.
    for at in [each for each in aim.area(state) if each not in state.works.standing]:
        before, occupant = state.board, state.unit_at(at)
        earlier = [each for each in state.lasting if each.at == at]
        ground = reshaped_ground(state, at, spell.terrain)
        state.board = before.with_ground(at, ground)
        if occupant is not None and not state.may_stand(occupant, at):
            state.board = before
        elif earlier or ground is not before.ground[at]:
            was = earlier[0].was if earlier else before.ground[at].name
            others = [each for each in state.lasting if each.at != at]
            state.lasting = (*others, Lasting(side, spell.rounds, at=at, was=was, now=ground.name))
            changed.append(at)
            state.reshaped(at)
            if occupant is not None:
                take_footing(state, occupant)
    count, rounds = counted(len(changed), "hex", "hexes"), counted(spell.rounds, "round")
    text = "{} became {} for {}."
    state.tell("terrain", RULE, text, count, spell.terrain, rounds, hexes=tuple(changed), detail=True)


def _summon(state: Battle, caster: Unit, aim: Aim) -> None:
    spell = aim.power.spell
    id = fresh_id(spell.summon, {*map(fold, state.ids), *state.reserved_words()})
    profile = state.setup.recruit(spell.summon, state.commander(caster.side))
    unit = Unit(len(state.units), id, caster.side, caster.team, profile)
    at = nearest_free(state, aim.at, lambda each: state.may_stand(unit, each))
    if at == NOWHERE or len(state.units) >= limits.UNITS:
        state.tell("summon", RULE, "Nothing came, for want of room.", detail=True)
        return
    unit.at, unit.facing = at, caster.facing
    unit.set_mark(Risen())
    state.enlist(unit)
    state.lasting += (Lasting(caster.side, spell.rounds + 1, unit.index),)
    state.tell("summon", RULE, "{} appeared at {}.", unit, state.board.grid.names[at], hexes=(at,))
    state.reveal_blockers(unit, state.board.grid.outward(aim.at))
    take_footing(state, unit)


# Wearing off.


def expire(state: Battle) -> None:
    """Counts down what the side whose turn begins has cast, and ends whatever has run out."""
    if not state.lasting:
        return
    now = [each._replace(turns=each.turns - 1) if each.side == state.turn else each for each in state.lasting]
    state.lasting = tuple([each for each in now if each.turns > 0])
    ended = [each for each in now if each.turns <= 0]
    for each in ended:
        if each.unit != NOBODY:
            _leave(state, state.units[each.unit], each)
    _restore(state, [each for each in ended if each.at != NOWHERE])


def _leave(state: Battle, unit: Unit, ended: Lasting) -> None:
    if ended.lent:
        _take_loans(state, unit)
        if unit.at != NOWHERE and ended.lent not in unit.profile.lent:
            state.tell("lend", RULE, "{} no longer has {}.", unit, ended.lent)
    elif unit.status in IN_PLAY:
        state.tell("fade", RULE, "{} faded away.", unit, hexes=() if unit.hidden else (unit.at,))
        state.remove(unit, DISMISSED)
    elif unit.status == WITHDRAWN:
        # It has fled, which stands. It stays known as summoned, so that it is not carried over.
        state.lasting += (ended._replace(turns=1),)


def _restore(state: Battle, ended: list[Lasting]) -> None:
    # Ground that something else has changed since is left as it is.
    hexes = [each for each in ended if state.board.ground[each.at].name == each.now]
    if hexes:
        places = listed([state.board.grid.names[each.at] for each in hexes])
        text = "The ground at {} is as it was."
        state.tell("terrain", RULE, text, places, hexes=tuple([each.at for each in hexes]))
    for each in hexes:
        state.board = state.board.with_ground(each.at, state.board.legend.named(each.was))
        state.reshaped(each.at)
        if (unit := state.unit_at(each.at)) is not None:
            take_footing(state, unit)


VERB: Final = Verb(
    "cast", "POWER [TARGET]", "use a power, as its action", RULE, _plan, _wordings, all_legal=True
)
