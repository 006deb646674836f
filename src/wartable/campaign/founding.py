"""The file of a new campaign: from nothing, or from a game that has been played."""

from collections.abc import Sequence

from wartable.campaign.carry_over import surviving_army
from wartable.campaign.heroes import heroes_after
from wartable.engine.game import Game
from wartable.formats.bundled_packs import bundled_packs
from wartable.formats.documents import CAMPAIGN, FORMAT
from wartable.rulesets.interface.ruleset import Document, Ruleset
from wartable.session.names import people, with_article
from wartable.session.views import TeamView


def blank(name: str, ruleset: Ruleset, sides: Sequence[str]) -> Document:
    """A campaign in which each side has one empty army, and every bundled pack is at hand."""
    armies = [{"name": side, "armies": [{"name": _army_of(side)}]} for side in sides]
    return _head(name, ruleset) | {"include": bundled_packs(ruleset).names(), "sides": armies}


def after_game(name: str, game: Game) -> Document:
    """A campaign whose rosters are a game's survivors and heroes, as March on would carry them."""
    scenario, state, sides = game.scenario, game.state, []
    names = TeamView.public(game).names
    for index, side in enumerate(state.sides):
        heroes = [each.entry for each in heroes_after(game) if each.hero.side == index]
        people = {each["name"] for each in heroes}
        now, rested = (surviving_army(game, index, rest)["units"] for rest in (False, True))
        key = scenario.ruleset.display.measure[1].replace(" ", "_")
        units = [
            {
                name: value
                for name, value in unit.items()
                if name != "heroes" and not name.startswith("rested")
            }
            | {"name": names.unit(unit["id"])[:80], "full": whole[key]}
            for unit, whole in zip(now, rested, strict=True)
            if unit["unit"] not in people
        ]
        army = {"name": _army_of(side.name), "units": units, "heroes": [each["name"] for each in heroes]}
        sides.append({"name": side.name, "team": state.teams[side.team], "heroes": heroes, "armies": [army]})
    return _head(name, scenario.ruleset) | {"pack": scenario.catalog.document, "sides": sides}


def _head(name: str, ruleset: Ruleset) -> Document:
    return {"format": FORMAT, "kind": CAMPAIGN, "name": name, "ruleset": ruleset.name}


def _army_of(side: str) -> str:
    return f"the army of {with_article(people(side))}"[:80]
