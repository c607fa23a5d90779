id: march-wardens
name: March Wardens
system: regiments
summary: Up to 2,000 points. Steady foot, heavy horse and artillery. They hold the line until the knights find a flank.
size: 2000
units:
  - name: Shire Levy
    type: infantry
    size: horde
    speed: 5
    melee: 4
    defence: 4
    attacks: 25
    nerve: [20, 22]
    points: 190
  - name: Gate Guard
    type: heavy-infantry
    size: regiment
    speed: 5
    melee: 3
    defence: 5
    attacks: 12
    nerve: [15, 17]
    points: 170
    special: { crushing-strength: 1, elite: true }
  - name: Spear Wall
    type: infantry
    size: regiment
    speed: 5
    melee: 4
    defence: 4
    attacks: 15
    nerve: [14, 16]
    points: 140
  - name: Lances of the March
    type: cavalry
    size: regiment
    speed: 8
    melee: 3
    defence: 5
    attacks: 16
    nerve: [14, 16]
    points: 210
    special: { thunderous-charge: 2 }
  - name: Young Lances
    type: cavalry
    size: troop
    speed: 8
    melee: 3
    defence: 5
    attacks: 8
    nerve: [11, 13]
    points: 135
    special: { thunderous-charge: 2 }
  - name: Yew Company
    type: infantry
    size: regiment
    speed: 5
    melee: 5
    ranged: 4
    weapon: bows
    defence: 3
    attacks: 12
    nerve: [13, 15]
    points: 140
  - name: Crossbow Guild
    type: infantry
    size: troop
    speed: 5
    melee: 5
    ranged: 4
    weapon: bows
    defence: 4
    attacks: 10
    nerve: [10, 12]
    points: 115
    special: { piercing: 1, reload: true }
  - name: Border Riders
    type: cavalry
    size: troop
    speed: 9
    melee: 4
    ranged: 4
    weapon: thrown
    defence: 3
    attacks: 7
    nerve: [10, 12]
    points: 120
    special: { nimble: true, vanguard: true }
  - name: Gryphon Wing
    type: large-cavalry
    size: regiment
    speed: 10
    melee: 3
    defence: 4
    attacks: 9
    nerve: [13, 15]
    points: 215
    special: { fly: true, thunderous-charge: 1, crushing-strength: 1 }
  - name: Bell Giant
    type: monster
    speed: 7
    melee: 4
    defence: 5
    attacks: 8
    nerve: [16, 18]
    points: 190
    special: { crushing-strength: 3, brutal: true }
  - name: Long Gun
    type: war-engine
    speed: 5
    ranged: 5
    weapon: engine
    defence: 4
    attacks: 2
    nerve: [10, 12]
    points: 90
    special: { blast: 4, piercing: 3, reload: true }
  - name: Warden General
    type: mounted-hero
    speed: 8
    melee: 3
    defence: 5
    attacks: 4
    nerve: [12, 14]
    points: 140
    special: { crushing-strength: 1, inspiring: true }
  - name: Banner Bearer
    type: hero
    speed: 5
    melee: 5
    defence: 4
    attacks: 1
    nerve: [9, 11]
    points: 60
    special: { inspiring: true }
