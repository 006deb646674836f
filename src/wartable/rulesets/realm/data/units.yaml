races:
  - {name: Human, text: 'Steady foot, and horse that is at its best on grass.'}
  - {name: Elf, text: 'Swift and sharp, but frail. Hard to dislodge from a forest.'}
  - {name: Dwarf, text: 'Slow and well armored, and more so on a mountain.'}
  - {name: Giant, text: 'Costly and easy to hit, but slow to fall. At home in the hills.'}
  - {name: Troll, text: 'At ease in any water. Their warriors rise cheaply from a swamp.'}
  - {name: Undead, text: 'Cheap to raise, and untroubled by desert, tundra or lake.'}
# Each race's first unit is its levy. After changing a number, run benchmarks/realm_balance.py.
units:
  - {name: Human Spearmen, race: Human, attack: 2d6, defense: 2d6, strength: 3, speed: 3, cost: 6, icon: spears}
  - {name: Human Cavalry, race: Human, attack: 3d6, defense: 2d6, strength: 3, speed: 5, cost: 9, cavalry: true, icon: cavalry}
  - {name: Human Paladins, race: Human, attack: 3d6+1, defense: 2d6+1, strength: 4, speed: 3, cost: 12, icon: hero}
  - {name: Elf Archers, race: Elf, attack: 2d6+1, defense: 2d6, strength: 2, speed: 4, cost: 6, icon: archers}
  - {name: Elf Cavalry, race: Elf, attack: 3d6, defense: 2d6, strength: 3, speed: 6, cost: 10, cavalry: true, icon: horse-archers}
  - {name: Elf Spellblades, race: Elf, attack: 3d6+2, defense: 2d6+1, strength: 3, speed: 4, cost: 12, icon: caster}
  - {name: Dwarf Axemen, race: Dwarf, attack: 2d6, defense: 2d6+1, strength: 3, speed: 3, cost: 6, icon: infantry}
  - {name: Dwarf Ironguard, race: Dwarf, attack: 3d6, defense: 2d6+2, strength: 4, speed: 3, cost: 10, icon: spears}
  - {name: Dwarf Siege Engine, race: Dwarf, attack: 4d6, defense: 2d6, strength: 3, speed: 3, cost: 12, icon: siege}
  - {name: Giant Herders, race: Giant, attack: 2d6, defense: 2d6-1, strength: 4, speed: 3, cost: 8, icon: horde}
  - {name: Hill Giants, race: Giant, attack: 3d6, defense: 2d6, strength: 4, speed: 3, cost: 12, icon: giant}
  - {name: Storm Giants, race: Giant, attack: 3d6+2, defense: 2d6-1, strength: 5, speed: 3, cost: 17, icon: caster}
  - {name: Troll Warriors, race: Troll, attack: 2d6, defense: 2d6, strength: 3, speed: 3, cost: 5, icon: horde}
  - {name: Troll Hunters, race: Troll, attack: 2d6+2, defense: 2d6, strength: 3, speed: 4, cost: 8, icon: skirmishers}
  - {name: Troll Brutes, race: Troll, attack: 3d6+1, defense: 2d6+1, strength: 4, speed: 3, cost: 11, icon: monster}
  - {name: Undead Skeletons, race: Undead, attack: 2d6+1, defense: 2d6, strength: 2, speed: 3, cost: 4, icon: undead}
  - {name: Undead Knights, race: Undead, attack: 3d6, defense: 2d6+1, strength: 3, speed: 4, cost: 9, cavalry: true, icon: undead-cavalry}
  - {name: Undead Wraiths, race: Undead, attack: 3d6+1, defense: 2d6+2, strength: 3, speed: 4, cost: 11, icon: demon}
