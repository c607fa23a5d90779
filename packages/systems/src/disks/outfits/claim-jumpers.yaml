id: claim-jumpers
name: Claim Jumpers
system: disks
side: defender
summary: Miners with long rifles and a box of dynamite. They outrange most attackers.

# At a lower strength, those listed first are kept.
units:
  - name: Pit Boss
    cost: 10
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 3
    vitality: 5
    influence: 3
  - name: Prospector
    cost: 7
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 2
    vitality: 5
    influence: 2
  - name: Mucker
    cost: 4
    initiative: 2
    pace: 3
    shootin: { gun: rifle, brass: 2, range: 10 }
    brawlin: 2
    vitality: 2
    influence: 1
  - name: Shot Firer
    cost: 6
    initiative: 3
    pace: 3
    shootin: { gun: pistol, brass: 3, range: 7 }
    brawlin: 2
    vitality: 3
    influence: 1
    ability: dynamite
  - name: Claim Guard
    cost: 8
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 11 }
    brawlin: 2
    vitality: 5
    influence: 1
  - name: Paymaster
    cost: 6
    initiative: 2
    pace: 3
    shootin: { gun: rifle, brass: 3, range: 10 }
    brawlin: 1
    vitality: 3
    influence: 2
    production: 2
  - name: Mule Skinner
    cost: 6
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 4, range: 10 }
    brawlin: 2
    vitality: 3
    influence: 1
  - name: Water Boy
    cost: 3
    initiative: 2
    pace: 4
    shootin: { gun: rifle, brass: 2, range: 9 }
    brawlin: 1
    vitality: 2
    influence: 1

reserves:
  - name: Drill Foreman
    cost: 9
    initiative: 2
    pace: 3
    shootin: { gun: gadget, brass: 3, silver: 1, range: 9 }
    brawlin: 4
    vitality: 5
    influence: 2
  - name: Night Watchman
    cost: 7
    initiative: 4
    pace: 3
    shootin: { gun: rifle, brass: 3, silver: 1, range: 12 }
    brawlin: 2
    vitality: 4
    influence: 2
  - name: Ore Picker
    cost: 5
    initiative: 3
    pace: 3
    shootin: { gun: rifle, brass: 3, range: 11 }
    brawlin: 2
    vitality: 3
    influence: 1
  - name: Tool Nipper
    cost: 4
    initiative: 3
    pace: 4
    shootin: { gun: rifle, brass: 2, range: 10 }
    brawlin: 1
    vitality: 3
    influence: 1
