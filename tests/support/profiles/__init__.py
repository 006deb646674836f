"""What a ruleset may add to random play: a module named after it, whose `PROFILE` is a Profile."""

from importlib import import_module
from importlib.util import find_spec

from wartable.engine.hexes import NOWHERE

HERO_NAMES = ("Ana", "Bran the Bold", "Cy", "Dara, Queen #1")


def made_up_hero(chance, catalog, name):
    return {
        "name": name,
        "player": chance.random() < 0.5,
        "class": chance.choice(catalog.classes.names()),
        "level": chance.randint(1, 20),
        "cha": chance.randint(-2, 6),
        "status": chance.choice(["safe"] * 9 + ["dead"]),
    }


class Profile:
    #: The least and the most of: a map's width and height, and a side's units.
    map_side = (3, 6)
    army = (2, 4)
    #: Orders that would cut most games short if they were given as often as others.
    seldom = ("withdraw",)

    def pack(self, chance):
        """Homebrew to lay over the bundled pack. Keep to a few, since each is read once and remembered."""
        return {}

    def values(self, chance, field):
        """Values worth trying for a field, where its own range or suggestions would not do."""
        return ()

    def finish(self, chance, catalog, document):
        """Change a made-up scenario. Whatever the ruleset then refuses is dropped from it."""

    def check(self, state):
        """Assert what holds at every pause. It is called very often."""

    def disguise(self, chance, state, team):
        """Change what a team cannot see, and nothing else. Returns whether there was anything."""
        unseen = [unit for unit in state.units if not unit.visible_to(team) and unit.at != NOWHERE]
        for unit in unseen:
            free = [at for at in self.hiding_places(state, unit) if state.is_empty(at)]
            state.place(unit, chance.choice([unit.at, *free]))
        return bool(unseen)

    def hiding_places(self, state, unit):
        return state.board.grid.hexes


def profile_of(name):
    module = f"{__name__}.{name}"
    return import_module(module).PROFILE if find_spec(module) else Profile()
