from functools import cache

from wartable.analysis.bots import bots_for
from wartable.core.game import Game
from wartable.core.ruleset import Edit
from wartable.files.scenarios import load_scenario

ONE_OF_EACH = ["greywater", "barrow-night", "two-crowns"]


def begun(scenario):
    game = Game(load_scenario(scenario) if isinstance(scenario, str) else scenario, 1)
    game.roll()
    return game


def edit(game, *changes, caption=""):
    game.give(Edit(changes, caption))
    game.roll()


@cache
def fought(name):
    game = begun(name)
    game.run(bots_for(game, dict.fromkeys(range(len(game.state.sides)), "rush")))
    return game
