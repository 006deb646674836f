"""What heroes take from one game into the next scenario: their fates, and the uses that they have left."""

from collections.abc import Iterator
from typing import NamedTuple

from wartable.engine.game import Game
from wartable.engine.heroes import WOUNDED, Hero
from wartable.engine.names import fold
from wartable.engine.pieces import NOBODY
from wartable.formats.documents import value_of
from wartable.formats.patches import Patch, ScenarioFile
from wartable.rulesets.base.heroes import written_hero
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Document
from wartable.zoom.games import fitting_uses


class Onward(NamedTuple):
    """A hero as a game left them, and their entry for the next scenario."""

    hero: Hero
    entry: Document

    @property
    def lost(self) -> bool:
        """Whether they are still out of the fighting, after any rest."""
        return "status" in self.entry


def heroes_after(game: Game, long_rest: bool = False) -> list[Onward]:
    """Every hero in a game. A long rest heals the wounded and restores uses; it frees and revives nobody."""
    found = []
    for hero in game.state.heroes:
        written = written_hero(game.scenario, hero.name) or {}
        entry = without(written, "status", "uses")
        if hero.lost and not (long_rest and hero.status == WOUNDED):
            entry["status"] = hero.status
        if not long_rest and (uses := game.state.uses_of(hero)):
            entry["uses"] = uses
        found.append(Onward(hero, entry))
    return found


def marching_heroes(game: Game, side: int, long_rest: bool) -> list[Onward]:
    """A side's own, any player's hero who took no part, and whoever is lost, so that the dead stay dead."""
    return [
        each
        for each in heroes_after(game, long_rest)
        if each.lost or each.hero.side == side or (each.hero.side == NOBODY and each.hero.person.player)
    ]


def hero_patches(file: ScenarioFile, heroes: list[Onward]) -> Iterator[Patch]:
    """Writes them under `heroes`. One whom the scenario has already keeps its numbers there."""
    listed = [fold(entry["name"]) for entry in file.scenario.document.get("heroes", ())]
    begun = value_of(file.document, "heroes") is not None
    for hero, entry in heroes:
        carried = {key: entry[key] for key in ("status", "uses") if key in entry}
        known = written_hero(file.scenario, hero.name)
        if (
            known
            and (uses := carried.pop("uses", None))
            and (fitting := fitting_uses(file.scenario.ruleset, file.scenario.catalog, known, uses))
        ):
            carried["uses"] = fitting
        if fold(hero.name) in listed:
            place = listed.index(fold(hero.name))
            yield from (Patch("set", ("heroes", place, key), value) for key, value in carried.items())
        elif known is None or carried:
            if not begun:
                yield Patch("set", ("heroes",), [])
            begun = True
            yield Patch("add", ("heroes",), (known or entry) | carried)
