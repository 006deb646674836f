"""When and where to cast a power, judged by the might that each of its effects gains or saves."""

from typing import Final

from wartable.engine.hexes import NOWHERE, hexes_within
from wartable.rulesets.battle.bots.estimates import Estimates, might
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.rules.morale import regained
from wartable.rulesets.battle.rules.pools import POWER, VOLLEY, Posture
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits.powers import (
    Aim,
    Power,
    Spell,
    hexes_in_reach,
    powers_left,
    reach_of_spell,
    reshaped_ground,
    words_for,
)
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import adjacent_enemies

#: A limited use is kept for a better moment unless it gains this much might, or less as patience runs out.
_WORTH_A_USE: Final = 0.9
#: What a lent trait gains a unit that is about to fight, if that does not show in its pools.
_WORTH_LENDING: Final = 0.4
_WORTH_FINDING: Final = 1.0
#: A friend's loss weighs this much more than an enemy's.
_OWN_LOSSES: Final = 1.5
#: How near an enemy must be for a summoned unit to meet it in time.
_SUMMONED_REACH: Final = 4


def cast_plans(outlook: Outlook) -> list[Plan]:
    """The best aim for each power that is worth casting from where the unit stands."""
    view, unit = outlook.view, outlook.unit
    if unit.kit.find(Power) is None:
        return []
    plans = []
    for power in powers_left(view, unit):
        worths, best = _worths(outlook, power), None
        least = 0.0 if power.uses is None else _WORTH_A_USE * (0.5 + 0.5 * outlook.caution)
        for at in hexes_in_reach(view, unit, power) if worths else ():
            if at in worths and worths[at] > least and (words := words_for(view, unit, power, at)):
                best, least = words, worths[at]
        if best is not None:
            plans.append(Plan(least, unit.formation, (), "cast", None, best))
    return plans


def _worths(outlook: Outlook, power: Power) -> dict[int, float]:
    """What a power gains if it is aimed at a hex. Few catch anybody, so it works outward from the units."""
    view, caster, grid, spell = outlook.view, outlook.unit, outlook.grid, power.spell
    worths: dict[int, float] = {}
    furthest = reach_of_spell(caster, spell) + spell.radius
    near = [unit for unit in view.on_map() if grid.distance(caster.at, unit.at) <= furthest]
    for unit in near:
        if spell.catches(caster, unit):
            gain = _gain(outlook, power, unit)
            worth = -gain if unit.team != caster.team else gain if gain > 0 else _OWN_LOSSES * gain
            for at in hexes_within(grid, unit.at, spell.radius) if worth else ():
                worths[at] = worths.get(at, 0.0) + worth
    lurkers = _lurkers(view, caster) if spell.reveal else []
    for at in hexes_in_reach(view, caster, power) if spell.summon or lurkers else ():
        worth = _summoned(view, caster, spell, at) + _found(view, lurkers, Aim(power, at))
        worths[at] = worths.get(at, 0.0) + worth
    return worths


def _summoned(view: Battle, caster: Unit, spell: Spell, at: int) -> float:
    """What a unit that is summoned to a hex may do before its time is up."""
    if not spell.summon or not view.is_empty(at):
        return 0.0
    nearest = min([view.board.grid.distance(at, each.at) for each in view.enemies(caster)], default=99)
    if nearest > _SUMMONED_REACH:
        return 0.0
    profile = view.setup.recruit(spell.summon, view.commander(caster.side))
    strength = might(profile.kind, profile.loadout.kit(), profile.starting_morale)
    return 0.15 * min(spell.rounds, 4) * strength - 0.05 * abs(nearest - 2)


def _gain(outlook: Outlook, power: Power, unit: Unit) -> float:
    """The might that one unit which is caught gains by it, or loses."""
    view, estimates, spell = outlook.view, outlook.estimates, power.spell
    own, gain = view.posture(unit), 0.0
    if unit is not outlook.unit:
        if power.strength:
            gain -= estimates.harm(POWER, power.wielded(view.posture(outlook.unit, unit)), own)
        if spell.morale < 0:
            gain -= estimates.left(own, unit.morale) - estimates.left(own, unit.morale + spell.morale)
    if spell.morale > 0:
        mended = regained(unit.morale, spell.morale, unit.profile.starting_morale, unit.marks.withheld)
        gain += estimates.left(own, mended) - estimates.left(own, unit.morale)
    if spell.lend or spell.terrain or spell.hide:
        gain += _lasting_gain(view, estimates, spell, unit)
    return gain


def _lasting_gain(view: Battle, estimates: Estimates, spell: Spell, unit: Unit) -> float:
    """How much better a unit would fare against its nearest enemy, if that is near enough to fight."""
    distance = view.board.grid.distance
    foes = [view.units[index] for index in unit.engaged] or view.enemies(unit)
    if not foes:
        return 0.0
    foe = min(foes, key=lambda each: distance(unit.at, each.at))
    gap, own, other = distance(unit.at, foe.at), view.posture(unit), view.posture(foe)
    shoots, shot = gap <= own.kind.range, gap <= other.kind.range + other.kind.speed and other.kind.range > 1
    closing = gap <= max(own.kind.speed, other.kind.speed) + 1
    if not (shoots or shot or closing):
        return 0.0

    def edge(posture: Posture) -> float:
        if closing:
            dealt, taken = estimates.melee(posture, other)
            return dealt - taken
        dealt = estimates.harm(VOLLEY, posture, other) if shoots else 0.0
        return dealt - (estimates.harm(VOLLEY, other, posture) if shot else 0.0)

    after, gain, profile = own, 0.0, unit.profile
    if spell.lend:
        leader = profile.leader if profile.led else None
        lent = tuple(dict.fromkeys([*profile.lent, *spell.lend]))
        loadout = view.setup.reprofile(profile, profile.leader, leader, lent).loadout
        if len(loadout.traits) > len(profile.loadout.traits):
            after = own.with_kit(loadout.kit(unit.formation, unit.marks.in_use))
            gain += _WORTH_LENDING if edge(after) == edge(own) and spell.affects != "enemies" else 0.0
    if spell.terrain and own.ground is not None:
        after = after.with_ground(reshaped_ground(view, unit.at, spell.terrain))
    if spell.hide and not unit.hidden and not adjacent_enemies(view, unit):
        gain += estimates.harm(VOLLEY, other, own) if shot else estimates.melee(own, other)[1]
    return gain + (edge(after) - edge(own)) * min(spell.rounds, 3) * (1.0 if unit.engaged else 0.7)


def _lurkers(view: Battle, caster: Unit) -> list[Unit]:
    return [each for each in view.units if each.hidden and each.team != caster.team and each.at == NOWHERE]


def _found(view: Battle, lurkers: list[Unit], aim: Aim) -> float:
    """The hope of finding a hidden enemy: where it was last seen, or else in the cover that is searched."""
    if not lurkers:
        return 0.0
    area = [at for at in aim.area(view) if view.is_empty(at)]
    cover = [at for at in area if any(land.hides for land in view.board.ground[at].lands)]
    known = [each for each in lurkers if each.last_seen[0] in area]
    return _WORTH_FINDING * (len(known) + min(len(cover) / 6, 1.0))
