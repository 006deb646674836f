"""Opening a file that may be a scenario or a save."""

from pathlib import Path

from wartable.core.game import Game
from wartable.core.ruleset import Scenario
from wartable.files.documents import Source, read_document
from wartable.files.saves import is_save, load_save, naming_previous_copy
from wartable.files.scenarios import read_scenario


def scenario_or_save(path: Path) -> tuple[Scenario, Game | None]:
    """The scenario, and the game if the file is a save."""
    source = read_source(path)
    if not is_save(source):
        return read_scenario(source, path), None
    game = load_save(path, source)
    return game.scenario, game


def read_source(path: Path) -> Source:
    with naming_previous_copy(path):
        return read_document(path)
