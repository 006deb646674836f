"""Bots by level."""

from collections.abc import Mapping
from random import Random
from typing import Final

from wartable.core.bots import Bot, RandomBot
from wartable.core.dice import derived_seed
from wartable.core.game import Game
from wartable.core.names import pick

LEVELS: Final = ("random", "rush", "quick")
DEFAULT_LEVEL: Final = "quick"


def bot_for(game: Game, side: int, level: str) -> Bot:
    """A bot to take over a side from here. What it draws has nothing to do with the dice."""
    level = pick("bot", level, LEVELS)
    tactics = game.scenario.ruleset.tactics
    if level == "random":
        return RandomBot(Random(derived_seed(game.seed, f"bot/{side}/{len(game.answers)}")))
    return tactics.rush() if level == "rush" else tactics.quick()


def bots_for(game: Game, levels: Mapping[int, str]) -> dict[int, Bot]:
    return {side: bot_for(game, side, level) for side, level in levels.items()}
