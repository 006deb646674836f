"""Bots by level."""

from collections.abc import Mapping
from random import Random
from typing import Final

from wartable.analysis.strong import StrongBot
from wartable.core.bots import Bot, RandomBot
from wartable.core.dice import derived_seed
from wartable.core.game import Game
from wartable.core.names import pick

LEVELS: Final = ("random", "rush", "quick", "strong")
DEFAULT_LEVEL: Final = "quick"
#: The longest that people are kept waiting for one decision.
TABLE_SECONDS: Final = 2.0


def bot_for(game: Game, side: int, level: str, seconds: float | None = None) -> Bot:
    """A bot to take over a side from here. What it draws has nothing to do with the dice.

    `seconds` limits each decision, at the price that a seeded game may not repeat on a slow machine.
    """
    level = pick("bot", level, LEVELS)
    tactics = game.scenario.ruleset.tactics
    if level in ("random", "strong"):
        chance = Random(derived_seed(game.seed, f"bot/{side}/{len(game.answers)}"))
        return RandomBot(chance) if level == "random" else StrongBot(game.scenario, chance, seconds=seconds)
    return tactics.rush() if level == "rush" else tactics.quick()


def bots_for(game: Game, levels: Mapping[int, str], seconds: float | None = None) -> dict[int, Bot]:
    return {side: bot_for(game, side, level, seconds) for side, level in levels.items()}
