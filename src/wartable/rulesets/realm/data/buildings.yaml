buildings:
  - {name: stronghold, income: 2, recruits: foot}
  - {name: farm, cost: 2, income: 1, shares_hex: true}
  - {name: marketplace, cost: 5, income: 2, needs_more: farm}
  - {name: brewery, cost: 3, heals: 1}
  - {name: stable, cost: 3, recruits: cavalry}
