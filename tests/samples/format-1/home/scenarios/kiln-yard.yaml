format: 1
name: The Kiln Yard
ruleset: squad
include: cultists.yaml
house_rules: {rounds: 6}
initiative: [Watch, Cult]
objectives: [C2]
map: |
  . . R . C
  . . . . .
  W S . P .
sides:
  - name: Watch
    units:
      - {id: guards, unit: Town Guard, at: A2, members: 8}
      - {id: ilsa, unit: Duellist, at: A2}
      - {id: sappers, unit: Sappers, at: A1, arrives: 4}
  - name: Cult
    units:
      - {id: cultists, unit: Fire Cultists, at: D2, hit_dice: 12, uses: {Flame Jet: 1}}
