import type { Chapter } from '@sandtable/engine';
import { convention, entry, house, inShort, prohibition, ruling } from '../../common/rule-paragraphs.ts';
import type { Variant } from '../scenario.ts';
import {
  DEVASTATED,
  ENGAGED,
  editionEntry,
  FOR_ONE_TURN,
  hills,
  OVERRUN,
  STEP_BACK,
  terrain,
  WITHDRAW,
} from './editions.ts';

export function units({ edition }: Variant): Chapter {
  return {
    title: 'Units, arcs and sight',
    entries: [
      editionEntry(edition),
      convention(
        'units',
        'Units',
        'A unit is a rectangle, which keeps its size however much damage it takes. It has Speed, Melee, ' +
          'Ranged, Defence, Attacks, Nerve, a height and a cost in points. Dice are d6, and high is good.',
      ),
      prohibition(
        'arcs',
        'Arcs',
        inShort(
          'A unit sees, shoots and charges only into its front arc, between the 45° lines from its front corners.',
        ),
        'Lines at 45° from the corners divide the ground round a unit into its front, its flanks and its ' +
          'rear. Sight and range run from the leader point, the middle of the front edge, into the front arc.',
        ruling('A point exactly on a line is in the front or the rear.'),
      ),
      prohibition(
        'sight',
        'Sight',
        'A unit or a piece of terrain blocks sight if it is at least as tall as both the viewer and the target. Individuals block none.',
        ruling(
          'Terrain that the leader point or any of the target is in does not block sight. ' +
            'Nor does an obstacle that either unit touches, or anything of height 0.',
        ),
      ),
      terrain(edition),
      hills(edition),
      entry(
        'war-engines',
        'War Engines',
        'A War Engine never Charges or goes At the Double. Attacks on it in melee are tripled, and if it wavers in melee it is routed.',
      ),
    ],
  };
}

export function orders({ edition, mayWithdraw }: Variant): Chapter {
  return {
    title: 'Orders',
    entries: [
      prohibition(
        'spacing',
        'Keeping apart',
        inShort(
          'A unit stays on the table, and 1″ from enemies unless it charges. It never ends on a friend.',
        ),
        'A unit stays on the table. It may pass through friends, except when charging, but never ends on one. It stays 1″ from enemies unless it charges.',
        ruling(
          'A pivot may swing through anything, so long as it ends clear. A unit that was left within 1″ of ' +
            'an enemy may Halt; any other order must take it no nearer, and end 1″ away.',
        ),
      ),
      entry(
        'halt',
        'Halt',
        'Each unit has one order a turn, and one that is given none Halts.',
        house('The last order that you gave can be changed, until you give another.'),
      ),
      entry('change-facing', 'Change Facing', 'The unit turns about its centre, by any angle.'),
      entry(
        'advance',
        'Advance',
        'The unit goes up to its Speed forward, with one pivot of up to 90° at any point.',
      ),
      entry('back', 'Back', 'The unit goes up to half its Speed straight back.'),
      entry('sidestep', 'Sidestep', 'The unit goes up to half its Speed straight to one side.'),
      entry(
        'at-the-double',
        'At the Double',
        'The unit goes up to twice its Speed straight forward, but not through difficult terrain or obstacles.',
      ),
      entry(
        'charge',
        'Charge',
        inShort(
          'A unit may charge an enemy that it can see in its front arc, within twice its Speed, if the way is clear.',
        ),
        'The target must be in sight, in the front arc, ' +
          `and within twice the charger’s Speed of ${edition === 2 ? 'its leader point' : 'the nearest point of its front'}. ` +
          'There must be a clear way, with one pivot of up to 90°, and room. It strikes the face in ' +
          'whose arc the leader point began, and is set flush and as central as it fits. Several may share a ' +
          'face.',
        ruling(
          'The way may be any length, and ends where the charger’s front first touches any part of the ' +
            'target. The table finds a way for you, or you may give the pivots ' +
            'by hand. Those that charge one face do not block each other’s way or sight, and close up to share ' +
            'it, each with at least 0.1″ against it. A charger need not keep 1″ from other enemies, or a tight ' +
            'line could never be charged.',
        ),
      ),
      entry(
        'hindered',
        'Hindered',
        'A charge through difficult terrain or an obstacle is −1 to hit.',
        ruling(
          'The table takes an unhindered way if it finds one, and a way that you give counts as it is. Where the charger is set down counts too, ' +
            'even for a flyer; closing up for a later charger changes nothing.',
        ),
      ),
      entry(
        'counter-charge',
        'Counter-charge',
        'A unit may charge back at one that charged it last turn. It turns to face it, and is not Hindered.',
        ruling('It strikes that unit’s front, and needs only room there.'),
      ),
      ...(mayWithdraw ? [WITHDRAW] : []),
      FOR_ONE_TURN,
    ],
  };
}

