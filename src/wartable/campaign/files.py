"""Finding and checking a campaign's file, and the save of a campaign in play."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Final

from pydantic import BaseModel, Field, ValidationError

from wartable.authoring.sharing import Portable
from wartable.campaign import fielding, reports
from wartable.campaign.answers import read_answer, write_answer
from wartable.campaign.changes import changes_of, make, require_known_hero
from wartable.campaign.days import mustered
from wartable.campaign.outline import Outline
from wartable.campaign.region import armies_on
from wartable.campaign.schema import CampaignSpec, NewsSpec, op_of
from wartable.campaign.standing import Standing
from wartable.campaign.war import Campaign
from wartable.engine import limits
from wartable.engine.errors import BadInput, KeyPath, within
from wartable.engine.names import Named, fold, unknown_name
from wartable.engine.pieces import DEPLOYING
from wartable.engine.zoom import ASK
from wartable.formats import saves
from wartable.formats.disk import file_in
from wartable.formats.documents import (
    CAMPAIGN,
    CAMPAIGN_SAVE,
    FORMAT,
    SUFFIXES,
    Source,
    read_document,
)
from wartable.formats.packs import included_catalog, ruleset_of
from wartable.formats.picture_keys import illustrated, missing_from
from wartable.formats.scenarios import (
    find,
    load_scenario,
    named_files,
    named_scenarios,
    read_scenario,
    scenario_from,
)
from wartable.formats.smaller import SMALLER
from wartable.rulesets.base.schema import read
from wartable.rulesets.interface.ruleset import Catalog, Document, Ruleset, Scenario

BUNDLED: Final = Path(__file__).parent.parent / "campaigns"


def named_campaigns() -> Named[Path]:
    return named_files("campaign", BUNDLED)


def find_campaign(name: str | Path) -> Path:
    """A file, or else the campaign of that name."""
    return find(name, named_campaigns)


def open_campaign(source: Source, seed: int, path: Path | None = None) -> Campaign:
    """The campaign in a save, or else a new one of a campaign's file, with this seed."""
    return (
        _read_save(source)
        if source.key("kind") == CAMPAIGN_SAVE
        else Campaign(read_outline(source, path), seed)
    )


def load_campaign(name: str | Path, seed: int) -> Campaign:
    """The same for a file, or a campaign's name."""
    path = find_campaign(name)
    with saves.naming_previous_copy(path):
        return open_campaign(read_document(path), seed, path)


# The file.


def outline_from(document: Document) -> Outline:
    """A campaign from plain data, such as another's `document`."""
    return read_outline(Source(document, ""))


def read_outline(source: Source, path: Path | None = None) -> Outline:
    """The campaign in a document. Without its `path`, as for an upload, it can read no other file."""
    source.check_format()
    if fold(str(source.key("kind"))) != CAMPAIGN:
        raise BadInput(f"This is not a campaign's file, which has 'kind: {CAMPAIGN}'.", file=source.file)
    ruleset = ruleset_of(source)
    included = included_catalog(ruleset, source, path)
    with source.located():
        written = source.key("scenarios") or {}
        if not isinstance(written, dict):
            raise BadInput("'scenarios' must hold a scenario under each name.", ("scenarios",))
        own = {key: value for key, value in source.value.items() if fold(str(key)) != "scenarios"}
        document, _, unshown = illustrated(own, path.parent if path else None)
        spec = read(CampaignSpec, document)
        with within("pack"):
            catalog = ruleset.format.catalog(spec.pack, included)
        spec.pack = {}
        for key, noun in (("sides", "sides"), ("battles", "battles")):
            _require_distinct(key, noun, [each.name for each in getattr(spec, key)])
        inline = Named(
            "scenario", ((str(name), replace(source, value=each)) for name, each in written.items())
        )
        scenarios: dict[str, Scenario] = {}
        for keys, name in _wanted(spec):
            with within(*keys, "scenario"):
                if fold(name) not in map(fold, scenarios):
                    scenarios[name] = _scenario(name, inline, path)
                if keys == ("map",):
                    scenarios[name] = _as_map(Named("", scenarios.items())[name], ruleset, catalog)
        outline = Outline(spec, ruleset, catalog, Named("scenario", scenarios.items()))
        warnings = [*unshown, *_check(outline)]
    return replace(outline, warnings=(*included.warnings, *map(source.locate, warnings)))


