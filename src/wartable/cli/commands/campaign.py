"""`wartable campaign`: `list`, `play` and `simulate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table

from wartable.analysis.workers import start_workers
from wartable.campaign.autoplay import WarBots, check_battles, checked_bots, wage
from wartable.campaign.files import BUNDLED, find_campaign, load_campaign, named_campaigns, write_campaign
from wartable.campaign.simulation import DEFAULT_WARS, WarSeries, WarSimulation, simulate_wars
from wartable.campaign.standing import NOTE
from wartable.campaign.views import WarView
from wartable.campaign.war import Campaign
from wartable.cli import options
from wartable.cli.opening import read_source
from wartable.cli.output import command_line, console, note, print_json, say, warn
from wartable.cli.progress import progress_bar
from wartable.cli.terminal import columns, figures
from wartable.cli.usage import add, argument, new_app, number, option
from wartable.engine.errors import BadInput
from wartable.engine.names import counted, listed
from wartable.engine.percents import percent
from wartable.formats.documents import CAMPAIGN_SAVE
from wartable.formats.home import home
from wartable.formats.outputs import check_outputs, same_file
from wartable.formats.saves import replaced_by_save
from wartable.session.hall import new_seed

_Source = Annotated[str, argument("CAMPAIGN_OR_SAVE", "A campaign's file or name, or a save to go on from.")]


def build() -> typer.Typer:
    app = new_app("Wage a war of many battles, or see how it will probably go.")
    for name, command in (("list", list_), ("play", play), ("simulate", simulate)):
        add(app, name, command)
    return app


def list_(as_json: options.AsJson = False) -> None:
    """List the campaigns that can be played by name: the bundled ones and your own."""
    records: list[dict[str, Any]] = []
    for path in named_campaigns():
        try:
            outline = load_campaign(path, 0).outline
        except BadInput as error:
            warn([error])
            continue
        records.append(
            {
                "name": path.stem,
                "title": outline.name,
                "description": outline.spec.description,
                "sides": outline.sides.names(),
                "battles": len(outline.battles),
                "bundled": path.parent == BUNDLED,
                "file": str(path),
            }
        )
    if as_json:
        print_json(records)
        return
    rows = [
        (each["name"], each["title"], " v ".join(each["sides"]), str(each["battles"])) for each in records
    ]
    console().print(columns(rows, ("Name", "Title", "Sides", "Battles")))
    say(f"\nWatch one with 'wartable campaign play NAME --bots quick'. Your own go in {home() / 'campaigns'}")


def play(
    source: _Source,
    bots: options.AllBots = None,
    bot: options.SideBots = None,
    seed: Annotated[int | None, number("The same seed gives the same war.")] = None,
    battles: Annotated[int | None, number("Stop after this many more battles.")] = None,
    save: Annotated[Path | None, option("FILE", "Where to save the campaign, with its battles.")] = None,
    as_side: options.AsSide = None,
    as_json: options.AsJson = False,
) -> None:
    """Watch bots wage a war. With no bots, see how it stands. People play it in the browser."""
    path = find_campaign(source)
    in_place = save is not None and same_file(save, path) and read_source(path).key("kind") == CAMPAIGN_SAVE
    check_outputs([None if in_place else path], replaced_by_save(save))
    campaign = load_campaign(path, new_seed() if seed is None else seed)
    if seed is not None:
        campaign.seed = seed
    warn(campaign.outline.warnings)
    levels, teller = _bots(campaign, bots, bot), _Teller(campaign, as_side)
    check_battles(battles)
    if battles and not levels:
        raise BadInput("Say who fights those battles, as with --bots quick.")
    if not as_json:
        say(campaign.outline.name)
        teller.keep_up()
    if levels:
        wage(campaign, levels, battles, None if as_json else teller.keep_up)
    if save:
        write_campaign(campaign, save)
    view = WarView(campaign, as_side)
    if as_json:
        print_json(view.record())
        return
    _show_rosters(view)
    if save:
        say(f"Saved to {save}. For its chronicle: {command_line('aftermath', save)}")
    elif not (levels or view.over):
        say("Add --bots quick to watch it waged, or run 'wartable' to play it in the browser.")


def _bots(campaign: Campaign, every: str | None, each: Sequence[str] | None) -> WarBots:
    named = options.named_bots(each, f"{campaign.outline.sides.names()[-1]}=quick")
    return checked_bots(campaign.outline, named | ({"": every} if every is not None else {}))


class _Teller:
    """Prints a war's story as it grows."""

    def __init__(self, campaign: Campaign, side: str | None) -> None:
        self._campaign, self._side = campaign, side
        self._told = self._day = 0
        # An unknown side is refused before the war, and not after it.
        WarView(campaign, side)

    def keep_up(self) -> None:
        view, story = WarView(self._campaign, self._side), self._campaign.standing.story
        for told in story[self._told :]:
            if view.knows(told.side) and (told.kind == NOTE or not told.minor):
                if told.day != self._day:
                    say(f"\nDay {told.day}")
                self._day = told.day
                console().print(columns([[told.text]], indent=2))
        self._told = len(story)


