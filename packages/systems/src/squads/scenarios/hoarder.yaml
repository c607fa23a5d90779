id: hoarder
name: Hoarder
system: squads
summary: Six objectives on an alien plain, and a squad that comes near one must take it. Hold the most after three turns.
minutes: 45

table: [72, 48]
turns: 3
commandPoints: 8
deployment: 12

rules:
  - { rule: place-objectives, count: 6, fromEdges: 12, apart: 12 }
  - { rule: forced-pick-up, fromTurn: 2, range: 2 }
  - { rule: objective-dropped }
  - { rule: annihilation }

layouts:
  - id: fallen-city
    name: The Fallen City
    symmetric: true
    terrain:
      - { look: ruin, at: [29, 19], size: [7, 4], angle: 15 }
      - { look: ruin, at: [52, 11.5], size: [5.5, 4], angle: -20 }
      - { look: monolith, at: [15.5, 28], size: [1.8, 6], angle: 10 }
      - { look: rubble, at: [19, 15], size: [7, 4], angle: -30 }
      - { look: crater, at: [43, 16], size: 6 }
      - { look: fungus, at: [34, 6], size: 7 }
      - { look: rubble, at: [66, 24], size: [4, 6], angle: 12 }

  - id: glass-fields
    name: The Glass Fields
    symmetric: true
    terrain:
      - { look: crystals, at: [22, 19], size: 5 }
      - { look: crystals, at: [40, 14.5], size: 4 }
      - { look: crystals, at: [62, 20], size: 3.5 }
      - { look: ruin, at: [25, 6.5], size: [6, 3.5], angle: 8 }
      - { look: crater, at: [31, 26], size: 6.5 }
      - { look: crater, at: [52, 13], size: 7 }
      - { look: fungus, at: [13, 16.5], size: 6 }

  - id: standing-stones
    name: The Standing Stones
    symmetric: true
    terrain:
      - { look: monolith, at: [36, 16], size: [6, 1.8] }
      - { look: monolith, at: [28, 22], size: [1.8, 5], angle: 18 }
      - { look: ruin, at: [16, 13.5], size: [4, 5.5], angle: 40 }
      - { look: crystals, at: [57, 15.5], size: 4.5 }
      - { look: fungus, at: [47, 13], size: 8 }
      - { look: fungus, at: [15, 24], size: 7 }
      - { look: rubble, at: [26, 9], size: [7, 3.5], angle: 12 }
