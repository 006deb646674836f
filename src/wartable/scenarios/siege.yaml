format: 1
name: The Siege of Highwatch
ruleset: battle
description: >-
  The Legion and its giants have fourteen rounds to take two of the gate (F6), the keep (C6) and the market
  (D8). The moat leaves two ways in: the causeway before the gate, and the ford under the north tower. The
  Garrison must hold until its ally, the Relief, rides in from the south in rounds 4 and 5. A wyvern wing joins
  the besiegers in round 3.
house_rules: {rounds: 14}
objectives: [F6, C6, D8]
map: |
  M M   M   H   H   .   .+r .   F F F . . . H M
  M M   H   .   .   .   .+r .   . F F . . . H H
  M H   H+c .+c .+c H+c .+r .   . . . . . . . H
  M H+c .   T   .   .+c A   .   . . H H . . . .
  M H+c H   .   T   .+c A   .   . . . H . . . .
  M H+c H+c .   .   .+c .   .   . . . . . T . .
  M H+c H   T   .   .+c A   .   . . . . . T . .
  M H+c .   T   T   .+c A   S   . . . . . . . F
  M H   H+c .+c .+c H+c A   S   S . . F . . F F
  H .   .   .   .   A   A   A   S . . F F . . F
  H .   F   .   .   .   .+r S   . . . . . . . .
  . F   F   F   .   .   .+r .   . . . . . H . .
sides:
  - name: Garrison
    team: Crown
    commander: {name: Castellan Ysolde, cha: 4, int: 2, wis: 1, perception: 2}
    units:
      - id: gatewards
        unit: Dwarven Infantry
        at: F6
        facing: NE
        formation: spear-wall
        leader: {name: Captain Brann, cha: 3, int: 2, traits: [Resourceful]}
      - {id: north-bows, unit: Elven Archers, at: F3, facing: SE}
      - {id: south-bows, unit: Elven Archers, at: F8, facing: NE, traits: [Guidance]}
      - id: chaplains
        unit: Holy Order
        at: C6
        facing: SE
        leader: {name: Mother Aude, cha: 5, int: 1, traits: [Inspiring(5)]}
      - {id: militia, unit: Halfling Skirmishers, at: D8, facing: NE}
  - name: Relief
    team: Crown
    commander: {name: Prince Corin, cha: 3, int: 1, perception: 1}
    units:
      - {id: unicorns, unit: Unicorn Cavalry, at: J12, facing: N, arrives: 4}
      - {id: centaurs, unit: Centaur Tribe, at: K12, facing: N, arrives: 4}
      - {id: pegasi, unit: Pegasus Cavalry, at: I12, facing: N, arrives: 5}
  - name: Legion
    team: Besiegers
    commander: {name: Warlord Dhazek, cha: 3, int: 3, perception: 1}
    units:
      - {id: first-cohort, unit: Hobgoblin Infantry, at: I6, facing: SW, formation: turtle}
      - {id: levies, unit: Hobgoblin Infantry, at: I4, facing: SW, formation: turtle}
      - {id: outriders, unit: Hobgoblin Cavalry, at: L8, facing: NW}
      - {id: archers, unit: Orc Archers, at: K4, facing: SW}
      - id: forlorn-hope
        unit: Orc Horde
        at: J6
        facing: NW
        leader: {name: Ugra the Red, cha: 2, traits: [Berserker]}
      - {id: wyverns, unit: Wyvern Cavalry, at: P5, facing: SW, arrives: 3}
  - name: Giants
    team: Besiegers
    commander: {name: Jarl Hrim, cha: 2}
    units:
      - {id: giants, unit: Frost Giant Company, at: L3, facing: SW}
      - {id: ogres, unit: Ogre Horde, at: L6, facing: NW}
      - {id: trolls, unit: Troll Swarm, at: K2, facing: SW}
