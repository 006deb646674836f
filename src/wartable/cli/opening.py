"""Opening a file that may be a scenario or a save."""

from pathlib import Path

from wartable.core.errors import BadInput
from wartable.core.game import Game
from wartable.core.ruleset import Scenario
from wartable.files.documents import Source, read_document
from wartable.files.packs import is_file
from wartable.files.saves import is_save, load_save
from wartable.files.scenarios import read_scenario
from wartable.files.text import previous_copy


def scenario_or_save(path: Path) -> tuple[Scenario, Game | None]:
    """The scenario, and the game if the file is a save."""
    source = read_source(path)
    if not is_save(source):
        return read_scenario(source, path), None
    game = load_save(path)
    return game.scenario, game


def read_source(path: Path) -> Source:
    try:
        return read_document(path)
    except BadInput:
        if is_file(previous_copy(path)):
            # This fails too, and its message points to the copy.
            load_save(path)
        raise
