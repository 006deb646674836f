units:
  - name: Ancient Red Dragon
    morale: 3
    attack: 6
    attack_parts: {training: 1, gear: 2, power: 3}
    defense: 6
    defense_parts: {discipline: 3, gear: 2, durability: 1}
    speed: 5
    range: 1
    traits: [Blaster(-/8), Flying, Relentless, Terror(23)]
    icon: dragon
  - name: Angelic Host
    morale: 4
    attack: 5
    attack_parts: {training: 1, gear: 2, power: 2}
    defense: 6
    defense_parts: {discipline: 3, gear: 2, durability: 1}
    speed: 6
    range: 1
    traits: [Healer, Loose Formation]
    icon: angel
  - name: Centaur Tribe
    morale: 3
    attack: 2/3
    attack_parts: {training: 0, gear: 0/1, power: 2}
    defense: 2
    defense_parts: {discipline: 1, gear: 0, durability: 1}
    speed: 3
    range: 5
    traits: [Charge, Forest Expert, Loose Formation]
    icon: horse-archers
  - name: Death Knight Cavalry
    morale: 3
    attack: 3
    attack_parts: {training: 1, gear: 0, power: 2}
    defense: 6
    defense_parts: {discipline: 3, gear: 2, durability: 1}
    speed: 4
    range: 1
    traits: [Blaster(1/5), Charge, Loose Formation, Necromancer(Skeleton Infantry), Terror(20)]
    breathes: false
    icon: undead-cavalry
  - name: Demonic Host
    morale: 4
    attack: 4
    attack_parts: {training: 0, gear: 1, power: 3}
    defense: 2
    defense_parts: {discipline: 1, gear: 0, durability: 1}
    speed: 2
    range: 1
    traits: [Loose Formation, Terror(17)]
    icon: demon
  - name: Dragon Riders
    morale: 3
    attack: 6
    attack_parts: {training: 1, gear: 2, power: 3}
    defense: 5
    defense_parts: {discipline: 2, gear: 2, durability: 1}
    speed: 5
    range: 1
    traits: [Blaster(-/6), Flying, Terror(18)]
    icon: dragon
  - name: Drow Archers
    morale: 2
    attack: 2/1
    attack_parts: {training: 1, gear: 0, power: 1/0}
    defense: 0
    defense_parts: {discipline: 1, gear: 0, durability: -1}
    speed: 2
    range: 4
    traits: [Ambush, Close Formation, Underdark Expert]
  - name: Drow Spider Cavalry
    morale: 3
    attack: 2
    attack_parts: {training: 1, gear: 0, power: 1}
    defense: 2
    defense_parts: {discipline: 1, gear: 1, durability: 0}
    speed: 2
    range: 2
    traits: [Ambush, Charge, Loose Formation, Underdark Expert]
    icon: spider
  - name: Drow Infantry
    morale: 2
    attack: 1
    attack_parts: {training: 1, gear: 0, power: 0}
    defense: 1
    defense_parts: {discipline: 1, gear: 1, durability: -1}
    speed: 2
    range: 2
    traits: [Ambush, Loose Formation, Underdark Expert]
  - name: Dwarven Infantry
    morale: 2
    attack: 1
    attack_parts: {training: 1, gear: 0, power: 0}
    defense: 3
    defense_parts: {discipline: 1, gear: 1, durability: 1}
    speed: 2
    range: 1
    traits: [Close Formation, Mountain Expert, Spear Wall Formation, Turtle Formation]
    icon: spears
  - name: Efreet Company
    morale: 2
    attack: 3
    attack_parts: {training: 1, gear: 0, power: 2}
    defense: 4
    defense_parts: {discipline: 2, gear: 1, durability: 1}
    speed: 4
    range: 1
    traits: [Blaster(1/5), Close Formation, Flying, Loose Formation]
    icon: demon
  - name: Elven Archers
    morale: 2
    attack: 1
    attack_parts: {training: 1, gear: 0, power: 0}
    defense: 0
    defense_parts: {discipline: 1, gear: 0, durability: -1}
    speed: 2
    range: 5
    traits: [Ambush, Forest Expert, Loose Formation]
  - name: Fire Giant Company
    morale: 2
    attack: 6
    attack_parts: {training: 1, gear: 2, power: 3}
    defense: 5
    defense_parts: {discipline: 3, gear: 1, durability: 1}
    speed: 2
    range: 2
    traits: [Close Formation, Loose Formation, Mountain Expert, Turtle Formation]
    icon: giant
  - name: Frost Giant Company
    morale: 2
    attack: 6
    attack_parts: {training: 1, gear: 2, power: 3}
    defense: 3
    defense_parts: {discipline: 1, gear: 1, durability: 1}
    speed: 2
    range: 2
    traits: [Close Formation, Loose Formation, Mountain Expert]
    icon: giant
  - name: Ghoul Swarm
    morale: 2
    attack: 2
    attack_parts: {training: 0, gear: 0, power: 2}
    defense: 0
    defense_parts: {discipline: 0, gear: -1, durability: 1}
    speed: 2
    range: 1
    traits: [Relentless, Terror(12)]
    breathes: false
    icon: undead
  - name: Goblin Skirmishers
    morale: 2
    attack: 0
    attack_parts: {training: 0, gear: 0, power: -1}
    defense: 0
    defense_parts: {discipline: 0, gear: 1, durability: -1}
    speed: 1
    range: 2
    traits: [Forest Expert, Loose Formation]
    icon: skirmishers
  - name: Goblin Warg Riders
    morale: 2
    attack: 1
    attack_parts: {training: 0, gear: 0, power: 1}
    defense: 1
    defense_parts: {discipline: 0, gear: 1, durability: 0}
    speed: 3
    range: 1
    traits: [Charge, Forest Expert, Loose Formation]
    icon: wolf
  - name: Halfling Skirmishers
    morale: 3
    attack: 0
    attack_parts: {training: 1, gear: 0/-1, power: -1}
    defense: 0
    defense_parts: {discipline: 1, gear: 0, durability: -1}
    speed: 2
    range: 2
    traits: [Ambush, Hills Expert, Loose Formation]
    icon: skirmishers
  - name: Hobgoblin Infantry
    morale: 2
    attack: 1
    attack_parts: {training: 1, gear: 0, power: 0}
    defense: 3
    defense_parts: {discipline: 2, gear: 1, durability: 0}
    speed: 1
    range: 5
    traits: [Close Formation, Loose Formation, Turtle Formation]
    icon: infantry
  - name: Hobgoblin Cavalry
    morale: 2
    attack: 2
    attack_parts: {training: 1, gear: 0, power: 1}
    defense: 4
    defense_parts: {discipline: 2, gear: 1, durability: 1}
    speed: 3
    range: 5
    traits: [Charge, Loose Formation]
    icon: horse-archers
  - name: Holy Order
    morale: 3
    attack: 2
    attack_parts: {training: 1, gear: 1, power: 0}
    defense: 3
    defense_parts: {discipline: 2, gear: 1, durability: 0}
    speed: 2
    range: 1
    traits: [Close Formation, Healer(3), Loose Formation]
    icon: healer
  - name: Hydra Cavalry
    morale: 2
    attack: 4
    attack_parts: {training: 1, gear: 0, power: 3}
    defense: 3
    defense_parts: {discipline: 2, gear: 0, durability: 1}
    speed: 2
    range: 1
    traits: [Charge, Loose Formation, Regeneration, Terror(12)]
    icon: monster
  - name: Infernal Host
    morale: 4
    attack: 4
    attack_parts: {training: 1, gear: 2, power: 1}
    defense: 6
    defense_parts: {discipline: 3, gear: 2, durability: 1}
    speed: 2
    range: 5
    traits: [Close Formation, Loose Formation, Terror(18)]
    icon: demon
  - name: Manticore Cavalry
    morale: 2
    attack: 3
    attack_parts: {training: 1, gear: 0, power: 2}
    defense: 4
    defense_parts: {discipline: 2, gear: 0, durability: 1}
    speed: 3
    range: 2
    traits: [Charge, Flying, Loose Formation, Terror(12)]
    icon: flier
  - name: Ogre Horde
    morale: 2
    attack: 2
    attack_parts: {training: 0, gear: -1, power: 3}
    defense: 2
    defense_parts: {discipline: 0, gear: 0, durability: 1}
    speed: 2
    range: 1
    traits: [Loose Formation, Terror(10)]
    icon: giant
  - name: Orc Archers
    morale: 2
    attack: 1/2
    attack_parts: {training: 0, gear: 1/0, power: 1}
    defense: 0
    defense_parts: {discipline: 0, gear: 0, durability: 0}
    speed: 2
    range: 5
    traits: [Mountain Expert]
  - name: Orc Horde
    morale: 2
    attack: 2
    attack_parts: {training: 0, gear: 1, power: 1}
    defense: 1
    defense_parts: {discipline: 0, gear: 1, durability: 0}
    speed: 2
    range: 1
    traits: [Mountain Expert]
    icon: horde
  - name: Orc Wolf Riders
    morale: 2
    attack: 3
    attack_parts: {training: 0, gear: 1, power: 2}
    defense: 3
    defense_parts: {discipline: 0, gear: 2, durability: 1}
    speed: 3
    range: 1
    traits: [Mountain Expert]
    icon: wolf
  - name: Pegasus Cavalry
    morale: 2
    attack: 3
    attack_parts: {training: 1, gear: 1, power: 1}
    defense: 2
    defense_parts: {discipline: 1, gear: 1, durability: 0}
    speed: 6
    range: 1
    traits: [Charge, Flying, Loose Formation]
    icon: flier
  - name: Skeleton Archers
    morale: 4
    attack: 0
    attack_parts: {training: 0, gear: -1, power: 0}
    defense: 0
    defense_parts: {discipline: 0, gear: 0, durability: 0}
    speed: 2
    range: 5
    traits: [Close Formation, Loose Formation, Terror(10)]
    breathes: false
  - name: Skeleton Cavalry
    morale: 4
    attack: 0
    attack_parts: {training: 0, gear: 0, power: 0}
    defense: 0
    defense_parts: {discipline: 0, gear: 0, durability: 0}
    speed: 4
    range: 1
    traits: [Charge, Loose Formation, Terror(10)]
    breathes: false
    icon: undead-cavalry
  - name: Skeleton Infantry
    morale: 4
    attack: 0
    attack_parts: {training: 0, gear: -1, power: 0}
    defense: 0
    defense_parts: {discipline: 0, gear: 0, durability: 0}
    speed: 2
    range: 1
    traits: [Close Formation, Loose Formation, Terror(10)]
    breathes: false
    icon: undead
  - name: Tarrasque
    morale: 3
    attack: 3
    attack_parts: {training: 0, gear: 0, power: 3}
    defense: 2
    defense_parts: {discipline: 1, gear: 0, durability: 1}
    speed: 2
    range: 1
    traits: [Charge, Regeneration, Relentless, Terror(19)]
    icon: monster
  - name: Troll Swarm
    morale: 2
    attack: 2
    attack_parts: {training: 0, gear: -1, power: 3}
    defense: 0
    defense_parts: {discipline: 0, gear: -1, durability: 1}
    speed: 2
    range: 1
    traits: [Regeneration, Relentless, Terror(12)]
    icon: monster
  - name: Unicorn Cavalry
    morale: 2
    attack: 2
    attack_parts: {training: 1, gear: 1, power: 0}
    defense: 3
    defense_parts: {discipline: 2, gear: 1, durability: 0}
    speed: 3
    range: 1
    traits: [Charge, Healer(1), Loose Formation, Regeneration]
  - name: Wizard Order
    morale: 3
    attack: 0
    attack_parts: {training: 1, gear: -1, power: 0}
    defense: 1
    defense_parts: {discipline: 2, gear: -1, durability: 0}
    speed: 2
    range: 1
    traits: [Blaster(3/4), Loose Formation, Teleport(1)]
    icon: caster
  - name: Wyvern Cavalry
    morale: 2
    attack: 2
    attack_parts: {training: 1, gear: 1, power: 0}
    defense: 3
    defense_parts: {discipline: 2, gear: 1, durability: 0}
    speed: 5
    range: 1
    traits: [Charge, Flying, Loose Formation]
    icon: flier
  - name: Zombie Horde
    morale: 4
    attack: 0
    attack_parts: {training: 0, gear: -1, power: 0}
    defense: 0
    defense_parts: {discipline: 0, gear: -1, durability: 1}
    speed: 1
    range: 1
    traits: [Close Formation, Loose Formation, Terror(10)]
    breathes: false
    icon: undead
