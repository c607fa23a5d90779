# As the builder exports it. Every later version must read this file as it is.
format: 1
name: Salt Flat Kings
system: skirmish
summary: Two who have been through a lot.
tier: 1
chems: [jet, psycho]
models:
  - name: Boss
    rank: leader
    rating: 46
    health: 3
    stats: { S: 4, P: 5, E: 6, C: 6, I: 5, A: 4, L: 3 }
    weapons:
      - name: Lever rifle
        type: rifle
        range: 18
        test: 3P
        criticals: { pierce: true }
  - name: Hand
    rank: grunt
    rating: 18
    health: 1
    stats: { S: 3, P: 4, E: 4, C: 3, I: 4, A: 4, L: 3 }
    weapons: []
story:
  caps: 21
  parts: 3
  experience: 0
  storyActions: 0
  control:
    - { location: Salt Flat, points: 2 }
  games:
    - id: q8Zk3vXw
      date: 2026-12-31
      scenario: Cattle Drive
      location: Salt Flat
      opponent: Toll Gang
      result: won
      score: [4, 2]
      gains: 21 Caps, 3 Parts, 2 Control, found Psycho
pictures:
  - unit: Boss
    image: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z/AfAAQAAf8iCjrwAAAAAElFTkSuQmCC
