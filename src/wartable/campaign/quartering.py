"""Putting an army that outlasts its battles into a scenario. March on and campaigns both do it by these."""

from collections.abc import Container, Iterable, Sequence

from wartable.authoring.dependencies import needed
from wartable.authoring.library import Entry, entries_of
from wartable.engine.names import fold, fresh_id
from wartable.rulesets.base.reach import starting_hex
from wartable.rulesets.interface.ruleset import Catalog, Document, Scenario


def rename(veterans: list[Document], taken: set[str]) -> None:
    """Numbers those whose ids the scenario already uses."""
    clashing = [unit for unit in veterans if fold(unit["id"]) in taken]
    taken = taken | {fold(unit["id"]) for unit in veterans}
    for unit in clashing:
        unit["id"] = fresh_id(unit["id"], taken)
        taken.add(fold(unit["id"]))


def camp(scenario: Scenario, side: int) -> int:
    """Where the side's first unit, zone or building is, or else as far as can be from everybody."""
    state = scenario.opening
    grid = state.board.grid
    held = [starting_hex(state, unit) for unit in state.units if unit.side == side]
    held += state.mission.zones[side].hexes if side in state.mission.zones else ()
    held += [marker.at for marker in scenario.ruleset.display.markers(state) if marker.side == side]
    if held:
        return held[0]
    taken = [unit.at for unit in state.on_map()]
    return max(grid.hexes, key=lambda at: min((grid.distance(at, each) for each in taken), default=0))


def lacking(
    scenario: Scenario, home: Catalog, units: Sequence[Document], heroes: Iterable[Document]
) -> list[Entry]:
    """What an army names that a scenario lacks, and whatever those name in turn, from the army's catalog."""
    workshop, people = scenario.ruleset.workshop, list(heroes)
    known: Container[tuple[str, str]] = {
        *(entry.key for entry in entries_of(scenario.catalog.document)),
        *(("heroes", fold(each["name"])) for each in people),
    }
    named = workshop.named_by_side({"units": list(units)})
    named += [reference for each in people for reference in workshop.named_by("heroes", each)]
    return needed(workshop, named, [entry for entry in entries_of(home.document) if entry.key not in known])
