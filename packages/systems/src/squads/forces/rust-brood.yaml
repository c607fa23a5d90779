id: rust-brood
name: Rust Brood
system: squads
summary: A horde of seventy, which cannot all fit in its corner. The rest come on from the edge.

units:
  - name: Quill Pack
    figure: crawler
    threat: 2
    models: 10
    base: 32
    move: 6
    aim: 2
    resolve: 2
    weapons: &spines
      - { name: Spines, range: 12, rateOfFire: 1, force: 0 }

  - name: Thorn Pack
    figure: crawler
    threat: 2
    models: 10
    base: 32
    move: 6
    aim: 2
    resolve: 2
    weapons: *spines

  - name: Claw Herd
    figure: brute
    threat: 2
    models: 10
    base: 32
    move: 7
    aim: 2
    resolve: 3
    weapons: &claws
      - { name: Spittle, range: 6, rateOfFire: 1, force: 0 }
      - { name: Claws, range: 2, rateOfFire: 2, force: 1 }

  - name: Tusk Herd
    figure: brute
    threat: 2
    models: 10
    base: 32
    move: 7
    aim: 2
    resolve: 3
    weapons: *claws

  - name: Sting Cloud
    figure: drone
    threat: 2
    models: 10
    base: 32
    move: 8
    aim: 2
    resolve: 2
    weapons:
      - { name: Stings, range: 8, rateOfFire: 1, force: 1 }

  - name: Mite Swarm
    figure: crawler
    threat: 1
    models: 10
    base: 32
    move: 7
    aim: 2
    resolve: 1
    weapons: &mandibles
      - { name: Mandibles, range: 2, rateOfFire: 1, force: 0 }

  - name: Grub Swarm
    figure: crawler
    threat: 1
    models: 10
    base: 32
    move: 7
    aim: 2
    resolve: 1
    weapons: *mandibles
