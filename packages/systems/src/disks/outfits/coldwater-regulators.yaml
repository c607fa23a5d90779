id: coldwater-regulators
name: Coldwater Regulators
system: disks
side: defender
summary: Hired guns who call themselves the law. They are quick on the draw, and bring a barber who sews.

# At a lower strength, those listed first are kept.
units:
  - name: Range Detective
    cost: 9
    initiative: 6
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 2
    vitality: 5
    influence: 2
  - name: Hanging Sheriff
    cost: 8
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 11 }
    brawlin: 3
    vitality: 5
    influence: 3
  - name: Hired Gun
    cost: 5
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, range: 11 }
    brawlin: 2
    vitality: 3
    influence: 1
  - name: Barber
    cost: 5
    initiative: 2
    pace: 3
    shootin: { gun: pistol, brass: 3, range: 6 }
    brawlin: 1
    vitality: 3
    influence: 2
    ability: medic
  - name: Stock Inspector
    cost: 7
    initiative: 5
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 2
    vitality: 4
    influence: 2
  - name: Jailer
    cost: 7
    initiative: 2
    pace: 3
    shootin: { gun: shotgun, brass: 3, silver: 1, range: 6 }
    brawlin: 4
    vitality: 5
    influence: 1
  - name: Fence Rider
    cost: 5
    initiative: 3
    pace: 4
    shootin: { gun: rifle, brass: 3, range: 11 }
    brawlin: 2
    vitality: 3
    influence: 1
  - name: Bailiff
    cost: 4
    initiative: 2
    pace: 3
    shootin: { gun: rifle, brass: 2, range: 9 }
    brawlin: 2
    vitality: 2
    influence: 2

reserves:
  - name: Cattle Baron
    cost: 10
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 2
    vitality: 5
    influence: 3
    production: 2
  - name: Enforcer
    cost: 7
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 11 }
    brawlin: 3
    vitality: 5
    influence: 1
  - name: Line Camper
    cost: 5
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 3, range: 12 }
    brawlin: 1
    vitality: 3
    influence: 1
  - name: Errand Deputy
    cost: 3
    initiative: 2
    pace: 3
    shootin: { gun: rifle, brass: 2, range: 9 }
    brawlin: 1
    vitality: 2
    influence: 1
