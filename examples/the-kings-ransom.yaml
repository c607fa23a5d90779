id: the-kings-ransom
name: The King’s Ransom
system: regiments
summary: One chest of gold lies between two armies on a narrow field. Whoever lifts it slows to a walk, and must hold it to the end.
minutes: 60

table: [60, 36]
turns: 5
deployment: 10

rules:
  # No Push tokens: the Golden Token is all that there is to fight for.
  - { rule: token-drop, count: 0, golden: [30, 18] }
  - { rule: pick-up, carryingSpeed: 4 }
  - { rule: token-dropped }
  - { rule: token-captured }
  - rule: battle-points
    within: 18
    push: { across: 0, short: 0 }
    golden: { across: 6, short: 3 }
    bonus: 2
    attrition: 300

layouts:
  - id: toll-road
    name: The Toll Road
    symmetric: true
    terrain:
      - { look: tower, at: [19, 17] }
      - { look: wall, at: [27, 13], angle: -10 }
      - { look: wood, at: [7, 16], size: 7 }
      - { look: hedge, at: [45, 12], angle: 8 }
