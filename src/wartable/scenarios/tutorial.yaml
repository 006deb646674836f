format: 1
name: First Blood at Millbrook
ruleset: battle
description: >-
  A first fight, for learning the rules. You are the Village: keep the wolf riders out of the mill at D3 for six
  rounds, or rout them. Click a unit to see what it can do, or type its orders. Start with 'dwarves formation
  close', for more dice in melee, and 'dwarves move D3' to take the mill. Then shoot with 'archers volley
  wolves', and finish your turn with 'end'. Once the wolves are next to the dwarves, 'dwarves engage wolves'
  makes the two fight at the end of every round. Keep your front to the enemy, since a unit in your rear gets
  a free attack. Each hit costs 1 morale, and a unit with none left may flee.
house_rules: {rounds: 6}
initiative: [Village, Raiders]
objectives: [D3]
map: |
  F F . . . .+r . H H
  F F F . . .+r . . H
  . . . T . .   . . .
  . . . . . .+r . . .
  H . . . S .+r . F .
  H H . S A A   S F F
sides:
  - name: Village
    commander: {name: Reeve Hilda, cha: 3, int: 1}
    units:
      - {id: dwarves, unit: Dwarven Infantry, at: B3, facing: SE}
      - {id: archers, unit: Elven Archers, at: C2, facing: SE}
  - name: Raiders
    commander: {name: Skarn, cha: 1}
    units:
      - {id: wolves, unit: Orc Wolf Riders, at: H3, facing: NW}
