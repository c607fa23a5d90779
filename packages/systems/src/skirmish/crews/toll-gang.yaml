id: toll-gang
name: Toll Gang
system: skirmish
summary: Road bandits who collect in person. Tough and short-sighted, they want to be in base contact by the second Round.
tier: 2
chems: [psycho, jet]
models:
  - name: Toll Keeper
    rank: leader
    rating: 48
    health: 3
    stats: { S: 5, P: 4, E: 6, C: 5, I: 5, A: 4, L: 3 }
    weapons:
      - { name: Stop-sign axe, type: melee, test: 4S, criticals: { maim: true, pierce: true } }
      - { name: Hand cannon, type: pistol, range: 10, test: 3A, criticals: { suppress: 1 } }
  - name: Bruiser
    rank: champion
    rating: 36
    health: 3
    stats: { S: 6, P: 3, E: 6, C: 3, I: 3, A: 3, L: 2 }
    perks: [toughness]
    weapons:
      - name: Kerbstone maul
        type: melee
        test: 4S
        traits: { wind-up: true, unwieldy: 6 }
        criticals: { maim: true }
  - name: Cutpurse
    rank: champion
    rating: 30
    health: 2
    stats: { S: 4, P: 4, E: 5, C: 4, I: 4, A: 5, L: 3 }
    perks: [sticky-fingers]
    weapons:
      - { name: Pair of razors, type: melee, test: 3S, traits: { fast: true }, criticals: { pierce: true } }
      - { name: Sleeve gun, type: pistol, range: 8, test: 2A, traits: { cqb: true } }
  - name: Tyre Iron
    rank: grunt
    rating: 21
    health: 1
    stats: &thug { S: 4, P: 3, E: 6, C: 3, I: 3, A: 4, L: 2 }
    weapons:
      - &club { name: Road tool, type: melee, test: 3S, traits: { wind-up: true } }
  - { name: Crowbar, rank: grunt, rating: 21, health: 1, stats: *thug, weapons: [*club] }
  - name: Torch
    rank: grunt
    rating: 23
    health: 1
    stats: &runner { S: 4, P: 4, E: 5, C: 3, I: 4, A: 4, L: 2 }
    weapons:
      - &zip-gun { name: Zip gun, type: pistol, range: 10, test: 2A, traits: { storm: 1 } }
      - name: Petrol bomb
        type: grenade
        range: 8
        test: 3A
        traits: { area: 2, cqb: true, one-and-done: true }
        criticals: { ignite: 3 }
  - { name: Barker, rank: grunt, rating: 20, health: 1, stats: *runner, perks: [sprint], weapons: [*zip-gun] }
  - name: Loudmouth
    rank: grunt
    rating: 24
    health: 1
    stats: { S: 4, P: 3, E: 5, C: 3, I: 3, A: 3, L: 2 }
    perks: [disposable]
    weapons:
      - name: Stolen chatter gun
        type: heavy
        range: 14
        test: 4S
        traits: { unwieldy: 6 }
        criticals: { suppress: 3 }
