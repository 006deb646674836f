"""How many dice a unit rolls, and why. Play, odds and bots all take their pools from here."""

from __future__ import annotations

import sys
from fractions import Fraction
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from wartable.engine import limits
from wartable.engine.board import Ground
from wartable.engine.dice import Line, Pool
from wartable.engine.names import signed, slug
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.kit import Kit, Trait
from wartable.rulesets.battle.rules.marks import Mark
from wartable.rulesets.battle.rules.roster import Kind
from wartable.rulesets.battle.rules.terrain import Terrain

#: What a pool is rolled for. Packs name these in an effect's `when`.
Occasion = Literal["melee", "charge", "flank", "counter", "volley", "blast", "power", "healing", "batter"]

MELEE: Final = "melee"
CHARGE: Final = "charge"
FLANK: Final = "flank"
COUNTER: Final = "counter"
VOLLEY: Final = "volley"
BLAST: Final = "blast"
POWER: Final = "power"
HEALING: Final = "healing"
BATTER: Final = "batter"

RANGED: Final = (VOLLEY, BLAST, POWER)
HAND_TO_HAND: Final = (MELEE, CHARGE, FLANK, COUNTER)

_NO_TRAITS: Final = Kit(())


class Attack(NamedTuple):
    """A kind of attack: the occasion for its pools, and how the log tells it."""

    occasion: Occasion
    text: str
    rule: str


class Posture:
    """All that a pool may depend on, of a unit. It needs no map, so the odds can make their own.

    It never changes. Get one from `posture_of`, which shares equal ones so that they key caches cheaply.
    """

    __slots__ = ("ground", "kind", "kit", "marks", "morale")

    def __init__(
        self, kind: Kind, kit: Kit, morale: int, ground: Ground[Terrain] | None, marks: tuple[Mark, ...]
    ) -> None:
        self.kind = kind
        self.kit = kit
        self.morale = morale
        #: None while it is off the ground.
        self.ground = ground
        self.marks = marks

    def with_kit(self, kit: Kit) -> Posture:
        return posture_of(self.kind, kit, self.morale, self.ground, self.marks)

    def with_morale(self, morale: int) -> Posture:
        return posture_of(self.kind, self.kit, morale, self.ground, self.marks)

    def with_ground(self, ground: Ground[Terrain]) -> Posture:
        return posture_of(self.kind, self.kit, self.morale, ground, self.marks)

    def with_marks(self, marks: tuple[Mark, ...]) -> Posture:
        return posture_of(self.kind, self.kit, self.morale, self.ground, marks)


@lru_cache(maxsize=8192)
def posture_of(
    kind: Kind, kit: Kit, morale: int, ground: Ground[Terrain] | None, marks: tuple[Mark, ...]
) -> Posture:
    return Posture(kind, kit, morale, ground, marks)


class PoolTrait(Trait):
    """A trait that changes dice."""

    def shape(self, pool: PoolBuilder) -> None:
        """Contributes to one of the unit's pools. To be told of the enemy, it sets `Kit.minds_foes`."""

    def oppose(self, pool: PoolBuilder) -> None:
        """Contributes to a pool that is rolled against the unit. To be asked, it sets `Kit.opposes`."""


