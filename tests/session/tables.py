"""Scenarios for tables, and a hall with no server."""

from contextlib import closing, contextmanager

from wartable.formats.documents import parse_document
from wartable.formats.scenarios import read_scenario
from wartable.session.hall import Hall
from wartable.session.seats import Viewer
from wartable.storage.database import Database
from wartable.storage.store import SqliteStore

#: Coming next to the bones calls for a Terror save. Engaging the orcs asks Dead whether to blast.
GRAVEYARD = """\
format: 1
name: Graveyard
ruleset: battle
initiative: [Living, Dead]
map: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
sides:
  - name: Living
    units:
      - {id: riders, unit: Orc Wolf Riders, at: B1, facing: SE, morale: 1}
      - {id: dwarves, unit: Dwarven Infantry, at: B5, facing: NE}
  - name: Dead
    units:
      - {id: bones, unit: Zombie Horde, at: E1, facing: NW}
      - {id: orcs, unit: Orc Horde, at: D5, facing: NW, traits: [Blaster(1/2)]}
"""
#: It waits for a roll.
ATTACK = "riders move D1; riders engage bones"
#: It waits for a reaction.
PRESS_ON = "dwarves move C5; dwarves engage orcs; riders move C1"


def scenario(text=GRAVEYARD):
    return read_scenario(parse_document(text.encode(), "test.yaml"))


@contextmanager
def hall_in(folder):
    with closing(Database(folder / "games.sqlite3")) as database:
        yield Hall(SqliteStore(database))


def player(table, side):
    return Viewer.seated(table.seats[side], table.game.state)


def told(table, team):
    view = table.view(team)
    return [view.labelled(event.text) for event in view.events]
