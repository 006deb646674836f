# Homebrew for the Fen Road.
format: 1
name: Fen Folk
ruleset: battle
description: Reed cutters and their ground.
terrain:
  - {name: reeds, symbol: R, art: swamp, cost: 2, attack: 1, ranged_defense: 2, hides: true, swimmable: true, text: Taller than a rider.}
  - {name: mere, symbol: O, art: water, deep: true, melee_attack: -1, ranged_attack: -2, defense: 1}
features:
  - {name: palisade, symbol: p, art: wall, melee_defense: 2}
traits:
  - name: Fen Born
    effects:
      - {roll: attack, when: [melee, volley], terrain: reeds, enemy_terrain: open, add: 2}
      - {roll: defense, enemy_has: Charge, morale_at_least: 1, morale_at_most: 5, reroll: true}
      - {terrain: reeds, move_cost: 1}
      - {multiply_rough: 1/2}
      - {aura: allies, roll: defense, add: 1}
  - name: Second Wind
    uses: 1
    effects:
      - {regain: 2, extra_attacks: 1, multiply_speed: 3/2}
  - name: Wedge
    formation: wedge
    effects:
      - {when: melee, roll: attack, multiply: 3/2}
      - {add_speed: -1}
  - {name: Oathbound, text: It spares whoever surrenders.}
units:
  - name: Légion d’Été
    morale: 3
    attack: 2/3
    defense: 1
    speed: 3
    range: 4
    icon: archers
    notes: [Raised each summer.]
    traits: [Fen Born, Second Wind(2), Wedge, Oathbound]
  - name: Drowned Men
    morale: 4
    attack_parts: {training: 1, gear: -1/0, power: 1}
    defense_parts: {discipline: 2, gear: -1, durability: 1}
    speed: 1
    swims: true
    breathes: false
    traits: [Blaster(2/3)]
