id: fort-deserters
name: Fort Deserters
system: disks
side: defender
summary: Soldiers who left with the regiment’s crank gun. Fewer and tougher, and dangerous in a doorway.

# At a lower strength, those listed first are kept.
units:
  - name: Crank Gun
    cost: 10
    initiative: 2
    pace: 3
    shootin: { gun: gadget, brass: 4, silver: 1, range: 12 }
    brawlin: 1
    vitality: 5
    influence: 1
    large: true
  - name: Sergeant
    cost: 8
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 11 }
    brawlin: 4
    vitality: 5
    influence: 2
  - name: Trooper
    cost: 6
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 4, range: 11 }
    brawlin: 2
    vitality: 3
    influence: 1
  - name: Sapper
    cost: 6
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 3, range: 10 }
    brawlin: 2
    vitality: 3
    influence: 1
    ability: dynamite
  - name: Cashiered Major
    cost: 9
    initiative: 5
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 10 }
    brawlin: 3
    vitality: 5
    influence: 3
  - name: Corporal
    cost: 7
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 11 }
    brawlin: 3
    vitality: 5
    influence: 1
  - name: Bugler
    cost: 4
    initiative: 4
    pace: 4
    shootin: { gun: rifle, brass: 2, range: 9 }
    brawlin: 1
    vitality: 2
    influence: 2

reserves:
  - name: Quartermaster
    cost: 8
    initiative: 2
    pace: 3
    shootin: { gun: rifle, brass: 2, silver: 1, range: 10 }
    brawlin: 2
    vitality: 5
    influence: 2
    production: 2
  - name: Marksman
    cost: 7
    initiative: 5
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 1
    vitality: 4
    influence: 1
  - name: Orderly
    cost: 5
    initiative: 2
    pace: 3
    shootin: { gun: pistol, brass: 3, range: 6 }
    brawlin: 1
    vitality: 3
    influence: 1
    ability: medic
  - name: Raw Recruit
    cost: 5
    initiative: 2
    pace: 3
    shootin: { gun: rifle, brass: 3, range: 11 }
    brawlin: 2
    vitality: 3
    influence: 1
