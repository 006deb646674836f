"""Traits that are only data: a list of conditions and effects. Homebrew and the simple bundled ones alike."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import Final

from wartable.engine.board import Ground
from wartable.engine.errors import IllegalOrder
from wartable.engine.hexes import NOWHERE
from wartable.engine.names import slug
from wartable.engine.orders import Words
from wartable.engine.steps import Step
from wartable.engine.verbs import Verb
from wartable.rulesets.battle.rules.kit import Kit, Trait
from wartable.rulesets.battle.rules.marks import Mark, Marks
from wartable.rulesets.battle.rules.morale import SETTLE, regain
from wartable.rulesets.battle.rules.pools import HEALING, PoolBuilder, PoolTrait
from wartable.rulesets.battle.rules.saving import UnitKey
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.rules.verbs import Do, require_use
from wartable.rulesets.interface.view_models import Badge


@dataclass(frozen=True)
class Effect:
    """Some conditions, and what a trait does while they hold."""

    # Conditions. One that is left empty always holds.
    rolls: tuple[str, ...] = ()
    occasions: tuple[str, ...] = ()
    terrain: tuple[str, ...] = ()
    enemy_terrain: tuple[str, ...] = ()
    enemy_has: tuple[str, ...] = ()
    morale_at_least: int = 0
    morale_at_most: int | None = None
    #: `allies`, `enemies` or `all`: the effect is for those adjacent, and not for the unit itself.
    aura: str = ""
    # Results.
    add: int = 0
    multiply: Fraction = Fraction(1)
    reroll: bool = False
    extra_attacks: int = 0
    regain: int = 0
    add_speed: int = 0
    multiply_speed: Fraction = Fraction(1)
    move_cost: int | None = None
    multiply_rough: Fraction = Fraction(1)
    breaches: bool = False
    ladders: bool = False
    lobs: bool = False

    def fits(self, pool: PoolBuilder) -> bool:
        morale = pool.own.morale
        return (
            (not self.rolls or ("attack" if pool.attacking else "defense") in self.rolls)
            and (not self.occasions or pool.occasion in self.occasions)
            and _lies_in(pool.own.ground, self.terrain)
            and _lies_in(pool.foe_ground, self.enemy_terrain)
            and (not self.enemy_has or any(name in pool.foe_kit.names for name in self.enemy_has))
            and morale >= self.morale_at_least
            and (self.morale_at_most is None or morale <= self.morale_at_most)
        )


def _lies_in(ground: Ground[Terrain] | None, names: tuple[str, ...]) -> bool:
    return not names or (ground is not None and any(land.name in names for land in ground.lands))


class DataTrait(PoolTrait):
    """A trait made of effects. With none it is only text: a reminder for the game master."""

    def __init__(
        self, name: str, effects: Iterable[Effect], formation: str = "", uses: int | None = None
    ) -> None:
        super().__init__(name, "" if uses is None else str(uses), uses, strength=uses or 0)
        self.formation = formation
        self.dormant = uses is not None
        every = tuple(effects)
        self.is_reminder = not every
        self.effects = tuple(effect for effect in every if not effect.aura)
        self._auras = {
            for_allies: DataTrait(name, given)
            for for_allies, whom in ((True, "allies"), (False, "enemies"))
            if (given := [replace(effect, aura="") for effect in every if effect.aura in (whom, "all")])
        }

    def remark(self, marks: Marks) -> str:
        return "for the game master to apply" if self.is_reminder else ""

    def aura(self, for_allies: bool) -> Trait | None:
        return self._auras.get(for_allies)

    def equip(self, kit: Kit) -> None:
        for effect in self.effects:
            kit.melee_attacks += effect.extra_attacks
            kit.regain += effect.regain
            kit.breaches |= effect.breaches
            kit.ladders |= effect.ladders
            kit.lobs |= effect.lobs
            kit.minds_foes |= bool(effect.enemy_terrain or effect.enemy_has)

    def speed(self, speed: int) -> int:
        for effect in self.effects:
            if effect.add_speed or effect.multiply_speed != 1:
                speed = max(ceil(speed * effect.multiply_speed) + effect.add_speed, 0)
        return speed

    def exit_cost(self, cost: int, ground: Ground[Terrain]) -> int:
        for effect in self.effects:
            if _lies_in(ground, effect.terrain):
                cost = effect.move_cost or 1 + ceil((cost - 1) * effect.multiply_rough)
        return cost

    def shape(self, pool: PoolBuilder) -> None:
        for effect in self.effects:
            if effect.fits(pool):
                if effect.reroll:
                    pool.reroll = self
                # A healer rolls only the first step of its defense pool, unless an effect names healing.
                if pool.occasion != HEALING or effect.occasions:
                    if effect.multiply != 1:
                        pool.factors.append((self, effect.multiply))
                    pool.bonuses.append((self, effect.add))


def regenerate(state: Battle) -> None:
    """Gives every unit on the map the morale that its effects regain."""
    for unit in state.units:
        if unit.morale < unit.profile.starting_morale and unit.at != NOWHERE:
            regain(state, unit, state.working(unit).regain, "regeneration")


@dataclass(frozen=True)
class InUse(Mark):
    """The traits with limited uses that a unit has set off, until its side's next turn."""

    traits: tuple[str, ...]

    def apply(self, marks: Marks) -> None:
        marks.in_use += self.traits

    def badges(self) -> list[Badge]:
        return [Badge(name[:2], f"Using {name}", slug(name)) for name in self.traits]

    def expires(self) -> bool:
        return True

    def outlasts_map(self) -> bool:
        return True


def _set_in_use(state: Battle, unit: Unit, traits: list[str]) -> None:
    unit.set_mark(InUse(tuple(traits)), bool(traits))


def refit(state: Battle, unit: Unit) -> None:
    """Stops using the traits that a unit no longer has."""
    full = unit.profile.loadout.full_uses()
    _set_in_use(state, unit, [name for name in unit.marks.in_use if name in full])


def _plan_use(state: Battle, unit: Unit, words: Words) -> Step:
    trait = unit.profile.loadout.traits[" ".join(words)]
    if not trait.dormant:
        raise IllegalOrder(f"{trait.name} is not a trait that 'use' sets off.", "limited-uses")
    if trait.name in unit.marks.in_use:
        raise IllegalOrder(f"{trait.name} is already in use for {unit}.", "limited-uses")
    state.require_works_on(trait.name, unit)
    require_use(unit, trait)
    return Do(_use, unit.index, trait)


def _use(state: Battle, unit: Unit, trait: Trait) -> None:
    if state.reveal(unit):
        state.push(SETTLE)
    unit.spend(trait)
    _set_in_use(state, unit, [*unit.marks.in_use, trait.name])
    state.tell("use", trait.rule, "{} used {}.", unit, trait.name)


def _dormant_traits(state: Battle, unit: Unit) -> list[Words]:
    return [tuple(trait.name.split()) for trait in unit.profile.loadout.dormant]


KEY: Final = UnitKey("in_use", list[str], lambda state, unit: list(unit.marks.in_use), _set_in_use)
VERB: Final = Verb(
    "use", "TRAIT…", "spend a use of a homebrew trait, for free", "limited-uses", _plan_use, _dormant_traits
)
