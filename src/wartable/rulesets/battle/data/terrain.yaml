terrain:
  - {name: open, symbol: .}
  - {name: aquatic, symbol: A, art: water, deep: true}
  - {name: forest, symbol: F, cost: 2, defense: 2, attack: -2, hides: true}
  - {name: hills, symbol: H, cost: 2, melee_defense: 2, hides: true}
  - {name: mountain, symbol: M, cost: 3, melee_defense: 4, hides: true}
  - {name: swamp, symbol: S, cost: 4, melee_defense: 4, attack: -2, hides: true}
  - {name: town, symbol: T, cost: 2, defense: 2}
  - {name: underdark, symbol: U, cost: 3, melee_defense: 4, ranged_defense: 2, hides: true}
features:
  - {name: castle, symbol: c, cost: 2, defense: 4}
  - {name: river, symbol: r, cost: 3, swimmable: true}
