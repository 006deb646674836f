"""What a trait is, and what a unit's traits add up to in a given situation."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from wartable.engine.board import Ground
from wartable.engine.dice import Line
from wartable.engine.names import Named, slug
from wartable.rulesets.battle.rules.marks import Mark, Marks
from wartable.rulesets.battle.rules.terrain import Terrain


class Trait:
    """A named quality of a unit. It never changes: what it must remember is a Mark on a unit.

    One that changes dice is a PoolTrait, and one that also answers events is a ReactiveTrait.
    """

    def __init__(self, name: str, numbers: str = "", uses: int | None = None, strength: int = 0) -> None:
        self.name = name
        self.label = f"{name}({numbers})" if numbers else name
        self.rule = slug(name)
        #: None for no limit.
        self.uses = uses
        #: Of two traits with one name, a unit keeps the stronger.
        self.strength = strength
        #: If set, the trait works only while the unit is in this formation.
        self.formation = ""
        #: If set, the trait works only from a `use` order until its side's next turn.
        self.dormant = False

    def line(self, change: str = "") -> Line:
        """Its line in the explanation of a pool."""
        return Line(f"{self.name.lower()} {change}".rstrip(), self.rule)

    def remark(self, marks: Marks) -> str:
        """What the card of a unit with these marks says beside it."""
        return ""

    def reacts(self) -> bool:
        return False

    # What the unit is like while the trait works.

    def equip(self, kit: Kit) -> None:
        """Sets the kit's plain qualities, such as extra attacks."""

    def speed(self, speed: int) -> int:
        """The unit's speed, given what it would be otherwise."""
        return speed

    def exit_cost(self, cost: int, ground: Ground[Terrain]) -> int:
        """What leaving some ground costs, given what it would cost otherwise."""
        return cost

    def conceals(self, kit: Kit, ground: Ground[Terrain]) -> bool:
        """Whether the unit can hide on some ground."""
        return False

    def aura(self, for_allies: bool) -> Trait | None:
        """What adjacent allies, or adjacent enemies, gain from it."""
        return None


T = TypeVar("T", bound=Trait)


class Kit:
    """Some working traits, with their plain qualities added up. Equal situations share one kit."""

    def __init__(self, traits: tuple[Trait, ...]) -> None:
        self.traits = traits
        self.names = frozenset(trait.name for trait in traits)
        self._by_class: dict[type[Trait], Any] = {type(trait): trait for trait in traits}
        self._speeds: dict[int, int] = {}
        self._cover: dict[Ground[Terrain], bool] = {}
        self.flies = False
        #: The mark that the unit has while off the ground, if it flies.
        self.lift: Mark | None = None
        #: The terrain types whose cost it does not pay.
        self.at_home: tuple[str, ...] = ()
        self.melee_attacks = 1
        #: Morale regained at the end of each melee phase.
        self.regain = 0
        #: It acts on its neighbours, who must be judged again when it moves.
        self.radiates = False
        #: It can harm a solid structure, and goes on battering while engaged.
        self.breaches = False
        #: It and its friends climb the walls beside it with no roll.
        self.ladders = False
        #: It shoots over walls, and batters at its Range.
        self.lobs = False
        #: Its own pools depend on the enemy's traits or ground.
        self.minds_foes = False
        #: It has a say in the pools that are rolled against it.
        self.opposes = False
        #: Those that answer events, each a ReactiveTrait.
        self.reactive: list[Any] = []
        for trait in traits:
            trait.equip(self)
            if trait.reacts():
                self.reactive.append(trait)

    def find(self, kind: type[T]) -> T | None:
        """Its trait of just this class, if it has one."""
        found: T | None = self._by_class.get(kind)
        return found

    def speed(self, base: int) -> int:
        speed = self._speeds.get(base)
        if speed is None:
            speed = base
            for trait in self.traits:
                speed = trait.speed(speed)
            self._speeds[base] = speed
        return speed

    def conceals(self, ground: Ground[Terrain]) -> bool:
        conceals = self._cover.get(ground)
        if conceals is None:
            conceals = self._cover[ground] = any(trait.conceals(self, ground) for trait in self.traits)
        return conceals


class Loadout:
    """Every trait that a unit has, its leader's included."""

    def __init__(self, traits: Iterable[Trait]) -> None:
        strongest: dict[str, Trait] = {}
        for trait in traits:
            if trait.name not in strongest or trait.strength >= strongest[trait.name].strength:
                strongest[trait.name] = trait
        self.traits = Named("trait", strongest.items())
        self.formations = {trait.formation: trait for trait in self.traits if trait.formation}
        self.dormant = tuple(trait for trait in self.traits if trait.dormant)
        self.has_aura = any(trait.aura(True) or trait.aura(False) for trait in self.traits)
        self._kits: dict[object, Kit] = {}

    def kit(
        self,
        formation: str = "",
        in_use: tuple[str, ...] = (),
        stopped: tuple[str, ...] = (),
        auras: tuple[Trait, ...] = (),
    ) -> Kit:
        key = (formation, in_use, stopped, auras) if in_use or stopped or auras else formation
        kit = self._kits.get(key)
        if kit is None:
            own = [
                trait
                for trait in self.traits
                if trait.formation in ("", formation) and (not trait.dormant or trait.name in in_use)
            ]
            kit = self._kits[key] = Kit(tuple(each for each in (*own, *auras) if each.name not in stopped))
        return kit

    def full_uses(self) -> dict[str, int]:
        return {trait.name: trait.uses for trait in self.traits if trait.uses is not None}