def _require_distinct(key: str, noun: str, names: Sequence[str]) -> None:
    for index, name in enumerate(names):
        if fold(name) in map(fold, names[:index]):
            raise BadInput(f"Two {noun} are named '{name}'.", (key, index, "name"))


def _wanted(spec: CampaignSpec) -> Iterator[tuple[KeyPath, str]]:
    yield from ((("battles", index), battle.scenario) for index, battle in enumerate(spec.battles))
    if spec.map:
        yield ("map",), spec.map.scenario


def _scenario(name: str, inline: Named[Source], path: Path | None) -> Scenario:
    if name in inline:
        return read_scenario(inline[name], path)
    for file in (name, *(name + suffix for suffix in SUFFIXES)) if path else ():
        if path and (found := file_in(path.parent, file)) and found != path:
            return load_scenario(found)
    if name in named_scenarios():
        return load_scenario(named_scenarios()[name])
    if not Path(name).suffix:
        raise unknown_name("scenario", name, [*inline.names(), *named_scenarios().names()])
    problem = "is not beside this file" if path else "cannot be read from an upload. Put it under 'scenarios'"
    raise BadInput(f"The scenario '{name}' {problem}.")


def may_be_map(scenario: Scenario, ruleset: Ruleset) -> bool:
    zooming = scenario.ruleset.zooming
    return zooming is not None and zooming.into == ruleset.name and zooming.has_armies


def _as_map(scenario: Scenario, ruleset: Ruleset, catalog: Catalog) -> Scenario:
    """A scenario whose attacks can be fought out with the campaign's own units."""
    if not may_be_map(scenario, ruleset):
        problem = f"cannot be a map for armies of {ruleset.name} units"
        raise BadInput(f"{scenario.name} is for {scenario.ruleset.name}, and {problem}.")
    for unit in scenario.opening.units:
        if unit.status == DEPLOYING:
            raise BadInput(f"On a campaign's map every unit needs a hex, and '{unit.id}' has none.")
    smaller = scenario.document.get(SMALLER, {})
    pack = ruleset.format.catalog(smaller.get("pack"), catalog).document
    rules = {"zoom": ASK} | scenario.document.get("house_rules", {})
    return scenario_from(scenario.document | {SMALLER: smaller | {"pack": pack}, "house_rules": rules})


def _check(outline: Outline) -> Iterator[BadInput]:
    """Refuses a misspelt name now, and not in the middle of the war. It gives the warnings."""
    spec, war = outline.spec, mustered(outline)
    prepared = list(_prepared(spec))
    # What one change brings, another may name, whichever is listed first.
    for ops in (("army",), ("hero",), ("add",), ("hero",)):
        for _, change in prepared:
            if op_of(change) in ops:
                war = _tried(outline, war, change)
    start = mustered(outline)
    for keys, change in prepared:
        with within(*keys):
            require_known_hero(outline, war, change)
            trial = war.copy()
            # What it brings has been brought, and two outcomes may be two ways for it to come.
            for op, table, key in (("add", "units", "id"), ("army", "armies", "name")):
                name = fold(str(change.get(key)))
                if op_of(change) == op and name not in getattr(start, table):
                    getattr(trial, table).pop(name, None)
            make(outline, trial, change)
    for index, battle in enumerate(spec.battles):
        scenario = outline.scenarios[battle.scenario]
        with within("battles", index):
            levies = fielding.levies(outline, war, scenario, battle.forces)
            teams = reports.team_names(outline, scenario.opening, {each.side: each.owner for each in levies})
            reports.following(battle.outcomes, scenario.opening, teams, None)
            for number, levy in enumerate(levies):
                own = [
                    unit
                    for unit in scenario.opening.units
                    if unit.side == scenario.opening.side_named(levy.side)
                ]
                groups = Named(
                    "unit or tag", ((name, name) for unit in own for name in (unit.id, *unit.tags))
                )
                with within("forces", number, "keep"):
                    [groups[name] for name in levy.keep]
        if not levies:
            yield BadInput(
                f"Nobody from the rosters goes to {battle.name}. Give it 'forces'.", ("battles", index)
            )
        opens = [change for _, change in prepared if op_of(change) == "open"]
        if battle.closed and all(fold(str(each.get("battle"))) != fold(battle.name) for each in opens):
            yield BadInput(f"{battle.name} is closed, and nothing opens it.", ("battles", index))
    if spec.map and outline.map:
        with within("map"):
            _check_map(outline, war, outline.map)
            state = outline.map.opening
            reports.following(spec.map.outcomes, state, reports.team_names(outline, state, {}), None)
        if not armies_on(war, state):
            yield BadInput("No unit on the map has an army's name, so no army marches on it.", ("map",))


