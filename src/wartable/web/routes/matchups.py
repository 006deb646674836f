"""The duel table, for the bundled units and the user's own, or for those of a scenario."""

from io import BytesIO
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from wartable.analysis.matchups import CAVEAT, Matchups, matchups
from wartable.analysis.reports import matchups_chart
from wartable.authoring.library import library
from wartable.rulesets import DEFAULT, names, ruleset_named
from wartable.rulesets.interface.optional import has_duels
from wartable.web.auth import MASTER_ONLY
from wartable.web.pages import download, page
from wartable.web.shelf import scenario_named, shelf

router = APIRouter(dependencies=[MASTER_ONLY])

Units = Annotated[list[str] | None, Query()]


@router.get("/matchups")
def table(request: Request, scenario: str = "", ruleset: str = DEFAULT, unit: Units = None) -> Response:
    """A scenario's table is by its own ruleset, whatever `ruleset` says."""
    result = _worked_out(scenario, ruleset, unit)
    shown = scenario_named(scenario).ruleset if scenario else ruleset_named(ruleset)
    return page(
        request,
        "matchups.html",
        ruleset=shown.name,
        rulesets=[name for name in names() if has_duels(ruleset_named(name))],
        entries=[entry for entry in shelf()[0] if entry.scenario.ruleset.name == shown.name],
        chosen=scenario,
        query=request.url.query,
        chart=matchups_chart(result),
        ratings=result.ratings,
        caveat=f"{CAVEAT} {result.remark}",
    )


@router.get("/matchups.csv")
def csv(scenario: str = "", ruleset: str = DEFAULT, unit: Units = None) -> Response:
    stream = BytesIO()
    _worked_out(scenario, ruleset, unit).write_csv(stream)
    return download(stream.getvalue(), "matchups.csv", "text/csv")


def _worked_out(name: str, ruleset_name: str, units: list[str] | None) -> Matchups:
    if not name:
        ruleset = ruleset_named(ruleset_name)
        return matchups(ruleset, library(ruleset).catalog, units or ())
    scenario = scenario_named(name)
    fielded = [placed["unit"] for side in scenario.document["sides"] for placed in side.get("units", ())]
    return matchups(
        scenario.ruleset, scenario.catalog, units or fielded, scenario.document.get("house_rules")
    )
