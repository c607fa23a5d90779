id: pylon-wardens
name: Pylon Wardens
system: skirmish
summary: Six armoured keepers of a dead power line. Each is hard to hurt and hits hard, but they cannot be everywhere.
tier: 2
chems: [buffout, rad-x]
models:
  - name: Chief Lineman
    rank: leader
    rating: 54
    health: 3
    stats: { S: 4, P: 5, E: 7, C: 5, I: 6, A: 3, L: 2 }
    perks: [rad-resistant]
    weapons:
      - { name: Arc rifle, type: rifle, range: 16, test: 4P, criticals: { meltdown: true, ignite: 2 } }
      - { name: Live wrench, type: melee, test: 3S, criticals: { suppress: 2 } }
  - name: Dynamo
    rank: champion
    rating: 48
    health: 3
    stats: { S: 5, P: 4, E: 7, C: 3, I: 4, A: 2, L: 2 }
    perks: [power-armor]
    weapons:
      - name: Coil cannon
        type: heavy
        range: 14
        test: 5S
        traits: { slow: true, storm: 1, unwieldy: 5 }
        criticals: { meltdown: true }
  - name: Breaker
    rank: champion
    rating: 42
    health: 3
    stats: { S: 5, P: 4, E: 7, C: 4, I: 4, A: 4, L: 2 }
    weapons:
      - { name: Cable shears, type: melee, test: 4S, criticals: { pierce: true } }
      - &sparker { name: Spark pistol, type: pistol, range: 10, test: 3A, criticals: { ignite: 1 } }
  - name: Surveyor
    rank: grunt
    rating: 36
    health: 2
    stats: &warden { S: 4, P: 5, E: 6, C: 4, I: 5, A: 4, L: 2 }
    weapons:
      - &beam {
          name: Beam carbine,
          type: rifle,
          range: 18,
          test: 3P,
          traits: { aim: 1 },
          criticals: { ignite: 1 },
        }
  - { name: Splicer, rank: grunt, rating: 36, health: 2, stats: *warden, weapons: [*beam] }
  - name: Apprentice
    rank: grunt
    rating: 28
    health: 1
    stats: { S: 4, P: 4, E: 6, C: 4, I: 5, A: 4, L: 3 }
    perks: [sprint]
    weapons:
      - *sparker
      - name: Capacitor bomb
        type: grenade
        range: 8
        test: 4A
        traits: { area: 1, one-and-done: true }
        criticals: { meltdown: true }
