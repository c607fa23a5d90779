id: sundown-riders
name: Sundown Riders
system: disks
side: attacker
summary: Fast outlaws who kick the door in. They close quickly, throw dynamite, and would rather brawl than trade shots.

# At a lower strength, those listed first are kept.
units:
  - name: Gang Boss
    cost: 10
    initiative: 6
    pace: 4
    shootin: { gun: pistol, brass: 3, silver: 1, range: 8 }
    brawlin: 4
    vitality: 5
    influence: 2
  - name: Gunslinger
    cost: 8
    initiative: 7
    pace: 4
    shootin: { gun: pistol, brass: 3, silver: 1, range: 8 }
    brawlin: 2
    vitality: 4
    influence: 1
  - name: Big Ox
    cost: 7
    initiative: 2
    pace: 3
    shootin: { gun: shotgun, brass: 3, range: 6 }
    brawlin: 4
    vitality: 5
    influence: 1
  - name: Blaster
    cost: 6
    initiative: 4
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 2
    vitality: 3
    influence: 1
    ability: dynamite
  - name: Knife Fighter
    cost: 6
    initiative: 5
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 4
    vitality: 4
    influence: 1
    ability: fleet-footed
  - name: Card Sharp
    cost: 5
    initiative: 4
    pace: 3
    shootin: { gun: pistol, brass: 2, range: 6 }
    brawlin: 2
    vitality: 3
    influence: 2
  - name: Horse Thief
    cost: 5
    initiative: 5
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 8 }
    brawlin: 3
    vitality: 3
    influence: 1
    ability: fleet-footed
  - name: Lookout Kid
    cost: 3
    initiative: 3
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 7 }
    brawlin: 1
    vitality: 2
    influence: 1

reserves:
  - name: Bounty Jumper
    cost: 9
    initiative: 5
    pace: 4
    shootin: { gun: rifle, brass: 3, silver: 1, range: 11 }
    brawlin: 3
    vitality: 4
    influence: 2
  - name: Safe Cracker
    cost: 7
    initiative: 3
    pace: 3
    shootin: { gun: shotgun, brass: 3, range: 6 }
    brawlin: 3
    vitality: 4
    influence: 2
    ability: dynamite
  - name: Barroom Bruiser
    cost: 5
    initiative: 2
    pace: 3
    brawlin: 4
    vitality: 5
    influence: 1
  - name: Drifter
    cost: 4
    initiative: 3
    pace: 4
    shootin: { gun: pistol, brass: 2, range: 8 }
    brawlin: 2
    vitality: 3
    influence: 1
