id: cinder-horde
name: Cinder Horde
system: regiments
summary: Up to 2,000 points. A tide of axes, trolls and boars, with next to no shooting. It means to break you by turn four.
size: 2000
units:
  - name: Ash Rabble
    type: infantry
    size: legion
    speed: 5
    melee: 5
    defence: 3
    attacks: 30
    nerve: [26, 28]
    points: 200
    special: { vicious: true }
  - name: Slag Axes
    type: heavy-infantry
    size: horde
    speed: 5
    melee: 3
    defence: 4
    attacks: 25
    nerve: [20, 22]
    points: 240
    special: { crushing-strength: 1 }
  - name: Forge Guard
    type: heavy-infantry
    size: regiment
    speed: 5
    melee: 3
    defence: 5
    attacks: 12
    nerve: [15, 17]
    points: 170
    special: { crushing-strength: 2, brutal: true }
  - name: Ember Zealots
    type: infantry
    size: regiment
    speed: 5
    melee: 4
    defence: 3
    attacks: 20
    nerve: [14, 16]
    points: 150
    special: { fearless: true, vicious: true }
  - name: Pit Trolls
    type: large-infantry
    size: horde
    speed: 6
    melee: 4
    defence: 5
    attacks: 18
    nerve: [14, 17]
    points: 210
    special: { crushing-strength: 2 }
  - name: Troll Whelps
    type: large-infantry
    size: regiment
    speed: 6
    melee: 4
    defence: 4
    attacks: 9
    nerve: [11, 14]
    points: 120
    special: { crushing-strength: 1, vanguard: true }
  - name: Tusk Riders
    type: cavalry
    size: horde
    speed: 8
    melee: 4
    defence: 5
    attacks: 32
    nerve: [20, 22]
    points: 320
    special: { thunderous-charge: 1, crushing-strength: 1 }
  - name: Soot Slingers
    type: infantry
    size: troop
    speed: 5
    melee: 5
    ranged: 5
    weapon: thrown
    defence: 3
    attacks: 10
    nerve: [9, 11]
    points: 85
    special: { piercing: 1 }
  - name: Furnace Drake
    type: monster
    speed: 10
    melee: 4
    defence: 5
    attacks: 8
    nerve: [15, 17]
    points: 230
    special: { fly: true, crushing-strength: 2 }
  - name: Slag Lobber
    type: war-engine
    speed: 5
    ranged: 5
    weapon: engine
    defence: 4
    attacks: 2
    nerve: [9, 11]
    points: 85
    special: { blast: 5, piercing: 2, reload: true }
  - name: Cinder Chief
    type: hero
    speed: 5
    melee: 3
    defence: 5
    attacks: 5
    nerve: [13, 15]
    points: 125
    special: { crushing-strength: 2, inspiring: true }
  - name: War Drummer
    type: hero
    speed: 5
    melee: 5
    defence: 4
    attacks: 1
    nerve: [9, 11]
    points: 60
    special: { inspiring: true }
