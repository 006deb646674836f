"""Options that several commands take, and what they mean."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from wartable.cli.output import warn
from wartable.core.errors import BadInput
from wartable.core.forms import read_fields
from wartable.core.names import pick
from wartable.core.ruleset import Catalog, Ruleset, Scenario
from wartable.core.state import AnyState
from wartable.rulesets import NAMES

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, for programs.")]
RulesetName = Annotated[str, typer.Option("--ruleset", metavar="R", help=f"One of: {', '.join(NAMES)}.")]
Includes = Annotated[
    list[Path] | None, typer.Option("--include", metavar="FILE", help="A pack of homebrew. May be repeated.")
]
RuleChanges = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="Change a house rule. May be repeated."),
]
AllBots = Annotated[
    str | None, typer.Option("--bots", metavar="LEVEL", help="The bot for every side not named by --bot.")
]
SideBots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="SIDE=LEVEL", help="A side's bot: random, rush, quick or strong."),
]
AsSide = Annotated[str | None, typer.Option("--as", metavar="SIDE", help="Show only what this side knows.")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same dice.")]


def bot_levels(state: AnyState, every: str | None, each: Sequence[str] | None) -> dict[int, str]:
    """The level of each side that `--bots` and `--bot` give to a bot."""
    from wartable.analysis.bots import LEVELS

    levels = dict.fromkeys(range(len(state.sides)), pick("bot", every, LEVELS)) if every is not None else {}
    for text in each or ():
        side, level = _pair(text, "--bot", f"SIDE=LEVEL, such as {state.sides[-1].name}=quick")
        levels[state.side_named(side)] = pick("bot", level, LEVELS)
    return levels


def house_rules(ruleset: Ruleset, changes: Sequence[str] | None) -> dict[str, Any]:
    """What `--rule` says, checked and in its proper types."""
    pairs = [_pair(text, "--rule", "KEY=VALUE") for text in changes or ()]
    return read_fields("house rule", ruleset.format.house_rules(), dict(pairs))


def with_rules(scenario: Scenario, changes: Sequence[str] | None) -> Scenario:
    """The scenario under the house rules that `--rule` changes."""
    from wartable.files.scenarios import with_house_rules

    return with_house_rules(scenario, house_rules(scenario.ruleset, changes))


def catalog_with(ruleset: Ruleset, includes: Sequence[Path] | None) -> Catalog:
    """The bundled catalog under the packs of `--include`, whose warnings are shown."""
    if not includes:
        bundled: Catalog = ruleset.format.catalog()
        return bundled
    from wartable.files.packs import load_packs

    catalog = load_packs(ruleset, includes)
    warn(catalog.warnings)
    return catalog


def _pair(text: str, option: str, form: str) -> tuple[str, str]:
    key, _, value = text.rpartition("=")
    if not key.strip():
        raise BadInput(f"{option} takes {form}, not '{text[:80]}'.")
    return key, value
