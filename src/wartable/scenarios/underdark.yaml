format: 1
name: Ambush at the Sunless Mere
ruleset: battle
description: >-
  A column of the dead is marching east along the old road, to seize the ford (H5), the shrine (K8) and the
  gate of the drow city (N4) within sixteen rounds. The drow lie hidden in the caverns on both sides, and can
  flank from any direction when they strike. Whoever is annihilated beside the death knights rises to serve
  them. Play the Dead to walk into the trap without seeing it.
house_rules: {rounds: 16}
objectives: [H5, K8, N4]
map: |
  - - - M M - - -   - M M - - - -
  - M U U U M M U+r M U U U M M -
  M U U F U U U U+r U U F U U T M
  . . U U U U U U+r U U U . . T+c T
  . . . . . . . .   . . . . U T M
  . . . . U U . U+r U . U U U U -
  M U U U U F U S+r U U . U F U -
  - M U U U U S A   A S T U U M -
  - - M U U S A A   A A S U M - -
  - - - - M M A A   A M M - - - -
sides:
  - name: Drow
    commander: {name: Matron Vaelith, cha: 4, int: 3, wis: 2, perception: 4}
    units:
      - {id: blades, unit: Drow Infantry, at: G4, facing: SW, hidden: true}
      - {id: knives, unit: Drow Infantry, at: G7, facing: NW, hidden: true}
      - {id: crossbows, unit: Drow Archers, at: I3, facing: SW, hidden: true, traits: [Guidance]}
      - {id: stingers, unit: Drow Archers, at: I6, facing: NW, hidden: true}
      - {id: spiders, unit: Drow Spider Cavalry, at: E3, facing: S, hidden: true}
      - id: matron-guard
        unit: Drow Spider Cavalry
        at: J4
        facing: SW
        hidden: true
        leader: {name: Ilvra the Seer, cha: 5, int: 3, perception: 5, traits: [Inspiring(5), Precognition]}
      - {id: mages, unit: Wizard Order, at: N4, facing: SW, traits: [Underdark Expert]}
  - name: Dead
    commander: {name: The Pale Margrave, cha: 2, int: 2, perception: 1}
    units:
      - {id: outriders, unit: Skeleton Cavalry, at: D5, facing: NE}
      - {id: bones, unit: Skeleton Infantry, at: C5, facing: SE}
      - {id: ghouls, unit: Ghoul Swarm, at: C6, facing: NE}
      - {id: knights, unit: Death Knight Cavalry, at: B5, facing: NE}
      - {id: bowmen, unit: Skeleton Archers, at: B4, facing: SE}
      - {id: zombies, unit: Zombie Horde, at: D6, facing: NE}
