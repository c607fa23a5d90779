id: glowmire-kin
name: Glowmire Kin
system: skirmish
summary: A frail, lucky band from the marsh. Poison and stink pots wear a target down until any one of them can finish it.
tier: 2
chems: [mentats, rad-x, jet]
models:
  - name: Mire Mother
    rank: leader
    rating: 42
    health: 3
    stats: { S: 3, P: 4, E: 5, C: 7, I: 6, A: 4, L: 4 }
    perks: [medic, rad-resistant]
    weapons:
      - { name: Thorn thrower, type: pistol, range: 12, test: 3A, criticals: { poison: 2, suppress: 2 } }
  - name: Brewer
    rank: champion
    rating: 30
    health: 2
    stats: { S: 3, P: 4, E: 5, C: 4, I: 5, A: 5, L: 4 }
    perks: [personal-stash]
    weapons:
      - name: Stink pots
        type: grenade
        range: 8
        test: 3A
        traits: { area: 2, cqb: true, slow: true }
        criticals: { poison: 2 }
  - name: Eel Catcher
    rank: champion
    rating: 29
    health: 2
    stats: { S: 4, P: 4, E: 5, C: 4, I: 4, A: 4, L: 3 }
    perks: [hardy]
    weapons:
      - {
          name: Barbed gaff,
          type: melee,
          test: 4S,
          traits: { wind-up: true },
          criticals: { poison: 2, maim: true },
        }
  - name: Reed
    rank: grunt
    rating: 19
    health: 1
    stats: &kin { S: 4, P: 4, E: 4, C: 4, I: 3, A: 4, L: 3 }
    weapons:
      - &blowpipe { name: Blowpipe, type: pistol, range: 12, test: 2A, criticals: { poison: 1 } }
  - { name: Rush, rank: grunt, rating: 19, health: 1, stats: *kin, weapons: [*blowpipe] }
  - { name: Sedge, rank: grunt, rating: 19, health: 1, stats: *kin, weapons: [*blowpipe] }
  - name: Leech
    rank: grunt
    rating: 18
    health: 1
    stats: *kin
    perks: [sprint]
    weapons:
      - { name: Gutting knife, type: melee, test: 3S, traits: { fast: true }, criticals: { poison: 1 } }
  - name: Heron
    rank: grunt
    rating: 21
    health: 1
    stats: { S: 3, P: 4, E: 4, C: 3, I: 4, A: 4, L: 3 }
    perks: [stealth-boy]
    weapons:
      - {
          name: Fowling piece,
          type: rifle,
          range: 16,
          test: 2P,
          traits: { storm: 1 },
          criticals: { maim: true },
        }
