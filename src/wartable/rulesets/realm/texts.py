"""The `realm` rulebook: the written rules, and words for whatever a pack defines."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from wartable.core.forms import Field
from wartable.core.names import counted, signed
from wartable.core.rulebook import RULING, Passage, Rule
from wartable.rulesets.common.rulebook import defined_rule, rulebook
from wartable.rulesets.realm.catalog import RealmCatalog
from wartable.rulesets.realm.rules.roster import CAVALRY, FOOT, Building, Kind
from wartable.rulesets.realm.rules.terrain import Effect, Terrain


def realm_rulebook(
    catalog: RealmCatalog, bundled: RealmCatalog, fields: list[Field], house_rules: Mapping[str, Any]
) -> list[Rule]:
    def rule(section: str, name: str, heading: str, text: str, ours: bool) -> Rule:
        spec, own = catalog.specs[section][name], bundled.specs[section]
        homebrew = name not in own or own[name] != spec
        parts = (spec.text, text) if section == "races" else (text, spec.text)
        text = " ".join(parts).strip() or "It has no effect."
        defined = defined_rule(name, heading, text, homebrew)
        return replace(defined, passages=(Passage(RULING, text),)) if ours and not homebrew else defined

    everything = len(catalog.buildings)
    defined = [
        *(rule("buildings", each.name, "Buildings", building_text(each), True) for each in catalog.buildings),
        *(
            rule(section, land.name, "Terrain", _land_text(land, everything), False)
            for section, lands in (("terrain", catalog.legend.terrain), ("features", catalog.legend.features))
            for land in lands
        ),
        *(rule("races", race, "Races", _race_text(catalog.roster(race)), True) for race in catalog.races),
    ]
    return rulebook(__name__.rpartition(".")[0], fields, house_rules, defined)


def _listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = names
    return f"{', '.join(others)} {last} {final}" if others else final


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def building_text(building: Building) -> str:
    facts = ["cannot be built" if building.cost is None else f"costs {counted(building.cost, 'point')}"]
    if building.income:
        facts.append(f"gives {counted(building.income, 'point')} a turn")
    if building.heals:
        facts.append(
            f"at income, gives {building.heals} lost strength back to its side's units on or beside it"
        )
    if building.recruits:
        arms = {FOOT: "units that are not cavalry", CAVALRY: "cavalry"}
        facts.append(f"recruits {_listed(arms[arm] for arm in building.recruits)}")
    if building.shares_hex:
        facts.append("may share its hex with another building")
    if building.needs_more:
        facts.append(
            f"a side may build one only while it has a {building.needs_more} for each, this one included"
        )
    return _sentence("; ".join(facts))


def _race_text(roster: tuple[Kind, ...]) -> str:
    return " ".join(
        f"{kind.name}{' (cavalry)' if kind.cavalry else ''}: attack {kind.attack}, defense {kind.defense}, "
        f"strength {kind.strength}, speed {kind.speed}, cost {kind.cost}."
        for kind in roster
    )


def _land_text(land: Terrain, all_buildings: int) -> str:
    facts = [f"{_whom(effect)}: {', '.join(results_of(effect))}" for effect in land.effects]
    facts += [
        f"the {spawn.kind.race} side may raise {spawn.kind.name} on any free hex of it "
        f"for {counted(spawn.cost, 'point')}"
        for spawn in land.spawns
    ]
    if land.spans:
        facts.append(f"any unit may enter a {_listed(land.spans, 'or')} hex that has one")
    if land.forbids:
        some = _listed((building.name for building in land.forbids), "or")
        facts.append(f"no {'building' if len(land.forbids) == all_buildings else some} may stand here")
    return " ".join(map(_sentence, facts))


def _whom(effect: Effect) -> str:
    arm = {None: "units", True: "cavalry", False: "units on foot"}[effect.cavalry]
    whom = f"{_listed(effect.only) if effect.only else 'all'} {arm}"
    return f"{whom} but {_listed(effect.but)}" if effect.but else whom


def results_of(effect: Effect) -> Iterator[str]:
    for amount, words in (
        (effect.attack_dice, "to Attack Dice while here"),
        (effect.defense_dice, "to Defense Dice while here"),
        (effect.attack_result, "to the attack result while here"),
        (effect.defense_result, "to the defense result while here"),
        (effect.attack_into, "to the attack result against a unit that stands here"),
    ):
        if amount:
            yield f"{signed(amount)} {words}"
    if effect.reroll:
        low = "1" if effect.reroll == 1 else f"{effect.reroll} or less"
        yield f"in an attack from or into here, dice that show {low} are rolled once more"
    if effect.no_attack:
        yield "no attack from or into here"
    if effect.no_entry:
        yield "no entry"
