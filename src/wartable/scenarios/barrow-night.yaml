format: 1
name: Barrow Night
ruleset: squad
description: >-
  The dead of the old barrow walk at midwinter. A priest and a huntress hold the ruined chapel with
  whoever would come, and knights are riding to their relief. In round 3 something worse leaves the fen.
objectives: [C5]
house_rules: {rounds: 15}
map: |
  C C . . . . R . . C . . R R
  C . . . C . . . . . . W W R
  . W W W . . . C . . . . W .
  . W . C . R . . . R . . . .
  . . . . . . . . . . . . . .
  . W . C . . R . C . . . W .
  . W W W . . . . . . . W W .
  . . . . . C . . R R . . . .
  . . C . . . . R R R R . C C
sides:
  - name: Living
    units:
      - {id: militia, unit: Militia, at: D4}
      - {id: guards, unit: Town Guard, at: D5}
      - {id: aldith, unit: Dawn Priest, at: D5}
      - {id: bows, unit: Longbowmen, at: D6}
      - {id: wren, unit: Huntress, at: C6}
      - {id: ballista, unit: Ballista Crew, at: C5}
      - {id: knights, unit: Knights, at: A9, arrives: 3}
  - name: Dead
    units:
      - {id: bones, unit: Skeletons, at: L4}
      - {id: king, unit: Barrow King, at: L4}
      - {id: rattlers, unit: Skeletons, at: K6}
      - {id: ghouls, unit: Ghouls, at: M5}
      - {id: spiders, unit: Barrow Spiders, at: K2}
      - {id: drake, unit: Fen Drake, at: J9, arrives: 3}
