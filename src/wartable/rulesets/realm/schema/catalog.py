"""A `realm` catalog: packs turned into the rules' own kinds, buildings and terrain."""

from dataclasses import dataclass
from typing import Any

from wartable.engine.board import Legend
from wartable.engine.errors import BadInput, within
from wartable.engine.names import Named, fold, slug
from wartable.rulesets.base.catalog import Overlay, PackCatalog
from wartable.rulesets.base.values import land_value, rules_value
from wartable.rulesets.interface.documents import read_each
from wartable.rulesets.realm.rules.roster import Building, Kind
from wartable.rulesets.realm.rules.terrain import Effect, Spawn, Terrain
from wartable.rulesets.realm.schema.pack import (
    BuildingSpec,
    EffectSpec,
    RaceSpec,
    RealmPack,
    TerrainSpec,
    UnitSpec,
)


@dataclass(frozen=True, eq=False)
class RealmCatalog(PackCatalog[Kind]):
    """The races, units, buildings and lands that a war can name."""

    legend: Legend[Terrain]
    buildings: Named[Building]

    @property
    def races(self) -> list[str]:
        return self.specs["races"].names()

    def roster(self, race: str) -> tuple[Kind, ...]:
        """The kinds of unit that a race recruits."""
        return tuple(kind for kind in self.kinds if kind.race == race)


def build(pack: RealmPack, base: RealmCatalog | None) -> RealmCatalog:
    """The catalog of a pack laid over `base`."""
    laid = Overlay(pack, base)
    kinds = laid.made("units", lambda spec: _kind(spec, laid.specs["races"]))
    buildings = laid.made("buildings", lambda spec: _building(spec, laid.specs["buildings"]))
    legend = laid.legend(_LandMaker(laid.specs, kinds, buildings).land)
    peopled = {kind.race for kind in kinds}
    warnings = tuple(
        BadInput(f"The race '{race.name}' has no units, so no side can play it.", ("races", index))
        for index, race in enumerate(pack.races)
        if race.name not in peopled
    )
    return RealmCatalog(laid.document(), legend, warnings, laid.specs, kinds, buildings)


def _kind(spec: UnitSpec, races: Named[RaceSpec]) -> Kind:
    with within("race"):
        race = races[spec.race].name
    icon = slug(spec.icon or ("cavalry" if spec.cavalry else "infantry"))
    return rules_value(Kind, spec, race=race, icon=icon)


def _building(spec: BuildingSpec, buildings: Named[BuildingSpec]) -> Building:
    with within("needs_more"):
        needs_more = buildings[spec.needs_more].name.lower() if spec.needs_more else ""
    art, rule = slug(spec.art or spec.name), slug(spec.name)
    return rules_value(Building, spec, name=spec.name.lower(), art=art, rule=rule, needs_more=needs_more)


class _LandMaker:
    """Makes the rules' terrain, and checks each race, unit, building and land that it names."""

    def __init__(self, specs: dict[str, Named[Any]], kinds: Named[Kind], buildings: Named[Building]) -> None:
        self.kinds = kinds
        self.buildings = buildings
        peoples = (*specs["races"].names(), *kinds.names())
        self.peoples = Named("race or unit", ((name, name) for name in peoples))
        lands = map(str.lower, (*specs["terrain"].names(), *specs["features"].names()))
        self.lands = Named("terrain", ((name, name) for name in lands))

    def land(self, spec: TerrainSpec) -> Terrain:
        for index, alias in enumerate(spec.aliases):
            if alias in self.lands:
                raise BadInput(f"'{alias}' is already the name of a land.", ("aliases", index))
        everything = [fold(name) for name in spec.forbids] == ["all"]
        return land_value(
            Terrain,
            spec,
            effects=read_each(spec.effects, self._effect, "effects"),
            forbids=tuple(self.buildings)
            if everything
            else read_each(spec.forbids, self.buildings.__getitem__, "forbids"),
            spans=read_each(spec.spans, self.lands.__getitem__, "spans"),
            spawns=read_each(spec.spawns, lambda each: Spawn(self.kinds[each.unit], each.cost), "spawns"),
        )

    def _effect(self, spec: EffectSpec) -> Effect:
        only = read_each(spec.only, self.peoples.__getitem__, "for")
        return rules_value(
            Effect, spec, only=only, but=read_each(spec.but, self.peoples.__getitem__, "except")
        )