class PoolBuilder:
    """A pool in the making. Traits say what they contribute; `finish` applies it in the rules' order."""

    def __init__(
        self,
        attacking: bool,
        occasion: Occasion,
        own: Posture,
        foe_kit: Kit,
        foe_ground: Ground[Terrain] | None,
    ) -> None:
        self.attacking = attacking
        self.occasion = occasion
        self.own = own
        self.foe_kit = foe_kit
        self.foe_ground = foe_ground
        self.stat_name = "Attack" if attacking else "Defense"
        if attacking:
            self.stat = own.kind.ranged_attack if occasion in RANGED else own.kind.melee_attack
        else:
            self.stat = own.kind.defense
        self.trades: list[tuple[Trait, int]] = []
        self.factors: list[tuple[Trait, Fraction]] = []
        #: Dice that offset the terrain's, each with its reason.
        self.offsets: list[tuple[Trait, int, str]] = []
        self.bonuses: list[tuple[Trait, int]] = []
        self.reroll: Trait | None = None
        self._dice = 0
        self._lines: list[Line] = []
        for trait in own.kit.traits:
            if isinstance(trait, PoolTrait):
                trait.shape(self)
        for trait in foe_kit.traits:
            if isinstance(trait, PoolTrait):
                trait.oppose(self)

    def dice_from(self, land: Terrain) -> int:
        return land.dice(self.attacking, self.occasion in RANGED)

    def finish(self, morale_scales: bool, most: int = limits.POOL_DICE) -> Pool:
        morale = self.own.morale
        late_morale = bool(self.factors) and not morale_scales
        self._dice = self.stat if late_morale else self.stat + morale
        self._lines = [
            Line(f"{self.stat_name} {self.stat}" + ("" if late_morale else f" + morale {morale}"), "pools")
        ]
        for trait, dice in self.trades:
            self._add(dice, trait.name, trait.rule)
        if not late_morale:
            self._at_least(0)
        for trait, factor in self.factors:
            scaled = max(self._dice, 0)
            self._add(-(-scaled * factor.numerator // factor.denominator) - scaled, trait.name, trait.rule)
        if late_morale:
            self._add(morale, "morale", "pools")
            self._at_least(0)
        if self.occasion != HEALING and self.own.ground is not None:
            self._add_ground(self.own.ground)
        for trait, dice in self.bonuses:
            self._add(dice, trait.name, trait.rule)
        self._at_least(1 if self.attacking else 0)
        self._add(min(most - self._dice, 0), f"at most {most} dice", "pools")
        return Pool(self._dice, tuple(self._lines), self.reroll.line() if self.reroll else None)

    def _add_ground(self, ground: Ground[Terrain]) -> None:
        for land in ground.lands:
            if dice := self.dice_from(land):
                self._add(dice, land.name, slug(land.name))
            if land is ground.terrain:
                for trait, dice, reason in self.offsets:
                    self._add(dice, reason, trait.rule)

    def _at_least(self, least: int) -> None:
        self._add(max(least - self._dice, 0), "at least 1 die" if least else "not below 0", "pools")

    def _add(self, dice: int, reason: str, rule: str) -> None:
        if dice:
            self._dice += dice
            self._lines.append(Line(f"{reason.lower()} {signed(dice)}", rule))


@lru_cache(maxsize=8192)
def _pool(
    morale_scales: bool,
    attacking: bool,
    occasion: Occasion,
    own: Posture,
    foe_kit: Kit,
    foe_ground: Ground[Terrain] | None,
) -> Pool:
    return PoolBuilder(attacking, occasion, own, foe_kit, foe_ground).finish(morale_scales)


def _pool_against(rules: HouseRules, attacking: bool, occasion: Occasion, own: Posture, foe: Posture) -> Pool:
    """What has no bearing is left out, so that one remembered pool serves against many enemies."""
    minds = own.kit.minds_foes
    kit = foe.kit if minds or foe.kit.opposes else _NO_TRAITS
    return _pool(rules.formation_scales_morale, attacking, occasion, own, kit, foe.ground if minds else None)


def dice_wanted(attacking: bool, occasion: Occasion, own: Posture) -> int:
    """A pool's size if there were no limit, for refusing a unit that would pass it."""
    return PoolBuilder(attacking, occasion, own, own.kit, None).finish(True, sys.maxsize).dice


def attack_pool(rules: HouseRules, occasion: Occasion, attacker: Posture, target: Posture) -> Pool:
    return _pool_against(rules, True, occasion, attacker, target)


def batter_pool(rules: HouseRules, attacker: Posture, ground: Ground[Terrain]) -> Pool:
    """The dice for an attack on the structure that stands on some ground."""
    return _pool(rules.formation_scales_morale, True, BATTER, attacker, _NO_TRAITS, ground)


def defense_pool(rules: HouseRules, occasion: Occasion, attacker: Posture, target: Posture) -> Pool:
    return _pool_against(rules, False, occasion, target, attacker)
