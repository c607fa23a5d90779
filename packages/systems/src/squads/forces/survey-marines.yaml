id: survey-marines
name: Survey Marines
system: squads
summary: Rifle teams with a gun crew, scouts and a walker. Good at everything, and best at range.

units:
  - name: Anvil Team
    figure: trooper
    threat: 2
    models: 6
    base: 25
    move: 7
    aim: 4
    resolve: 4
    weapons: &rifles
      - { name: Coil rifle, range: 18, rateOfFire: 1, force: 1 }
      - { name: Bayonet, range: 2, rateOfFire: 2, force: 0 }

  - name: Beacon Team
    figure: trooper
    threat: 2
    models: 6
    base: 25
    move: 7
    aim: 4
    resolve: 4
    weapons: *rifles

  - name: Gun Crew
    figure: gunner
    threat: 3
    models: 3
    base: 40
    move: 6
    aim: 4
    resolve: 4
    wounds: 2
    weapons:
      - { name: Rail cannon, range: 26, rateOfFire: 2, force: 2 }

  - name: Scout Team
    figure: scout
    threat: 2
    models: 4
    base: 25
    move: 8
    aim: 4
    resolve: 3
    weapons:
      - { name: Carbine, range: 12, rateOfFire: 1, force: 1 }

  - name: Packhorse
    figure: walker
    threat: 3
    models: 1
    base: 60
    move: 7
    aim: 4
    resolve: 5
    wounds: 5
    weapons:
      - { name: Rotary gun, range: 18, rateOfFire: 6, force: 1 }
      - { name: Cargo claw, range: 2, rateOfFire: 4, force: 3 }