def _check_map(outline: Outline, war: Standing, scenario: Scenario) -> None:
    state = scenario.opening
    for side in state.sides:
        outline.sides[side.name]
    for hero in state.heroes:
        war.hero(hero.name)
    for unit, army in armies_on(war, state):
        if fold(army.side) != fold(owner := state.sides[unit.side].name):
            raise BadInput(f"{army.name} is an army of {army.side}, but on the map it is of {owner}.")


def _tried(outline: Outline, war: Standing, change: Document) -> Standing:
    trial = war.copy()
    try:
        make(outline, trial, change)
    except BadInput:
        return war
    return trial


def _prepared(spec: CampaignSpec) -> Iterator[tuple[KeyPath, Document]]:
    """Every change in the file, and where it is."""
    lists: list[tuple[KeyPath, Sequence[NewsSpec]]] = [(("calendar",), spec.calendar)]
    lists += [(("battles", index, "outcomes"), each.outcomes) for index, each in enumerate(spec.battles)]
    lists += [(("map", "outcomes"), spec.map.outcomes)] if spec.map else []
    count = sum(len(news.do) for _, listed in lists for news in listed)
    limits.check(count, limits.CHANGES, "changes in the campaign")
    for keys, listed in lists:
        for index, news in enumerate(listed):
            for place, change in enumerate(changes_of(news), -bool(news.say)):
                yield (*keys, index, *(("do", place) if place >= 0 else ())), change


def portable_campaign(source: Source, path: Path | None) -> Portable:
    """A campaign's file or save as text that needs no other file, but for its stored pictures."""
    outline = open_campaign(source, 0, path).outline
    if source.key("kind") == CAMPAIGN_SAVE:
        return Portable(saves.lines_of(source.value), missing_from(outline.document))
    text = json.dumps(outline.document)
    limits.check_size(
        len(text), limits.YAML_BYTES, source.file, "With its scenarios written in, the campaign"
    )
    return Portable(text, list(outline.warnings))


# The save.


class _Save(BaseModel):
    """The parts of a campaign's save."""

    seed: int
    campaign: Document
    answers: Annotated[list[Document], Field(fail_fast=True)]
    game: Document | None


def save_text(campaign: Campaign, game: Document | None = None, table: Document | None = None) -> str:
    """A campaign as JSON. Where people play it, `game` is the open game's save and `table` says who."""
    document = {
        "format": FORMAT,
        "kind": CAMPAIGN_SAVE,
        "seed": campaign.seed,
        **({"table": table} if table else {}),
        "campaign": campaign.outline.document,
        "answers": [write_answer(answer) for answer in campaign.answers],
        "game": campaign.game and (game or campaign.saved),
    }
    return saves.lines_of(document | {"checksum": saves.checksum(document)})


def write_campaign(campaign: Campaign, path: Path) -> None:
    """Saves a campaign. The save that was there before is kept beside it."""
    saves.write_over(path, lambda _: save_text(campaign))


def _read_save(source: Source) -> Campaign:
    source.check_format()
    saves.require_whole(source)
    with source.located():
        try:
            save = _Save.model_validate(source.value)
        except ValidationError as error:
            raise BadInput(f"The save is damaged at '{error.errors()[0]['loc'][0]}'.") from None
        outline = read_outline(Source(save.campaign, source.file))
        campaign = Campaign(outline, save.seed, map(read_answer, save.answers))
        if save.game and campaign.begun:
            campaign.take_up(save.game)
        return campaign
