"""Small scenarios for the rulesets other than `battle`."""

HEROES = """
format: 1
name: Heroes
ruleset: squad
initiative: [Red, Blue]
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
sides:
  - name: Red
    units:
      - {id: guards, unit: Town Guard, at: A1}
      - {id: ilsa, unit: Captain, at: A1}
      - {id: sappers, unit: Sappers, at: A3}
      - {id: orrin, unit: Battle Mage, at: B2}
  - name: Blue
    units:
      - {id: ogres, unit: Ogres, at: F2}
"""

LAST_STAND = """
format: 1
name: The Last Stand
ruleset: realm
initiative: [Highfell, Barrow]
house_rules: {orders: 3}
pack:
  units: [{name: Scarecrow, race: Undead, attack: 1d2, defense: 1d2, strength: 1, speed: 1, cost: 1}]
map: |
  . . H . .
  . . . . D
  F . . . .
sides:
  - name: Highfell
    race: Giant
    stronghold: A1
    units:
      - {id: herders, unit: Giant Herders, at: B1}
      - {id: left, unit: Hill Giants, at: E1}
      - {id: right, unit: Hill Giants, at: E3}
  - {name: Barrow, race: Undead, stronghold: E2, units: [{id: straw, unit: Scarecrow, at: E2}]}
"""
