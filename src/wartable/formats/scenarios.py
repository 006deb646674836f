"""Finding and reading scenarios."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from wartable.engine.errors import BadInput
from wartable.engine.names import Named
from wartable.formats.disk import is_file
from wartable.formats.documents import SUFFIXES, Source, read_document, refuse_campaign
from wartable.formats.home import home
from wartable.formats.packs import included_catalog, ruleset_of, without_include
from wartable.formats.picture_keys import illustrated
from wartable.formats.smaller import check_smaller, self_contained
from wartable.rulesets.interface.fields import read_fields
from wartable.rulesets.interface.ruleset import Document, Scenario

BUNDLED = Path(__file__).parent.parent / "scenarios"


def named_files(noun: str, bundled: Path) -> Named[Path]:
    """The files in a bundled folder and in the user's own. A bundled name always means the same."""
    folders = [folder for folder in (home() / bundled.name, bundled) if folder.is_dir()]
    paths = [path for folder in folders for path in sorted(folder.iterdir())]
    return Named(noun, ((path.stem, path) for path in paths if path.suffix.lower() in SUFFIXES))


def named_scenarios() -> Named[Path]:
    return named_files("scenario", BUNDLED)


def find(name: str | Path, named: Callable[[], Named[Path]] = named_scenarios) -> Path:
    """A file, or else the scenario of that name. `named` lists another kind of file in place of scenarios."""
    path = Path(name)
    if is_file(path):
        return path
    known = named()
    if str(name) not in known and (path.suffix or len(path.parts) > 1):
        raise BadInput("There is no such file.", file=str(name))
    return known[str(name)]


def load_scenario(name: str | Path) -> Scenario:
    """The scenario in a file, or the one of that name."""
    path = find(name)
    return read_scenario(read_document(path), path)


def read_scenario(source: Source, path: Path | None = None) -> Scenario:
    """The scenario in a document. Without its `path`, as for an upload, it can read no other file."""
    source.check_format()
    if source.key("kind") == "save":
        raise BadInput("This is a saved game, where a scenario is needed.", file=source.file)
    refuse_campaign(source, "a scenario")
    ruleset = ruleset_of(source)
    included = included_catalog(ruleset, source, path)
    with source.located():
        document, _, unshown = illustrated(without_include(source.value), path.parent if path else None)
        scenario = ruleset.format.scenario(self_contained(ruleset, document, path), included)
        check_smaller(scenario)
    own = map(source.locate, (*scenario.warnings, *unshown))
    return replace(scenario, warnings=(*included.warnings, *own))


def scenario_from(document: Document) -> Scenario:
    """A scenario from plain data, such as another's `document`."""
    return read_scenario(Source(document, ""))


def with_house_rules(scenario: Scenario, changes: Mapping[str, Any]) -> Scenario:
    """The same scenario with some house rules changed."""
    if not changes:
        return scenario
    changed = read_fields("house rule", scenario.ruleset.format.house_rules(), changes)
    rules = scenario.document.get("house_rules", {}) | changed
    return replace(scenario_from(scenario.document | {"house_rules": rules}), warnings=scenario.warnings)
