"""Is this battle fair? Simulating a scenario, watching one of its games, and balancing it."""

import asyncio
import re
from dataclasses import dataclass
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from markupsafe import Markup
from pydantic import Field

from wartable.analysis.balance.files import Original
from wartable.analysis.balance.proposal import Proposal
from wartable.analysis.balance.search import Goal, Search
from wartable.analysis.moments import weigh_moments
from wartable.analysis.rates import Rate
from wartable.analysis.reports import report_body, report_page
from wartable.analysis.series import Series
from wartable.analysis.simulate import DEFAULT_GAMES, run
from wartable.analysis.simulation import Simulation
from wartable.analysis.workers import Stopped, Workers
from wartable.bots.registry import default_level, levels_of, who_played
from wartable.campaign.simulation import WarSimulation
from wartable.engine.percents import percent
from wartable.engine.pieces import NOBODY
from wartable.formats.disk import write_atomically
from wartable.formats.home import home
from wartable.formats.scenarios import named_scenarios
from wartable.render.board import side_style
from wartable.session.errors import Refusal
from wartable.session.records import Settings, acts_of
from wartable.web.auth import MASTER_ONLY, TheSite
from wartable.web.bodies import Body, Destination
from wartable.web.jobs import Estimate, Job, StartedJob, is_brief
from wartable.web.pages import TEMPLATES, download, page
from wartable.web.shelf import scenario_named

router = APIRouter(dependencies=[MASTER_ONLY])


class Simulate(Body):
    """How many games to play, if not as many as usual, and with which bots."""

    games: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    seed: int = 0
    bots: dict[str, str] = Field(default_factory=dict)


class Balance(Simulate):
    """The chance that a side should have, and the units to leave alone."""

    side: str
    target: float = 0.5
    locked: list[str] = Field(default_factory=list)


@dataclass(frozen=True)
class JobProgress:
    """How far a job has got."""

    caption: str
    #: From 0 to 1, if it can be known.
    share: float | None
    #: The chances so far, as HTML.
    estimates: str
    problem: str
    #: The result, once there is one.
    html: str


@dataclass(frozen=True)
class BalancedScenario:
    """The name that a proposal was saved under."""

    scenario: str


@router.get("/scenarios/{name}/fairness")
def fairness(
    request: Request,
    name: str,
    games: int | None = None,
    seed: int = 0,
    bot: Annotated[list[str] | None, Query()] = None,
    side: str = "",
    target: int | None = None,
    locked: Annotated[list[str] | None, Query()] = None,
) -> Response:
    """The query fills in the forms, with a `bot` for each side in turn."""
    scenario = scenario_named(name)
    bots = {"levels": levels_of(scenario.ruleset), "usual": default_level(scenario.ruleset)}
    typed = {"games": games, "seed": seed, "chosen": dict(enumerate(bot or ()))}
    goal = {"side": side, "target": target, "locked": locked or ()}
    values = {"scenario": scenario, "side_style": side_style, "goal": goal}
    return page(request, "fairness.html", 200, key=name, **bots, **typed, **values)


@router.post("/scenarios/{name}/simulate")
def simulate(site: TheSite, name: str, given: Simulate) -> StartedJob:
    original = Original(named_scenarios()[name])
    series = Series.of(original.scenario, given.seed, given.bots)
    games = given.games or DEFAULT_GAMES

    def work(job: Job, workers: Workers) -> Simulation:
        def show(so_far: Simulation) -> None:
            job.estimates = [
                Estimate("A draw" if team == NOBODY else f"{name} wins", rate)
                for team, name, rate in so_far.results()
                if team != NOBODY or rate.times
            ]
            job.show(f"Games played: {so_far.games:,} of {games:,}", so_far.games / games)

        result = run(workers, series, games, progress=show)
        if not result.games:
            raise Stopped
        result.moments += weigh_moments(workers, result, job.show)
        return result

    return StartedJob(site.jobs.start(Job(original, work, is_brief(series))))


@router.post("/scenarios/{name}/balance")
def balance(site: TheSite, name: str, given: Balance) -> StartedJob:
    original = Original(named_scenarios()[name])
    goal = Goal(given.side, given.target, given.locked, games=given.games, seed=given.seed, bots=given.bots)
    search = Search(original.scenario, goal)
    state = original.scenario.opening
    side = state.sides[state.side_named(given.side)].name

    def work(job: Job, workers: Workers) -> Proposal:
        def show(played: int, trying: str, rate: Rate) -> None:
            job.caption = f"Games played: {played:,}"
            job.estimates = [Estimate(f"{trying}: {side} wins", rate)]

        return search.run(workers, show)

    eager = is_brief(Series.of(original.scenario, given.seed, given.bots))
    return StartedJob(site.jobs.start(Job(original, work, eager)))


@router.get("/studies/{id}")
def progress(site: TheSite, id: str) -> JobProgress:
    job = site.jobs[id]
    result, html = job.result, ""
    if isinstance(result, WarSimulation):
        html = TEMPLATES.get_template("campaign_report.html").render(result=result)
    elif result is not None:
        body = Markup(report_body(result, watchable=True)) if isinstance(result, Simulation) else None
        values = {"result": result, "report": body, "bots": who_played(result.bots), "kept": _kept(job)}
        html = TEMPLATES.get_template("job.html").render(id=id, **values)
    estimates = TEMPLATES.get_template("estimates.html").render(estimates=job.estimates, percent=percent)
    return JobProgress(job.caption, job.share, estimates, job.problem, html)


@router.post("/studies/{id}/stop")
def stop(site: TheSite, id: str) -> None:
    site.jobs[id].stop.set()


@router.get("/studies/{id}/report.html")
def report(site: TheSite, id: str) -> Response:
    return download(report_page(_simulation(site.jobs[id])), "report.html", "text/html")


@router.post("/studies/{id}/games/{number}")
async def watch(site: TheSite, id: str, number: int) -> Destination:
    game = await asyncio.to_thread(_simulation(site.jobs[id]).game, number)
    name = f"{game.scenario.name}, simulated game {number}"
    table = site.hall.adopt(name, game, await asyncio.to_thread(acts_of, game), Settings())
    return Destination(f"/table/{table.record.id}#replay")


@router.post("/studies/{id}/keep")
def keep(site: TheSite, id: str) -> BalancedScenario:
    """Writes the proposal as a new scenario of the user's own, once."""
    job = site.jobs[id]
    if job.original is None or not isinstance(job.result, Proposal) or job.result.failed:
        raise Refusal("There is no proposal to keep.")
    if kept := _kept(job):
        return BalancedScenario(kept)
    stem, taken = re.split("-balanced|-adjusted", job.original.path.stem)[0], named_scenarios()
    names = (f"{stem}-{job.result.outcome}{f'-{number}' if number > 1 else ''}" for number in count(1))
    free = next(name for name in names if name not in taken)
    path = home() / "scenarios" / (free + job.original.path.suffix)
    write_atomically(path, job.original.balanced_text(job.result, path))
    job.kept = path
    return BalancedScenario(path.stem)


def _kept(job: Job) -> str:
    """The key of the scenario that a proposal was kept as, unless that has gone since."""
    return job.kept.stem if job.kept and job.kept.exists() else ""


def _simulation(job: Job) -> Simulation:
    if not isinstance(job.result, Simulation):
        raise Refusal("There is no finished simulation here.")
    return job.result
