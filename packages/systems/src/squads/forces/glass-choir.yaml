id: glass-choir
name: Glass Choir
system: squads
summary: Four units of old machines. Each is hard to kill and can carry a great deal, but they cannot be everywhere.

units:
  - name: Cantor Circle
    figure: trooper
    threat: 4
    models: 6
    base: 32
    move: 6
    aim: 4
    resolve: 4
    wounds: 2
    weapons:
      - { name: Prism lance, range: 16, rateOfFire: 1, force: 2 }
      - { name: Edge, range: 2, rateOfFire: 2, force: 1 }

  - name: Descant Flight
    figure: drone
    threat: 2
    models: 5
    base: 25
    move: 8
    aim: 3
    resolve: 3
    weapons:
      - { name: Splinter gun, range: 12, rateOfFire: 2, force: 0 }

  - name: Bourdon Pair
    figure: gunner
    threat: 3
    models: 2
    base: 50
    move: 5
    aim: 4
    resolve: 5
    wounds: 3
    weapons:
      - { name: Resonator, range: 24, rateOfFire: 2, force: 3 }

  - name: Great Bell
    figure: walker
    threat: 3
    models: 1
    base: 60
    move: 7
    aim: 4
    resolve: 5
    wounds: 5
    weapons:
      - { name: Peal, range: 10, rateOfFire: 6, force: 1 }
      - { name: Clapper, range: 2, rateOfFire: 4, force: 3 }