export function fighting({ edition }: Variant): Chapter {
  return {
    title: 'Shooting and melee',
    entries: [
      entry(
        'attacks',
        'Attacks',
        inShort(
          'Roll a die for each Attack to hit, and roll the hits again against Defence. Each success is 1 damage.',
        ),
        'Roll the Attacks, for Melee or Ranged or better. Roll the hits again, for the target’s Defence or ' +
          'better. Each success is 1 damage. A 1 always fails. If more than 6 is needed to hit, halve the ' +
          'dice and need 6; more than 6 to damage does nothing.',
        ruling('Halving rounds down.'),
      ),
      entry(
        'shoot',
        'Shooting',
        inShort(
          'A unit shoots at an enemy in range in its front arc. It is −1 to hit after any order but a Halt.',
        ),
        'Bows reach 24″, thrown weapons 12″ and War Engines 48″. A unit may not shoot after going At the ' +
          'Double, into or out of melee, or when Disordered or wavering. It is −1 to hit after any order but ' +
          'a Halt.',
      ),
      entry(
        'cover',
        'Cover',
        'A shot is −1 to hit if half the target is hidden, or half is in difficult terrain.',
        ruling(
          'What is hidden is measured by the angle that it fills from the leader point, and what is in terrain by ' +
            'its area. A part that is behind an obstacle counts as hidden, unless the shooter is touching the ' +
            'obstacle. So does a part that is seen through tall terrain in which the target stands.',
        ),
      ),
      entry(
        'melee',
        'Melee',
        inShort('Only the chargers strike. If they do any damage, the target then tests its Nerve.'),
        'Only the chargers strike. All who charged one unit fight it together, and then it tests its Nerve.',
      ),
      entry('flank', 'Flanks', 'Attacks are doubled against a flank.'),
      entry('rear', 'The rear', 'Attacks are tripled against the rear.'),
      entry(
        'disordered',
        'Disordered',
        inShort(
          'A unit that is damaged in melee cannot shoot, or use Thunderous Charge, until its next turn ends.',
        ),
        'A unit that is damaged in melee is Disordered until the end of its next turn.',
      ),
      entry(
        'nerve',
        'Nerve',
        inShort(
          'A damaged unit rolls two dice and adds all its damage. If that reaches its Nerve, it wavers or is routed.',
        ),
        'A unit that was damaged in this phase tests after all the shooting, or after its combat: two ' +
          'dice, plus all its damage. A double 1 always holds, and a double 6 at least wavers.',
      ),
      entry(
        'wavering',
        'Wavering',
        inShort(
          'In its next turn, a wavering unit may only Halt, Change Facing or go Back, and does not shoot.',
        ),
        'At its waver value, a unit wavers until the end of its next turn. It may only Halt, Change Facing or go Back, and does not shoot.',
      ),
      ...(edition === 3 ? [DEVASTATED] : []),
      entry('rout', 'Rout', 'A unit whose Nerve test reaches its rout value is removed.'),
      edition === 2 ? STEP_BACK : ENGAGED,
      entry(
        'regroup',
        'Regrouping',
        'If the target is routed, each charger may turn on the spot, go d6″ forward or go d3″ back.',
        ruling('It goes as far as it rolls, or as far as it can. Their owner chooses who goes first.'),
      ),
      OVERRUN,
    ],
  };
}
