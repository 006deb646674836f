"""What every ruleset with a smaller game shares: the pack keys that map one scale to the next."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Final

from pydantic import BeforeValidator, Field

from wartable.engine import limits
from wartable.engine.board import Legend
from wartable.engine.heroes import Hero
from wartable.engine.names import Named, fold
from wartable.engine.state import AnyState
from wartable.rulesets.base.catalog import PackCatalog
from wartable.rulesets.base.heroes import written_hero
from wartable.rulesets.base.keys import Key, between
from wartable.rulesets.base.packs import bundled_yaml
from wartable.rulesets.base.schema import Name, Several
from wartable.rulesets.interface.documents import tidy_keys, without
from wartable.rulesets.interface.ruleset import Document, Scenario
from wartable.rulesets.interface.zooming import Mix

#: How much of a hex a land covers when it is only known by its name or its picture.
_DERIVED_SHARE: Final = 50

UpClose = Annotated[
    Annotated[dict[Name, Annotated[int, between(0, 100)]], Field(max_length=limits.LANDS)] | None,
    Key("Its grounds on a smaller game's map, as percentages: `{forest: 50, hills: 10}`.", in_form=False),
]


def _troop(value: Any) -> Any:
    """A kind's name will do for a unit, and keys are spelt as a file's may be."""
    if not isinstance(value, dict):
        return {"unit": value} if isinstance(value, str) else value
    troop = tidy_keys(value)
    if isinstance(leader := troop.get("leader"), dict) and [*map(fold, leader)] == ["hero"]:
        [troop["leader"]] = leader.values()
    return troop


#: Units as a smaller game's scenario lists them, with no hexes. That ruleset checks them.
Army = Annotated[Several[Annotated[dict[str, Any], BeforeValidator(_troop)]], Field(max_length=limits.ARMY)]


@cache
def bundled_mappings(package: str) -> Document:
    """A ruleset's `data/zoom/mappings.yaml`: what its bundled entries are at the next scale down."""
    return bundled_yaml(files(package) / "data" / "zoom" / "mappings.yaml")


def hero_entry(scenario: Scenario, state: AnyState, hero: Hero) -> Document:
    """A hero as the larger game's files have them, with the uses that they have left now."""
    return without(written_hero(scenario, hero.name) or {}, "status") | {"uses": state.uses_of(hero)}


def land_specs(catalog: PackCatalog[Any]) -> Named[Any]:
    """The terrain and the features, as their packs have them."""
    specs = (each for key in ("terrain", "features") for each in catalog.specs[key])
    return Named("land", ((each.name, each) for each in specs))


def mix_of(spec: Any, bundled: Mapping[str, Mix], below: Legend[Any], otherwise: Mix) -> Mix:
    """What a land or a building is up close: as it says, as is bundled, or what has its name or picture."""
    if spec.up_close is not None:
        return dict(spec.up_close)
    looks = [fold(each) for each in (spec.name, spec.art) if each]
    for look in looks:
        if look in bundled:
            return bundled[look]
    lands: Iterable[Any] = (*below.terrain, *below.features)
    alike = next((land for land in lands if {fold(land.name), land.art} & {*looks}), None)
    return {alike.name: _DERIVED_SHARE} if alike else otherwise
