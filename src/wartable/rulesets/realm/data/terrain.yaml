terrain:
  - name: grasslands
    aliases: [grassland]
    symbol: .
    effects:
      - {for: [Elf, Human], cavalry: true, reroll: 1}
  - name: arctic tundra
    aliases: [artic tundra, tundra]
    symbol: T
    art: tundra
    forbids: [farm, marketplace]
    effects:
      - {cavalry: true, except: Undead Knights, no_attack: true}
  - name: desert
    symbol: D
    forbids: [farm, brewery]
    effects:
      - {except: Undead, attack_into: -1}
  - name: forest
    symbol: F
    forbids: [farm, stable]
    effects:
      - {for: Elf, defense_dice: 1}
  - name: hills
    aliases: [hill]
    symbol: H
    effects:
      - {for: Giant, defense_result: 2}
  - name: lake
    symbol: L
    art: water
    forbids: all
    effects:
      - {for: Troll, defense_dice: 1}
      - {except: [Troll, Undead], no_entry: true}
  - name: mountain
    symbol: M
    forbids: [farm, stable]
    effects:
      - {for: Dwarf, defense_dice: 1}
  - name: river
    symbol: R
    text: A bridge lets cavalry cross.
    forbids: all
    effects:
      - {for: Troll, attack_dice: 1}
      - {cavalry: true, no_entry: true}
  - name: swamp
    symbol: S
    forbids: all
    effects:
      - {for: Troll, defense_dice: 1}
      - {cavalry: true, no_entry: true}
    spawns:
      - {unit: Troll Warriors, cost: 3}
features:
  - {name: bridge, symbol: b, spans: river}
