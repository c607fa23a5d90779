id: ghost-creek
name: Assault on Ghost Creek
system: disks
summary: A rival outfit has dug in round the town well. Cross the open ground under their rifles, and take the town door by door.
minutes: 40

table: [30, 30]
ground: town
strengths: [30, 40, 50, 60, 75]
start: 20

# 8″ from the nearest Buildings.
homes:
  attacker: { look: camp, at: [15, 27.875] }
  defender: { look: ranch, at: [15, 2.125] }
well: [15, 15]

rules:
  # Two by two round the well, with 3″ streets.
  - rule: random-town
    buildings: [[11.5, 17.625], [18.5, 17.625], [11.5, 12.375], [18.5, 12.375]]
    terrains: [[4.5, 15], [25.5, 15]]
  - { rule: control }
  - { rule: boomtown, points: { home: 3, building: 3, terrain: 1 }, share: 75 }
  - { rule: production, home: 10, building: 2, terrain: 1, bonuses: true }
  - { rule: defender-script }
  - { rule: joker-deploy, points: 20 }
  - { rule: defender-recruit }
