"""What a unit adds to its army's chance of winning. Unlike might, it counts formations, speed and traits."""

from functools import lru_cache
from math import exp, pow
from typing import Final

from wartable.engine.dice import Pool
from wartable.rulesets.battle.bots.estimates import might
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.pools import MELEE, VOLLEY, attack_pool, defense_pool, posture_of
from wartable.rulesets.battle.rules.roster import Kind, Profile
from wartable.rulesets.battle.rules.traits.blaster import Blaster
from wartable.rulesets.battle.rules.traits.healer import Healer
from wartable.rulesets.battle.rules.traits.terror import Terror
from wartable.rulesets.battle.rules.unit import Unit

#: Brings worth to about the size of might.
_SCALE: Final = 0.5
#: About how many plain dice one with a reroll is worth.
_REROLLED: Final = 5 / 3


def worth_of(rules: HouseRules, unit: Unit) -> float:
    return _worth(rules, unit.profile, _morale(unit))


def prize(rules: HouseRules, unit: Unit) -> float:
    """What each point of its might is worth."""
    return worth_of(rules, unit) / might(unit.profile.kind, unit.kit, _morale(unit))


def shooting(kind: Kind) -> float:
    """How much of a shooter it is, from 0 to 1."""
    return min(kind.range - 1, 4) / 4 if kind.fights else 0.0


def _morale(unit: Unit) -> int:
    return max(unit.morale + unit.marks.owed, 1)


@lru_cache(maxsize=4096)
def _worth(rules: HouseRules, profile: Profile, morale: int) -> float:
    """Its numbers are a logistic fit to who won 3,600 games between quick bots, half with random armies."""
    kind, loadout = profile.kind, profile.loadout
    forms = [posture_of(kind, loadout.kit(each), morale, None, ()) for each in ("", *loadout.formations)]
    plain = forms[0]
    blows = max([_dice(attack_pool(rules, MELEE, each, plain)) for each in forms]) if kind.fights else 1.0
    cover = max([_dice(defense_pool(rules, VOLLEY, plain, each)) for each in forms])
    body = pow(morale, 0.37) * pow(blows, 0.76) * pow(1 + cover, 0.19) * pow(plain.kit.melee_attacks, 0.36)
    # Speed matters to those who can shoot and keep away.
    reach = pow(exp(0.41) * pow(max(kind.speed, 1) / 2, 0.52), shooting(kind))
    return _SCALE * body * reach * exp(_gifts(plain.kit))


def _dice(pool: Pool) -> float:
    return pool.dice * (_REROLLED if pool.reroll else 1.0)


def _gifts(kit: Kit) -> float:
    gifts = 0.25 * min(kit.regain, 3)
    gifts += 0.0 if kit.find(Terror) is None else 0.16
    gifts += 0.0 if kit.find(Healer) is None else 0.23
    return gifts + (0.0 if kit.find(Blaster) is None else 0.21)
