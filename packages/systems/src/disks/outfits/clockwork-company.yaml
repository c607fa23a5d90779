id: clockwork-company
name: Clockwork Company
system: disks
side: attacker
summary: Inventors with a steam wagon and guns that outshoot anything, when they work. Their workshop speeds up recruiting.

# At a lower strength, those listed first are kept.
units:
  - name: Steam Wagon
    cost: 12
    initiative: 2
    pace: 3
    shootin: { gun: gadget, brass: 3, silver: 2, range: 12 }
    brawlin: 4
    vitality: 7
    influence: 2
    large: true
  - name: Professor
    cost: 9
    initiative: 4
    pace: 3
    shootin: { gun: gadget, brass: 2, silver: 2, range: 11 }
    brawlin: 1
    vitality: 4
    influence: 3
    production: 2
  - name: Arc Gunner
    cost: 8
    initiative: 4
    pace: 3
    shootin: { gun: gadget, brass: 3, silver: 2, range: 10 }
    brawlin: 2
    vitality: 4
    influence: 1
  - name: Powder Monkey
    cost: 6
    initiative: 5
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 7 }
    brawlin: 2
    vitality: 3
    influence: 1
    ability: dynamite
  - name: Tin Porter
    cost: 6
    initiative: 1
    pace: 3
    brawlin: 4
    vitality: 5
    influence: 1
  - name: Draughtsman
    cost: 5
    initiative: 3
    pace: 4
    shootin: { gun: pistol, brass: 3, range: 8 }
    brawlin: 1
    vitality: 3
    influence: 2
  - name: Oiler
    cost: 4
    initiative: 3
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 8 }
    brawlin: 2
    vitality: 3
    influence: 1

reserves:
  - name: Lens Grinder
    cost: 8
    initiative: 5
    pace: 3
    shootin: { gun: gadget, brass: 2, silver: 2, range: 12 }
    brawlin: 1
    vitality: 3
    influence: 2
  - name: Boilermaker
    cost: 7
    initiative: 2
    pace: 3
    shootin: { gun: shotgun, brass: 4, range: 6 }
    brawlin: 4
    vitality: 5
    influence: 1
  - name: Apothecary
    cost: 6
    initiative: 2
    pace: 3
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 1
    vitality: 3
    influence: 2
    ability: medic
  - name: Errand Runner
    cost: 4
    initiative: 4
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 1
    vitality: 2
    influence: 1
    ability: fleet-footed
