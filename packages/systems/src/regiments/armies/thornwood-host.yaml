id: thornwood-host
name: Thornwood Host
system: regiments
summary: Up to 2,000 points. Fast, keen-eyed and fragile. Woods do not slow them, and they are hard to hit from afar.
size: 2000
units:
  - name: Briar Spears
    type: infantry
    size: horde
    speed: 6
    melee: 4
    defence: 4
    attacks: 25
    nerve: [21, 23]
    points: 215
    special: { elite: true }
  - name: Glade Blades
    type: infantry
    size: regiment
    speed: 6
    melee: 3
    defence: 4
    attacks: 12
    nerve: [14, 16]
    points: 165
    special: { elite: true, crushing-strength: 1 }
  - name: Ash Bows
    type: infantry
    size: regiment
    speed: 6
    melee: 5
    ranged: 4
    weapon: bows
    defence: 3
    attacks: 12
    nerve: [14, 16]
    points: 160
    special: { elite: true }
  - name: Leaf Stalkers
    type: infantry
    size: troop
    speed: 6
    melee: 4
    ranged: 4
    weapon: bows
    defence: 3
    attacks: 8
    nerve: [10, 12]
    points: 140
    special: { pathfinder: true, stealthy: true, vanguard: true }
  - name: Fern Stalkers
    type: infantry
    size: troop
    speed: 6
    melee: 4
    ranged: 4
    weapon: thrown
    defence: 3
    attacks: 10
    nerve: [10, 12]
    points: 125
    special: { pathfinder: true, stealthy: true, nimble: true }
  - name: Stag Riders
    type: cavalry
    size: regiment
    speed: 9
    melee: 3
    defence: 4
    attacks: 16
    nerve: [14, 16]
    points: 215
    special: { thunderous-charge: 2, pathfinder: true }
  - name: Bark Wardens
    type: large-infantry
    size: horde
    speed: 6
    melee: 4
    defence: 5
    attacks: 18
    nerve: [15, 17]
    points: 220
    special: { crushing-strength: 1, pathfinder: true, fearless: true }
  - name: Great Owls
    type: large-cavalry
    size: regiment
    speed: 10
    melee: 4
    defence: 4
    attacks: 9
    nerve: [12, 14]
    points: 170
    special: { fly: true, nimble: true, thunderous-charge: 1 }
  - name: Elder Oak
    type: monster
    speed: 6
    melee: 3
    defence: 6
    attacks: 7
    nerve: [16, 18]
    points: 240
    special: { crushing-strength: 3, pathfinder: true, inspiring: true }
  - name: Thorn Thrower
    type: war-engine
    speed: 6
    ranged: 4
    weapon: engine
    defence: 4
    attacks: 2
    nerve: [10, 12]
    points: 95
    special: { blast: 2, piercing: 2, elite: true, reload: true }
  - name: Huntress
    type: hero
    speed: 6
    melee: 3
    ranged: 3
    weapon: bows
    defence: 4
    attacks: 4
    nerve: [11, 13]
    points: 115
    special: { piercing: 1, stealthy: true }
  - name: Stag Lord
    type: mounted-hero
    speed: 9
    melee: 3
    defence: 5
    attacks: 4
    nerve: [12, 14]
    points: 135
    special: { crushing-strength: 1, inspiring: true }
