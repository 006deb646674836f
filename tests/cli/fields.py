"""Small scenarios for the commands to read."""

from pathlib import Path

SKIRMISH = """\
format: 1
name: Skirmish
ruleset: battle
initiative: [Red, Blue]
map: |
  . . . . . F
  . . . . . .
  A . . . . .
sides:
  - name: Red
    units:
      - {id: dwarves, unit: Dwarven Infantry, at: B2, facing: SE}
      - {id: bows, unit: Elven Archers, at: A1, facing: SE}
  - name: Blue
    units:
      - {id: orcs, unit: Orc Horde, at: D2, facing: NW}
      - {id: lurkers, unit: Elven Archers, at: F1, facing: NW, hidden: true}
"""
#: Engaging the orcs asks Blue whether to blast.
BLASTER = SKIRMISH.replace("at: D2,", "at: D2, traits: [Blaster(1/2)],")


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name
