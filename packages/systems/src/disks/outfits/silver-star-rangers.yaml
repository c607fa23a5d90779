id: silver-star-rangers
name: Silver Star Rangers
system: disks
side: attacker
summary: Lawmen with silver in the last chamber, and a surgeon to keep them standing. Good at everything, and best at range.

# At a lower strength, those listed first are kept.
units:
  - name: Marshal
    cost: 11
    initiative: 6
    pace: 4
    shootin: { gun: pistol, brass: 3, silver: 1, range: 9 }
    brawlin: 3
    vitality: 5
    influence: 3
  - name: Sharpshooter
    cost: 8
    initiative: 5
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 1
    vitality: 3
    influence: 1
  - name: Deputy
    cost: 7
    initiative: 4
    pace: 4
    shootin: { gun: pistol, brass: 4, range: 8 }
    brawlin: 3
    vitality: 4
    influence: 1
  - name: Sawbones
    cost: 6
    initiative: 2
    pace: 3
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 1
    vitality: 3
    influence: 2
    ability: medic
  - name: Tracker
    cost: 6
    initiative: 5
    pace: 4
    shootin: { gun: rifle, brass: 2, silver: 1, range: 11 }
    brawlin: 2
    vitality: 3
    influence: 1
    ability: fleet-footed
  - name: Coach Guard
    cost: 5
    initiative: 3
    pace: 3
    shootin: { gun: shotgun, brass: 4, range: 6 }
    brawlin: 2
    vitality: 4
    influence: 1
  - name: Circuit Judge
    cost: 4
    initiative: 1
    pace: 3
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 1
    vitality: 2
    influence: 2
    production: 1
  - name: Posse Hand
    cost: 3
    initiative: 2
    pace: 3
    shootin: { gun: pistol, brass: 2, range: 8 }
    brawlin: 2
    vitality: 2
    influence: 1

reserves:
  - name: Captain
    cost: 9
    initiative: 5
    pace: 4
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 3
    vitality: 4
    influence: 2
  - name: Old Scout
    cost: 7
    initiative: 4
    pace: 4
    shootin: { gun: rifle, brass: 2, silver: 1, range: 12 }
    brawlin: 2
    vitality: 4
    influence: 1
  - name: Turnkey
    cost: 5
    initiative: 2
    pace: 3
    shootin: { gun: shotgun, brass: 3, range: 6 }
    brawlin: 3
    vitality: 4
    influence: 1
  - name: Stable Lad
    cost: 4
    initiative: 3
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 7 }
    brawlin: 2
    vitality: 3
    influence: 1
