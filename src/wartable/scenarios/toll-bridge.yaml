format: 1
name: The Toll Bridge
ruleset: squad
description: >-
  A robber baron has seized the only bridge over the Wend and is charging what he likes. The town
  watch must take it back. The fords to the north and south are slow, but the ogres cannot guard them all.
objectives: [G5]
house_rules: {rounds: 15}
pack:
  terrain:
    - {name: river, symbol: "~", art: water, impassable: true, text: Too deep to wade. Arrows cross it freely.}
    - {name: ford, symbol: F, art: river, cost: 2}
    - {name: bridge, symbol: B, art: bridge}
map: |
  C C . . . R ~ . . C C . C
  C . . . . R F R . . . . .
  . . . C . . ~ . W W . . .
  . . . . . C ~ . C W . . .
  . . . . . . B . . . . . .
  . . W . . R ~ C . . . R .
  . . C . . . ~ . . . C . .
  . . . . R R F R . . . . .
  C . . . . R ~ R . C C . C
sides:
  - name: Watch
    units:
      - {id: guards, unit: Town Guard, at: C5}
      - {id: ilsa, unit: Captain, at: C5}
      - {id: bows, unit: Crossbowmen, at: B3}
      - {id: sappers, unit: Sappers, at: B6}
      - {id: knights, unit: Knights, at: A7}
      - {id: orrin, unit: Battle Mage, at: B4}
  - name: Robbers
    units:
      - {id: brigands, unit: Brigands, at: K5}
      - {id: baron, unit: Robber Baron, at: K5}
      - {id: ogres, unit: Ogres, at: J6}
      - {id: sneaks, unit: Goblin Sneaks, at: I4}
      - {id: poachers, unit: Longbowmen, at: L6}
      - {id: wolves, unit: Wolf Pack, at: L2}
      - {id: cutthroats, unit: Brigands, at: K8, members: 5}
