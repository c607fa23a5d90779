id: cinder-raiders
name: Cinder Raiders
system: regiments
summary: Up to 1,000 points, for a short game. Axes and trolls that hit hard, and boars that get there first.
size: 1000
units:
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
    size: regiment
    speed: 8
    melee: 4
    defence: 5
    attacks: 16
    nerve: [14, 16]
    points: 190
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
