# An example to start from. docs/scenarios.md explains the keys.
id: the-depot-job
name: The Depot Job
system: skirmish
summary: Four crates lie in a guarded yard. The raiders must drag them home, and the guards are paid by the head.
minutes: 50

table: [30, 24]
rounds: 4
initiative: attacker

setupAreas:
  - { id: road, name: road, side: attacker, x: [0, 4], y: [0, 24] }
  - { id: yard, name: yard, side: defender, x: [24, 30], y: [6, 18] }

objectives:
  - { kind: supplies, name: batteries, at: [11, 4] }
  - { kind: supplies, name: seed corn, at: [13, 9.5] }
  - { kind: supplies, name: penicillin, at: [13, 14.5] }
  - { kind: supplies, name: copper wire, at: [11, 20] }

rules:
  - { rule: search-tokens, count: 3, first: defender, apart: 4, fromSetupAreas: 2, fromObjectives: 1 }
  - { rule: deploy, side: defender }
  - { rule: deploy, side: attacker }
  - { rule: carry, reach: 1, slows: 3 }
  - { rule: get-out, side: attacker, points: 3 }
  - { rule: bounty, side: defender }
  - { rule: last-out, side: attacker }
  - { rule: story-outcome, capsDice: 3, experience: 1 }

layouts:
  - id: depot
    name: The Depot
    terrain:
      - { look: container, at: [17.5, 5], angle: 80 }
      - { look: container, at: [17.5, 19], angle: 100 }
      - { look: truck, at: [7.5, 12], angle: 70 }
      - { look: shack, at: [26.5, 2.6], angle: 5 }
      - { look: tank, at: [26, 21] }
      - { look: sandbags, at: [22, 9], angle: 90 }
      - { look: sandbags, at: [22, 15], angle: 90 }
      - { look: crates, at: [16.5, 12], angle: 20 }
      - { look: fence, at: [7, 3], angle: 75 }
      - { look: scrub, at: [7, 21] }