def _show_rosters(view: WarView) -> None:
    say()
    rows = [
        (army.name, unit.title, unit.entry["unit"], f"{unit.morale} of {unit.full}")
        for army in view.armies
        for unit in army.units
        if not unit.lost
    ]
    if rows:
        console().print(columns(rows, ("Army", "Unit", "Kind", view.measure.capitalize())))
    if view.heroes:
        say(f"Heroes: {', '.join(f'{hero.name} ({hero.status})' for hero in view.heroes)}")
    if not view.over:
        ahead = [
            each.name + (f" (day {each.day})" if each.day else "") for each in view.upcoming if each.open
        ]
        say(f"It is day {view.day}." + (f" Ahead: {listed(ahead)}." if ahead else ""))


def simulate(
    source: _Source,
    games: Annotated[int, number("How many wars.", "-n", "--games")] = DEFAULT_WARS,
    seed: options.SeriesSeed = 0,
    bots: options.AllBots = None,
    bot: options.SideBots = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    as_json: options.AsJson = False,
) -> None:
    """Let bots wage a war many times, and say which battle decides it. Ctrl-C reports the wars so far."""
    campaign = load_campaign(source, seed)
    warn(campaign.outline.warnings)
    series = WarSeries.of(campaign, seed, _bots(campaign, bots, bot))
    with (
        start_workers(1 if games == 1 and jobs is None else jobs, scheduler) as workers,
        progress_bar() as show,
    ):
        result = simulate_wars(workers, series, games, lambda so_far: show(str(so_far), so_far.games, games))
    if not result.games:
        raise KeyboardInterrupt
    if result.interrupted:
        note(f"Stopped after {counted(result.games, 'war')} of {games:,}.")
    if as_json:
        print_json(result.record())
    else:
        _show_outlook(result)


def _show_outlook(result: WarSimulation) -> None:
    screen, first = console(), result.teams[0]
    say(f"{result.series.outline.name}: {counted(result.games, 'war')}, seed {result.series.seed}")
    say("Bots played. People play differently.")
    wins = Table("Winner", *figures("Wars", "Chance", "95% interval"), box=box.SIMPLE_HEAD)
    for team in (*result.teams, None):
        rate = result.rate(team)
        wins.add_row(team or "Nobody", f"{rate.times:,}", percent(rate.chance, 1), rate.interval)
    screen.print(wins)
    say(f"It lasts {result.mean_days:.1f} days on average.")
    headings = figures("Fought", f"Won by {first}", "War won if so", "If not")
    battles = Table("Battle", *headings, box=box.SIMPLE_HEAD)
    for each in result.battles.values():
        shares = [
            percent(rate.chance) if rate.games else "" for rate in (each.won, each.after_win, each.otherwise)
        ]
        battles.add_row(each.name, percent(each.fought / result.games), *shares)
    screen.print(battles)
    say(result.verdict)
