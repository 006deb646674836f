format: 1
ruleset: squad
terrain:
  - {name: smoke, symbol: S, art: open, cost: 2, cover: true, blocks_line: true}
  - {name: pit, symbol: P, art: water, impassable: true}
units:
  - name: Fire Cultists
    members: 5
    hit_points: 9
    base: 6
    defense: 33
    speed: 2
    icon: infantry
    notes: [They smell of pitch.]
    attacks:
      - {name: Scimitar, offense: 50, damage: 1d6+1}
      - {name: Flame Jet, squares: 3, hit_dice: 2, range: 2, uses: 2, direct: true}
heroes:
  - name: Duellist
    hit_dice: 6
    defense: 70
    speed: 3
    die: 10
    attacks:
      - {name: Rapier, offense: 80, damage: 1d8+4, cluster: 2}
