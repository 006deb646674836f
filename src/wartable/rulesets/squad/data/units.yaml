units:
  - name: Town Guard
    icon: spears
    members: 6
    hit_dice: 2
    defense: 50
    speed: 2
    attacks:
      - {name: Spear, offense: 50, damage: 1d8+2}
  - name: Militia
    icon: horde
    members: 10
    hit_dice: 1
    defense: 17
    speed: 2
    attacks:
      - {name: Pitchfork, offense: 50, damage: 1d6}
      - {name: Sling, offense: 33, damage: 1d4, range: 3}
  - name: Crossbowmen
    icon: archers
    members: 5
    hit_dice: 2
    defense: 33
    speed: 2
    attacks:
      - {name: Crossbow, offense: 50, damage: 1d10, range: 5}
  - name: Longbowmen
    icon: archers
    members: 4
    hit_dice: 2
    defense: 17
    speed: 2
    attacks:
      - {name: Arrow Flight, offense: 50, damage: 1d8, range: 7, cluster: 2}
      - {name: Hatchet, offense: 67, damage: 1d6+2}
  - name: Knights
    icon: cavalry
    members: 4
    hit_dice: 3
    base: 8
    defense: 67
    speed: 4
    attacks:
      - {name: Longsword, offense: 67, damage: 1d8+3}
      - {name: Lance, offense: 67, hit_dice: 2, direct: true, uses: 1}
  - name: Sappers
    icon: skirmishers
    members: 4
    hit_dice: 2
    defense: 33
    speed: 2
    attacks:
      - {name: Pick, offense: 50, damage: 1d8+1}
      - {name: Fire Pot, squares: 4, hit_dice: 2, range: 2, uses: 3}
  - name: Ballista Crew
    icon: siege
    members: 1
    hit_dice: 6
    base: 10
    defense: 33
    speed: 1
    attacks:
      - {name: Bolt, offense: 67, hit_dice: 3, direct: true, range: 8}
    notes: The engine and its crew count as one creature.
  - name: Brigands
    icon: infantry
    members: 7
    hit_dice: 2
    defense: 33
    speed: 2
    attacks:
      - {name: Axe, offense: 50, damage: 1d8+1}
      - {name: Javelin, offense: 50, damage: 1d6+1, range: 3, uses: 1}
  - name: Goblin Sneaks
    icon: skirmishers
    members: 8
    hit_dice: 1
    base: 4
    defense: 33
    speed: 3
    attacks:
      - {name: Shortbow, offense: 50, damage: 1d6, range: 4}
      - {name: Twin Knives, offense: 33, damage: 1d4, cluster: 2}
  - name: Wolf Pack
    icon: wolf
    members: 5
    hit_dice: 2
    defense: 33
    speed: 4
    attacks:
      - {name: Bite, offense: 67, damage: 2d4+1}
  - name: Ogres
    icon: giant
    members: 2
    hit_dice: 8
    base: 10
    defense: 33
    speed: 2
    attacks:
      - {name: Tree Trunk, offense: 67, damage: 3d8+4}
      - {name: Boulder, offense: 33, damage: 2d10+4, range: 3, uses: 2}
  - name: Skeletons
    icon: undead
    members: 10
    hit_dice: 1
    defense: 33
    speed: 2
    attacks:
      - {name: Rusty Blade, offense: 50, damage: 1d6+2}
  - name: Ghouls
    icon: monster
    members: 4
    hit_dice: 3
    defense: 33
    speed: 3
    attacks:
      - {name: Claws, offense: 50, damage: 1d6+1, cluster: 3}
  - name: Barrow Spiders
    icon: spider
    members: 3
    hit_dice: 3
    base: 8
    defense: 50
    speed: 3
    attacks:
      - {name: Venom, offense: 67, hit_dice: 2, direct: true}
  - name: Fen Drake
    icon: dragon
    members: 1
    hit_dice: 16
    base: 15
    defense: 50
    speed: 3
    attacks:
      - {name: Tooth and Claw, offense: 67, damage: 2d8+2, cluster: 3}
      - {name: Acid Breath, squares: 9, hit_dice: 2, range: 2, uses: 1}
heroes:
  - name: Captain
    icon: hero
    hit_dice: 6
    defense: 65
    speed: 2
    attacks:
      - {name: Sword, offense: 75, damage: 1d10+4, cluster: 2}
  - name: Battle Mage
    icon: caster
    hit_dice: 4
    defense: 35
    speed: 2
    attacks:
      - {name: Force Darts, offense: 80, hit_dice: 1, direct: true, range: 4, cluster: 2}
      - {name: Fireball, squares: 8, hit_dice: 2, range: 5, uses: 1}
  - name: Huntress
    icon: archers
    hit_dice: 5
    defense: 50
    speed: 3
    die: 10
    attacks:
      - {name: Longbow, offense: 70, damage: 1d8+3, range: 7, cluster: 2}
  - name: Dawn Priest
    icon: healer
    hit_dice: 5
    defense: 60
    speed: 2
    attacks:
      - {name: Mace, offense: 65, damage: 2d6+2}
      - {name: Sunburst, squares: 6, hit_dice: 1, direct: true, range: 3, uses: 2}
  - name: Robber Baron
    icon: hero
    hit_dice: 7
    defense: 60
    speed: 2
    attacks:
      - {name: Greataxe, offense: 70, damage: 2d12+5}
  - name: Barrow King
    icon: undead
    hit_dice: 9
    defense: 50
    speed: 2
    die: 6
    attacks:
      - {name: Withering Touch, offense: 67, hit_dice: 3, direct: true}
      - {name: Grave Wind, squares: 6, hit_dice: 2, range: 3, uses: 2}
