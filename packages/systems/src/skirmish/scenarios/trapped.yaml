id: trapped
name: Trapped!
system: skirmish
summary: The Defender wakes up surrounded, and must haul its supplies off the table. The Attacker is there to cut it down.
minutes: 45

table: [36, 24]
rounds: 3
initiative: attacker

setupAreas:
  - { id: west, name: west strip, side: attacker, x: [0, 6], y: [0, 24] }
  - { id: centre, name: centre strip, side: defender, x: [15, 21], y: [0, 24] }
  - { id: east, name: east strip, side: attacker, x: [30, 36], y: [0, 24] }

objectives:
  - { kind: supplies, name: fuel, at: [12, 6] }
  - { kind: supplies, name: water, at: [12, 12] }
  - { kind: supplies, name: rations, at: [12, 18] }
  - { kind: supplies, name: medicine, at: [24, 6] }
  - { kind: supplies, name: ammunition, at: [24, 12] }
  - { kind: supplies, name: tools, at: [24, 18] }

# Setting up follows the order of this list.
rules:
  - { rule: search-tokens, count: 5, first: defender, apart: 4, fromSetupAreas: 2, fromObjectives: 1 }
  - { rule: deploy, side: defender }
  - { rule: deploy, side: attacker }
  - { rule: champion-first, side: attacker }
  - { rule: cheese-it, side: defender, distance: 4 }
  - { rule: carry, reach: 1, slows: 4 }
  - { rule: get-out, side: defender, points: 3, needsSupplies: true }
  - { rule: bounty, side: attacker }
  - { rule: retreat, sides: [attacker], forfeit: true }
  - { rule: last-out, side: defender }
  - { rule: story-outcome, experience: 1, storyActions: 1 }

layouts:
  - id: night-camp
    name: The Night Camp
    symmetric: true
    terrain:
      - { look: shack, at: [8.8, 8.9], size: [3.8, 2.8], angle: 8 }
      - { look: truck, at: [9.4, 21.2], size: [4.6, 1.9], angle: -12 }
      - { look: rocks, at: [10.4, 2.2], size: 2.6 }
      - { look: tank, at: [8.4, 15.2], size: 2 }
      - { look: sandbags, at: [14.3, 9], size: [3, 0.6], angle: 86 }
      - { look: sandbags, at: [14.3, 15.2], size: [2.6, 0.6], angle: 97 }
      - { look: crates, at: [17.2, 4.2], size: [1.6, 1.2], angle: 14 }
      - { look: scrub, at: [3, 17], size: 2 }

  - id: freight-yard
    name: The Freight Yard
    symmetric: true
    terrain:
      - { look: container, at: [8.2, 4], size: [5, 2], angle: 84 }
      - { look: container, at: [10, 15], size: [5, 2], angle: 3 }
      - { look: truck, at: [11.4, 9], size: [4.2, 1.8], angle: -5 }
      - { look: shack, at: [12.4, 21.8], size: [3.2, 2.4], angle: -4 }
      - { look: tyres, at: [7.4, 19.4], size: 1.5 }
      - { look: crates, at: [16.4, 7.4], size: [1.6, 1.3], angle: -10 }
      - { look: fence, at: [14.4, 2.6], size: [4, 0.3], angle: 90 }
      - { look: fence, at: [4.6, 11], size: [4, 0.3], angle: 82 }

  - id: dead-town
    name: The Dead Town
    symmetric: true
    terrain:
      - { look: ruin, at: [8.6, 12], size: [3, 4.2], angle: 5 }
      - { look: ruin, at: [12, 2.2], size: [4.4, 2.8], angle: -4 }
      - { look: shack, at: [8.6, 20.8], size: [3.4, 2.8], angle: 14 }
      - { look: tank, at: [13.4, 15], size: 1.8 }
      - { look: sandbags, at: [8, 6.2], size: [2.8, 0.6], angle: 72 }
      - { look: tyres, at: [14.2, 9], size: 1.4 }
      - { look: scrub, at: [16.6, 20.6], size: 2 }
      - { look: fence, at: [3.4, 16], size: [3.4, 0.3], angle: 100 }
