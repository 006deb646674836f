terrain:
  - {name: open, symbol: .}
  - {name: rough, symbol: R, cost: 2}
  - {name: cover, symbol: C, cost: 2, cover: true}
  - {name: wall, symbol: W, impassable: true, blocks_line: true}
