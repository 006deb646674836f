"""`wartable simulate`."""

from math import ceil
from pathlib import Path
from typing import Annotated

from rich import box
from rich.table import Table

from wartable.analysis.moments import with_calls
from wartable.analysis.rates import Z
from wartable.analysis.series import Series
from wartable.analysis.simulate import DEFAULT_GAMES
from wartable.analysis.simulate import simulate as play_many
from wartable.analysis.simulation import Simulation
from wartable.bots.registry import who_played
from wartable.cli import options
from wartable.cli.opening import scenario_or_save
from wartable.cli.output import command_line, console, note, print_json, say, warn
from wartable.cli.progress import progress_bar
from wartable.cli.terminal import figures
from wartable.cli.usage import chance, number, option
from wartable.engine import limits
from wartable.engine.errors import BadInput
from wartable.engine.heroes import STATUSES
from wartable.engine.missions.orders import moments
from wartable.engine.names import counted, listed
from wartable.engine.percents import percent
from wartable.formats.disk import write_atomically
from wartable.formats.outputs import check_outputs
from wartable.formats.saves import replaced_by_save, write_save
from wartable.formats.scenarios import find
from wartable.session.position import position


def simulate(
    scenario: options.ScenarioOrSave,
    games: Annotated[int | None, number(f"How many. Default: {DEFAULT_GAMES}.", "-n", "--games")] = None,
    precision: Annotated[
        float | None, chance("P", "Stop when every chance is known to within this: 0.02 or 2%.")
    ] = None,
    seed: options.SeriesSeed = 0,
    bots: options.AllBots = None,
    bot: options.SideBots = None,
    rule: options.RuleChanges = None,
    call: Annotated[
        list[str] | None, option("NAME[@ROUND]", "Call a hero moment as round 1 begins, or that round.")
    ] = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    report: Annotated[Path | None, option("FILE", "Write a page with charts.")] = None,
    csv: Annotated[Path | None, option("FILE", "Write a row for each game.")] = None,
    game: Annotated[int | None, number("Play only this game, for --save.")] = None,
    save: Annotated[Path | None, option("FILE", "Where to save the --game.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Let bots fight a battle many times, and say how it tends to go. Ctrl-C reports the games so far."""
    path = find(scenario)
    check_outputs([path], [report, csv, *replaced_by_save(save)])
    loaded, saved, _ = scenario_or_save(path)
    checkpoint = saved.checkpoint() if saved else None
    start = checkpoint.snapshot if checkpoint else None
    warn(loaded.warnings)
    loaded = with_calls(options.with_rules(loaded, rule), call or ())
    levels = options.side_bots(loaded, bots, bot)
    if game is not None or save is not None:
        if game is None or save is None or report or csv:
            raise BadInput("--game and --save go together, and without --report or --csv.")
        _save_one(Series.of(loaded, seed, levels, start), game, save, as_json)
        return
    total = _games_for(precision) if games is None else games
    with progress_bar() as show:
        result = play_many(
            loaded,
            total,
            seed,
            levels,
            jobs,
            precision=precision,
            scheduler=scheduler,
            csv=csv,
            position=start,
            progress=lambda so_far: show(str(so_far), so_far.games, total),
        )
    if not result.games:
        raise KeyboardInterrupt
    if result.interrupted:
        note(f"Stopped after {counted(result.games, 'game')} of {total:,}.")
    if report:
        from wartable.analysis.reports import report_page

        write_atomically(report, report_page(result))
    if as_json:
        print_json(result.record())
    else:
        _show(result)
    for written in filter(None, (report, csv)):
        note(f"Wrote {written}.")


def _games_for(precision: float | None) -> int:
    """Enough for that precision even when the battle is even."""
    if precision is None or not 0 < precision < 0.5:
        return DEFAULT_GAMES
    return min(ceil(Z / 2 / max(precision, 1e-9)) ** 2, limits.GAMES)


def _save_one(series: Series, which: int, path: Path, as_json: bool) -> None:
    game = series.game(which)
    write_save(game, path)
    if as_json:
        print_json(position(game.scenario.ruleset, game.state))
    else:
        say(f"Game {which}: {game.state.purpose().text} in round {game.state.round}.")
        say(f"To watch it: {command_line('replay', path)}")


def _show(result: Simulation) -> None:
    screen = console()
    say(f"{result.series.scenario.name}: {counted(result.games, 'game')}, seed {result.series.seed}")
    say(who_played(result.bots))

    wins = Table("Winner", *figures("Games", "Chance", "95% interval"), "", box=box.SIMPLE_HEAD)
    for _, name, rate in result.results():
        wins.add_row(
            name, f"{rate.times:,}", percent(rate.chance, 1), rate.interval, "█" * round(24 * rate.chance)
        )
    screen.print(wins)
    usual = f"{result.rounds_within(0.1)} to {result.rounds_within(0.9)}"
    say(f"It lasts {result.mean_rounds:.1f} rounds on average, and {usual} in eight games of ten.")
    for line in result.lost_causes():
        say(line)
    if result.goals():
        goals = Table("For", "Goal", *figures("Met"), box=box.SIMPLE_HEAD)
        for side, text, rate in result.goals():
            goals.add_row(side, text, percent(rate.chance))
        screen.print(goals)

    units = Table(
        "Side", "Unit", *figures("Survives", "Deals", "Loses"), "Likeliest fate", box=box.SIMPLE_HEAD
    )
    for unit in result.units:
        status, count = unit.statuses.most_common(1)[0]
        side = result.start.sides[unit.side].name
        means = percent(unit.survived.chance), f"{unit.dealt:.1f}", f"{unit.taken:.1f}"
        units.add_row(side, unit.id, *means, f"{status} {percent(count / result.games)}")
    screen.print(units)
    if result.heroes:
        heroes = Table("Hero", *figures(*map(str.title, STATUSES)), box=box.SIMPLE_HEAD)
        for name, shares in result.fates():
            heroes.add_row(name, *map(percent, shares.values()))
        screen.print(heroes)
    if prepared := moments(result.start):
        say(f"To try a hero moment, add --call with {listed([each.name for each in prepared], 'or')}.")
    say("To watch a game, repeat this command with --game N --save FILE.")
    for label, which in result.examples().items():
        say(f"  {label}: game {which}")
