id: warden-patrol
name: Warden Patrol
system: regiments
summary: Up to 1,000 points, for a short game. A wall of spears, bows behind it, and knights to finish the job.
size: 1000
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
  - name: Banner Bearer
    type: hero
    speed: 5
    melee: 5
    defence: 4
    attacks: 1
    nerve: [9, 11]
    points: 60
    special: { inspiring: true }
