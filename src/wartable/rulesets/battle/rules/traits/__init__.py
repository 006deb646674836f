"""The traits that are code, a module each. The simpler ones are data for `effects`."""

from typing import Final

from wartable.rulesets.battle.rules.traits import (
    ambush,
    berserker,
    charge,
    effects,
    flying,
    healer,
    necromancer,
    resourceful,
    teleport,
)

VERBS: Final = (
    *charge.VERBS,
    *ambush.VERBS,
    *healer.VERBS,
    *flying.VERBS,
    *berserker.VERBS,
    *resourceful.VERBS,
    *teleport.VERBS,
    *necromancer.VERBS,
    *effects.VERBS,
)
