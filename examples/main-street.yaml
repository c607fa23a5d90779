id: main-street
name: Main Street
system: disks
summary: Six Buildings face each other down one long street, with the defenders at its far end. Take the town before sundown.
minutes: 35

table: [36, 20]
ground: town
turns: 12
strengths: [40, 50, 60]
start: 24

homes:
  attacker: { look: camp, at: [2.5, 10] }
  defender: { look: ranch, at: [33.5, 10] }

rules:
  - rule: random-town
    buildings: [[13, 6], [19, 6], [25, 6], [13, 14], [19, 14], [25, 14]]
    terrains: [[7, 3], [7, 17]]
  - { rule: control }
  # The Homes are worth nothing, so the street decides it.
  - { rule: boomtown, points: { home: 0, building: 2, terrain: 1 }, share: 70 }
  - { rule: production, home: 8, building: 2, terrain: 1, bonuses: true }
  - { rule: defender-script }
  - { rule: joker-deploy, points: 16 }
  - { rule: defender-recruit }
