"""A hero's melee fought out as a skirmish: the leaders and their bodyguards, and the morale that it costs."""

from collections.abc import Iterable, Sequence
from typing import Final, cast

from wartable.engine.errors import KeyPath
from wartable.engine.names import fold
from wartable.rulesets.base.zooming import bundled_mappings, hero_entry, land_specs, mix_of
from wartable.rulesets.battle.rules.roster import Kind
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.schema.catalog import BattleCatalog
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Catalog, Document, Scenario
from wartable.rulesets.interface.zooming import Encounter, Force, Mix, Patch, Toll, Troop, Zooming

_ROUNDS: Final = 5
#: A bodyguard has this many creatures, and one more for each of its unit's morale up to the second number.
_GUARDS, _MOST_GUARDS = 2, 6
#: How many of a unit's creatures its leader is a match for.
_LEADER: Final = 3
_COVER: Final[Mix] = {"cover": 30}


class BattleZooming(Zooming[Battle]):
    """Turns a melee into a skirmish."""

    into = "squad"
    packs = ("classes",)
    nouns = ("duel", "battle")

    def encounter(self, scenario: Scenario, state: Battle, ids: Sequence[str], below: Catalog) -> Encounter:
        units, catalog = [state.unit(id) for id in ids], cast(BattleCatalog, scenario.catalog)
        lands = land_specs(catalog)
        bundled = bundled_mappings(__package__)["lands"]
        pack: Document = {"units": [], "heroes": []}
        forces = tuple(Force(unit.id, _party(state, catalog, unit, pack)) for unit in units)
        first, second = (_champion(state, unit) for unit in units)
        mixes = (
            tuple(
                mix_of(lands[land.name], bundled, below.legend, _COVER if land.cost > 1 else {})
                for land in state.board.ground[unit.at].lands
            )
            for unit in units
        )
        return Encounter(
            name=f"{first} against {second}",
            briefing=(
                f"In the thick of the melee at {state.board.grid.names[units[1].at]}. "
                f"Whoever holds the flag after round {_ROUNDS} wins."
            ),
            forces=forces,
            heroes=[
                _fighter(hero_entry(scenario, state, hero), unit.profile.kind, below)
                for unit in units
                if (hero := state.hero_with(unit))
            ],
            patches=tuple(Patch(x, 0.5, each) for x, each in zip((0.25, 0.75), mixes, strict=True)),
            size=(7, 5),
            depth=1,
            prize=3,
            rounds=_ROUNDS,
            deploys=False,
            pack=pack,
            sides={},
        )

    def loss(self, state: Battle, id: str, toll: Toll) -> int:
        wiped_out = not any(survivor for _, survivor in toll.troops)
        return min(2 if wiped_out else int(toll.beaten), state.unit(id).morale)

    def written_troops(self, scenario: Scenario) -> Iterable[tuple[KeyPath, Sequence[Troop]]]:
        for kind in scenario.catalog.document["units"]:
            if "bodyguard" in kind:
                yield ("pack", "units", kind["name"], "bodyguard"), [{"unit": kind["bodyguard"]}]


def _champion(state: Battle, unit: Unit) -> str:
    leader = unit.profile.leader.name if unit.profile.led else ""
    return leader or unit.profile.kind.name


def _party(state: Battle, catalog: BattleCatalog, unit: Unit, pack: Document) -> list[Troop]:
    """A unit's bodyguard, and whoever leads it. The kinds that they need are added to the pack."""
    kind = unit.profile.kind
    guard = catalog.specs["units"][kind.name].bodyguard
    if guard is None:
        guard = f"{kind.name[:70]} Bodyguard"
        _define(pack["units"], {"name": guard, "icon": kind.icon, **_creature(kind, 1)})
    troops: list[Troop] = [
        {"id": unit.id, "unit": guard, "members": min(_GUARDS + unit.morale, _MOST_GUARDS)}
    ]
    if hero := state.hero_with(unit):
        troops.append({"unit": hero.name})
    elif unit.profile.led:
        name = unit.profile.leader.name or f"Leader of {unit.id[:60]}"
        # Another person of that name may be across the field.
        if name in [each.name for each in state.heroes] or name in [each["name"] for each in pack["heroes"]]:
            name = f"{name[:40]} of {unit.id[:30]}"
        _define(pack["heroes"], {"name": name, **_creature(kind, _LEADER)})
        troops.append({"unit": name})
    return troops


def _fighter(entry: Document, kind: Kind, below: Catalog) -> Document:
    """A hero with no class at this scale fights as a leader does, in whatever they do not say themselves."""
    if fold(entry.get("class", "")) in [fold(each["name"]) for each in below.document["classes"]]:
        return entry
    derived = _creature(kind, _LEADER)
    if "hit_points" in entry:
        del derived["hit_dice"]
    return derived | without(entry, "class", "powers")


def _define(entries: list[Document], entry: Document) -> None:
    if entry not in entries:
        entries.append(entry)


def _creature(kind: Kind, worth: int) -> Document:
    """One of a unit's creatures, or with a `worth` above 1 somebody who is a match for so many."""

    def attack(name: str, dice: int) -> Document:
        return {"name": name, "offense": min(42 + 8 * dice, 83), "hit_dice": min(worth + dice // 2, 20)}

    shots = [attack("Shot", kind.ranged_attack) | {"range": min(kind.range, 4)}] if kind.range > 1 else []
    return {
        "hit_dice": worth * min(2 + (kind.melee_attack + kind.defense) // 4, 20),
        "defense": min(17 + 8 * kind.defense, 67),
        "speed": min(max(kind.speed, 2), 4),
        "attacks": [attack("Strike", kind.melee_attack), *shots],
    }
