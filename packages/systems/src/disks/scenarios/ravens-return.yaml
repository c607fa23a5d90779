id: ravens-return
name: Raven’s Return
system: disks
summary: A spirit is drinking the ghost rock under a graveyard. Only silver can touch him, unless you find the markings that feed him.
minutes: 30

table: [36, 36]
ground: haunted
defenders: Raven’s spirits
strengths: [30, 40, 50, 60, 75]
start: 20

# Edge to edge from Raven: the attacker's 12″ south-west, and the Graveyard 6″ north.
homes:
  attacker: { look: camp, at: [6.896, 28.229] }
  defender: { look: graveyard, at: [18, 10] }

rules:
  # 6″ from him. The least cover goes south, the next west, and the best east.
  - rule: random-town
    terrains: [[18, 26], [9.125, 18], [26.875, 18]]
    byCover: true
  # jokerDamage and spellJolt are house rules. Markers never stop hurting him, so he must wipe the attackers out first.
  - { rule: raven, at: [18, 18], jokerDamage: 3 }
  - { rule: spirit-script }
  - rule: raven-chart
    range: 12
    spellJolt: 3
    rows:
      - { card: K, does: back-to-nature }
      - { card: Q, does: spirit-of-wolf }
      - { card: J, does: spirit-warrior }
      - { card: 10, does: shadow-man }
      - { card: 9, does: curse }
      - { card: 8, does: weak-spirits, count: 2, costs: [1, 6] }
      - { card: 7, does: weak-spirits, count: 2, costs: [7, 8] }
      - { card: 6, does: weak-spirits, count: 1, costs: [9, 30] }
      - { card: 5, does: whirlwinds, count: 1 }
      - { card: 4, does: whirlwinds, count: 2 }
      - { card: 3, does: prairie-ticks, count: 3 }
      - { card: 2, does: prairie-ticks, count: 4 }
      - { card: A, does: lightning, jolt: 4 }
  - { rule: search-and-destroy, most: 5 }
  - { rule: production, home: 10 }
