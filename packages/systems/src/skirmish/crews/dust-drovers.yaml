id: dust-drovers
name: Dust Drovers
system: skirmish
summary: Ranch hands with long rifles. They move as one on the Trail Boss’s word, and add their fire to each other’s.
tier: 2
chems: [nuka-cola, stimpak, jet]
models:
  - name: Trail Boss
    rank: leader
    rating: 46
    health: 3
    stats: { S: 4, P: 5, E: 6, C: 6, I: 5, A: 4, L: 3 }
    perks: [inspirational]
    weapons:
      - { name: Lever rifle, type: rifle, range: 18, test: 3P, criticals: { pierce: true } }
      - { name: Branding iron, type: melee, test: 3S, criticals: { ignite: 1 } }
  - name: Wrangler
    rank: champion
    rating: 32
    health: 2
    stats: { S: 4, P: 4, E: 5, C: 5, I: 4, A: 5, L: 3 }
    weapons:
      - {
          name: Twin revolvers,
          type: pistol,
          range: 10,
          test: 3A,
          traits: { fast: true },
          criticals: { maim: true },
        }
  - name: Lookout
    rank: champion
    rating: 32
    health: 2
    stats: { S: 4, P: 6, E: 5, C: 4, I: 5, A: 4, L: 2 }
    perks: [sniper]
    weapons:
      - name: Buffalo gun
        type: rifle
        range: 22
        test: 3P
        traits: { aim: 2, slow: true }
        criticals: { pierce: true, suppress: 2 }
  - name: Point Rider
    rank: grunt
    rating: 22
    health: 1
    stats: &hand { S: 4, P: 4, E: 5, C: 4, I: 4, A: 4, L: 2 }
    weapons:
      - &carbine {
          name: Saddle carbine,
          type: rifle,
          range: 18,
          test: 2P,
          traits: { aim: 1 },
          criticals: { pierce: true },
        }
  - { name: Swing Rider, rank: grunt, rating: 22, health: 1, stats: *hand, weapons: [*carbine] }
  - { name: Flank Rider, rank: grunt, rating: 22, health: 1, stats: *hand, weapons: [*carbine] }
  - name: Cook
    rank: grunt
    rating: 30
    health: 2
    stats: { S: 4, P: 4, E: 6, C: 4, I: 4, A: 3, L: 2 }
    perks: [personal-stash]
    weapons:
      - name: Coach gun
        type: rifle
        range: 10
        test: 2P
        traits: { cqb: true, storm: 2 }
        criticals: { maim: true }
      - { name: Skillet, type: melee, test: 3S }
  - name: Greenhorn
    rank: grunt
    rating: 18
    health: 1
    stats: { S: 3, P: 4, E: 4, C: 3, I: 4, A: 4, L: 3 }
    perks: [sprint]
    weapons:
      - { name: Borrowed pistol, type: pistol, range: 10, test: 2A }
