"""`wartable play`: setting a game up, and running it from a script. A person's game is in `dialogue`."""

import sys
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Annotated, Final

import typer

from wartable.analysis.sitting import Sitting, fresh_seed
from wartable.cli.dialogue import Dialogue
from wartable.cli.opening import read_source
from wartable.cli.options import (
    AllBots,
    AsJson,
    AsSide,
    RuleChanges,
    Seed,
    SideBots,
    bot_levels,
    with_rules,
)
from wartable.cli.output import print_json, say, warn
from wartable.cli.screen import Screen
from wartable.core import limits
from wartable.core.errors import BadInput, WartableError
from wartable.core.game import Game
from wartable.core.names import pick
from wartable.files.home import home
from wartable.files.outputs import check_outputs, file_stem, same_file
from wartable.files.packs import is_file
from wartable.files.saves import is_save, load_save, replaced_by_save, write_save
from wartable.files.scenarios import find, read_scenario
from wartable.files.text import check_size, decode, read_text, tidy

_STANDARD_INPUT: Final = "standard input"


def play(
    source: Annotated[str, typer.Argument(metavar="SCENARIO_OR_SAVE", help="A file, or a scenario's name.")],
    bots: AllBots = None,
    bot: SideBots = None,
    seed: Seed = None,
    orders: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take orders from this file; - is standard input.")
    ] = None,
    dice: Annotated[
        str, typer.Option(metavar="seeded|typed", help="Who rolls: the seed, or you.")
    ] = "seeded",
    as_side: AsSide = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to save the game.")] = None,
    rule: RuleChanges = None,
    as_json: AsJson = False,
) -> None:
    """Fight a battle in the terminal, watch bots fight it, or run it from a file of orders."""
    typed = pick("kind of dice", dice, ("seeded", "typed")) == "typed"
    path = find(source)
    game, resumed = _open(path, seed, rule)
    in_place = resumed and save is not None and same_file(save, path)
    check_outputs([orders, None if in_place else path], replaced_by_save(save))
    levels = bot_levels(game.state, bots, bot)
    people = {side.team for index, side in enumerate(game.state.sides) if index not in levels}
    scripted = orders is not None or as_json or not (people or typed)
    team = game.state.team_of(as_side)
    if team is None and not scripted and len(people) == 1:
        [team] = people
    sitting = Sitting(game, levels, typed, typed_secrets=scripted or team is None)

    if as_json:
        _run_script(sitting, orders, lambda: None)
        if save:
            write_save(sitting.game, save)
        print_json(sitting.position(team))
        return
    screen = Screen(sitting, team)
    screen.title()
    if resumed:
        screen.recap(1)
    if not scripted:
        Dialogue(screen, save or _autosave_path(game, path if resumed else None)).run()
        return
    _run_script(sitting, orders, screen.narrate)
    if save:
        write_save(sitting.game, save)
    screen.narrate()
    screen.field()
    screen.pause()
    if save:
        say(f"Saved to {save}")


def _open(path: Path, seed: int | None, rules: list[str] | None) -> tuple[Game, bool]:
    """The game, and whether it comes from a save."""
    source = read_source(path)
    if not is_save(source):
        scenario = with_rules(read_scenario(source, path), rules)
        warn(scenario.warnings)
        return Game(scenario, fresh_seed() if seed is None else seed), False
    if rules:
        raise BadInput("A saved game keeps its house rules, so --rule cannot change them.")
    game = load_save(path)
    if seed is not None:
        game.seed = seed
    return game, True


def _autosave_path(game: Game, resumed: Path | None) -> Path:
    """A new file, unless a person at a terminal is going on with one of those that play itself made."""
    folder = home() / "games"
    if resumed and sys.stdin.isatty() and resumed.resolve().parent == folder.resolve():
        return resumed
    stem = file_stem(game.scenario.name, "game")
    return next(path for number in count(1) if not is_file(path := folder / f"{stem}-{number}.json"))


def _run_script(sitting: Sitting, orders: Path | None, narrate: Callable[[], None]) -> None:
    """Play until nobody answers. With no file, orders that are piped in are the script."""
    piped = orders is None or str(orders) == "-"
    lines = _piped_lines() if orders is None or piped else read_text(orders, limits.YAML_BYTES).split("\n")
    sitting.advance(narrate)
    if orders is None and (sitting.game.state.over or sys.stdin.isatty()):
        return
    for number, line in enumerate(lines, 1):
        try:
            sitting.give(line)
        except WartableError as error:
            raise BadInput(str(error), file=_STANDARD_INPUT if piped else str(orders), line=number) from None
        sitting.advance(narrate)


def _piped_lines() -> Iterator[str]:
    data = sys.stdin.buffer.read(limits.YAML_BYTES + 1)
    check_size(len(data), limits.YAML_BYTES, _STANDARD_INPUT)
    yield from tidy(decode(data, _STANDARD_INPUT)).split("\n")
