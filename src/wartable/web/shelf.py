"""The scenarios that the home page offers."""

from dataclasses import dataclass
from pathlib import Path

from wartable.core.errors import BadInput
from wartable.core.ruleset import Scenario
from wartable.files.scenarios import BUNDLED, load_scenario, named_scenarios
from wartable.rulesets import NAMES


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    bundled: bool
    scenario: Scenario


_bundled: dict[Path, Scenario] = {}


def scenario_named(key: str) -> Scenario:
    """Only ever by name: a request cannot choose a path."""
    path = named_scenarios()[key]
    if path.parent != BUNDLED:
        return load_scenario(path)
    if path not in _bundled:
        _bundled[path] = load_scenario(path)
    return _bundled[path]


def shelf() -> tuple[list[Entry], list[str]]:
    """The user's own first, then by ruleset and from the smallest; and what is wrong with any left out."""
    known, entries, problems = named_scenarios(), [], []
    for key in known.names():
        try:
            entries.append(Entry(key, known[key].parent == BUNDLED, scenario_named(key)))
        except BadInput as error:
            problems.append(str(error))
    entries.sort(
        key=lambda each: (
            each.bundled,
            NAMES.index(each.scenario.ruleset.name),
            len(each.scenario.opening.units),
        )
    )
    return entries, problems
