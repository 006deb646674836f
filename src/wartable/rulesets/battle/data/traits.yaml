# These traits exist only here, in the same format as homebrew.
traits:
  - name: Close Formation
    text: >-
      Shoulder to shoulder. In melee, attack and defense dice ×1½; against ranged attacks, defense dice ×½,
      each rounded up. What rough ground costs above 1 is doubled.
    formation: close
    effects:
      - {when: melee, multiply: 3/2}
      - {when: ranged, roll: defense, multiply: 1/2}
      - {multiply_rough: 2}
  - name: Loose Formation
    text: >-
      Spread out. Against ranged attacks, defense dice ×1½; in melee, attack and defense dice ×½, each
      rounded up.
    formation: loose
    effects:
      - {when: melee, multiply: 1/2}
      - {when: ranged, roll: defense, multiply: 3/2}
  - name: Turtle Formation
    text: Shields overhead. Against ranged attacks, defense dice ×2. Speed ×½, rounded up.
    formation: turtle
    effects:
      - {when: ranged, roll: defense, multiply: 2}
      - {multiply_speed: 1/2}
  - name: Guidance
    text: Attack dice that miss get a second roll.
    effects:
      - {roll: attack, reroll: true}
  - name: Precognition
    text: Defense dice that miss get a second roll.
    effects:
      - {roll: defense, reroll: true}
  - name: Relentless
    text: Two attacks in the melee phase, on one enemy or on two.
    effects:
      - {extra_attacks: 1}
  - name: Regeneration
    text: One morale comes back as each melee phase ends, never past the unit's starting morale.
    effects:
      - {regain: 1}
