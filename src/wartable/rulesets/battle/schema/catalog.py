"""A `battle` catalog: packs turned into the rules' own kinds, traits and terrain."""

from dataclasses import dataclass, field
from functools import partial

from wartable.engine import limits
from wartable.engine.board import Legend
from wartable.engine.errors import BadInput, PastLimit, within
from wartable.engine.heroes import Hero
from wartable.engine.names import Named, slug
from wartable.rulesets.base.catalog import Overlay, PackCatalog
from wartable.rulesets.base.values import land_value, rules_value
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.kit import Loadout, Trait
from wartable.rulesets.battle.rules.pools import (
    BATTER,
    HAND_TO_HAND,
    RANGED,
    dice_wanted,
    posture_of,
)
from wartable.rulesets.battle.rules.roster import NO_LEADER, Kind, Leader, Profile
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.schema.hero_specs import ClassSpec
from wartable.rulesets.battle.schema.heroes import checked_class, hero_of
from wartable.rulesets.battle.schema.pack import BattlePack, TerrainSpec, TraitSpec, UnitSpec
from wartable.rulesets.battle.schema.trait_book import TraitBook
from wartable.rulesets.interface.documents import read_each


@dataclass(frozen=True, eq=False)
class BattleCatalog(PackCatalog[Kind]):
    """The units, traits and lands that a battle can name."""

    legend: Legend[Terrain]
    book: TraitBook
    classes: Named[ClassSpec]
    heroes: Named[Hero]
    #: Units that are alike share an entry, and with it every cached pool.
    _entries: dict[object, Profile] = field(default_factory=dict)
    _checked: set[Profile] = field(default_factory=set)

    @property
    def units(self) -> Named[UnitSpec]:
        return self.specs["units"]

    @property
    def traits(self) -> Named[TraitSpec]:
        return self.specs["traits"]

    def entry(
        self,
        rules: HouseRules,
        name: str,
        commander: Leader = NO_LEADER,
        leader: Leader | None = None,
        added: tuple[str, ...] = (),
        morale: int | None = None,
    ) -> Profile:
        """The profile of a unit of some kind, with its leader and any `added` traits."""
        with within("unit"):
            kind = self.kinds[name]
        profile = self._profile(rules, kind, leader or commander, leader is not None, added, morale, ())
        if profile not in self._checked:
            _check_pools(profile)
            self._checked.add(profile)
        return profile

    def reprofile(
        self,
        rules: HouseRules,
        profile: Profile,
        commander: Leader,
        leader: Leader | None,
        lent: tuple[str, ...],
    ) -> Profile:
        """A unit's profile as play changes it. Nothing is refused, since any pool stops at the limit."""
        head, led = leader or commander, leader is not None
        return self._profile(
            rules, profile.kind, head, led, profile.added_traits, profile.starting_morale, lent
        )

    def _profile(
        self,
        rules: HouseRules,
        kind: Kind,
        head: Leader,
        led: bool,
        added: tuple[str, ...],
        morale: int | None,
        lent: tuple[str, ...],
    ) -> Profile:
        key = (rules, kind, head, led, added, morale or kind.morale, lent)
        if key not in self._entries:

            def read(texts: tuple[str, ...], *path: str) -> tuple[Trait, ...]:
                return read_each(texts, lambda text: self.book.read(text, head, rules), *path)

            own = [*read(kind.traits, "traits"), *read(added, "traits")]
            heads = read(head.traits, "leader", "traits")
            kept = Loadout([*own, *heads]).traits
            given = tuple(dict.fromkeys(trait.name for trait in heads if kept[trait.name] is trait))
            loadout = Loadout([*kept, *[trait for trait in read(lent, "lent") if trait.name not in kept]])
            self._entries[key] = Profile(kind, head, led, added, loadout, morale or kind.morale, given, lent)
        return self._entries[key]


def _check_pools(entry: Profile) -> None:
    loadout = entry.loadout
    everything = tuple(loadout.traits.names())
    for formation in ("", *loadout.formations):
        posture = posture_of(entry.kind, loadout.kit(formation, everything), entry.starting_morale, None, ())
        for occasion in (*HAND_TO_HAND, *RANGED, BATTER):
            dice = max(dice_wanted(attacking, occasion, posture) for attacking in (True, False))
            if dice > limits.POOL_DICE:
                raise PastLimit(
                    f"{entry.kind.name} could roll {dice} dice; the limit is {limits.POOL_DICE} in a pool."
                )


def build(pack: BattlePack, base: BattleCatalog | None) -> BattleCatalog:
    """The catalog of a pack laid over `base`."""
    laid = Overlay(pack, base)
    legend, kinds = laid.legend(_terrain), laid.made("units", _kind)
    book = TraitBook(
        laid.specs["traits"],
        laid.specs["powers"],
        legend,
        Named("unit", ((name, name) for name in kinds.names())),
    )
    for index, trait in enumerate(pack.traits):
        with within("traits", index):
            book.check(trait)
    laid.made("powers", book.check_power)
    classes = laid.made("classes", partial(checked_class, book))
    heroes = laid.made("heroes", partial(hero_of, book, classes))
    for index, feature in enumerate(pack.features):
        with within("features", index, "ruin"):
            if feature.ruin and legend.features[feature.ruin].strength:
                raise BadInput(f"The ruin of '{feature.name}' cannot be another structure.")
    # The bundled units are checked by the tests, and not at every start or in every save's pack.
    new = [(index, unit) for index, unit in enumerate(pack.units) if base and not base.has("units", unit)]
    warnings = tuple(
        BadInput(f"{unit.name}: {mismatch}", ("units", index))
        for index, unit in new
        for mismatch in unit.mismatches()
    )
    catalog = BattleCatalog(laid.document(), legend, warnings, laid.specs, kinds, book, classes, heroes)
    for index, unit in new:
        with within("units", index):
            catalog.entry(HouseRules(), unit.name)
    return catalog


def _terrain(spec: TerrainSpec) -> Terrain:
    return land_value(
        Terrain,
        spec,
        melee_attack=spec.attack + spec.melee_attack,
        ranged_attack=spec.attack + spec.ranged_attack,
        melee_defense=spec.defense + spec.melee_defense,
        ranged_defense=spec.defense + spec.ranged_defense,
    )


def _kind(spec: UnitSpec) -> Kind:
    icon = slug(spec.icon or ("archers" if spec.range > 2 else "cavalry" if spec.speed > 2 else "infantry"))
    ranged, melee = spec.attacks()
    mounted = spec.speed > 2 or "charge" in map(slug, spec.traits)
    return rules_value(
        Kind,
        spec,
        ranged_attack=ranged,
        melee_attack=melee,
        defense=spec.total_defense(),
        icon=icon,
        climbs=not mounted if spec.climbs is None else spec.climbs,
    )
