# The legion holds the road until the dwarves come.
format: 1
name: The Fen Road
ruleset: battle
description: Raiders come down the only dry road.
include: [fen-folk.yaml]
house_rules: {rounds: 8, volley_into_melee: false}
initiative: [Village, Raiders, Hold]
objectives: [C2]
pack:
  units:
    - {name: Eel Catchers, morale: 1, attack: 0, defense: 0, speed: 2}
map: |
  F F .   .+r . H   M
  R . T+p .   . H+c U
  R R .   .+r . .   -
  O A S   .   . .   .
sides:
  - name: Village
    team: Fen
    activations: 3
    commander: {name: Hilda, cha: 3, int: 1, wis: 2, perception: 4}
    units:
      - {id: légion, unit: Légion d’Été, at: B2, facing: SE, formation: wedge, uses: {Second Wind: 1}, locked: true}
      - {id: archers, unit: Elven Archers, at: A1, hidden: true}
      - {unit: Eel Catchers, at: A3, morale: 2, traits: [Swamp Expert]}
  - name: Hold
    team: Fen
    units:
      - {id: dwarves, unit: Dwarven Infantry, at: A2, arrives: 3}
  - name: Raiders
    units:
      - {id: drowned, unit: Drowned Men, at: E3, facing: NW, leader: {name: Skarn, cha: 2, int: 3, casting: int, traits: [Inspiring]}}
      - {id: orcs, unit: Orc Horde, at: F3, facing: NW}
