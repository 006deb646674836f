format: 1
name: The Ash March
ruleset: realm
include: [orcs.json]
house_rules: {rounds: 20, siege: true}
initiative: [Horde, Lorwen]
map: |
  . F . R   .   H
  . . . R+b .   .
  D . . A   S+c .
sides:
  - name: Lorwen
    race: Elf
    stronghold: A1
    buildings: [farm A1, stable B2]
    units:
      - {id: bows, unit: Elf Archers, at: A1, defending: true}
      - {id: scouts, unit: Elf Archers, at: C3, strength: 1}
  - name: Horde
    race: Orc
    stronghold: F3
    points: 12
    buildings: [war camp F2]
    units:
      - {id: mob, unit: Orc Mob, at: D3}
