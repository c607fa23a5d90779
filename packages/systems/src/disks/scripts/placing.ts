import { baseOf, type Footing, isLegalSpot, nearestSpot } from '@sandtable/engine';
import { corners, distance, inches, type Point } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { stayOnTable } from '../../common/ground.ts';
import { between, inPlay } from '../../common/pieces.ts';
import { clearOf } from '../actions/flipping.ts';
import { landsOn, PIN_OVERLAP } from '../actions/landing.ts';
import { targetsOf } from '../actions/shooting.ts';
import type { Deed } from '../deeds.ts';
import { ATTACKER, type DisksState, type Unit } from '../state.ts';
import { homeOf, unitsIn } from '../town.ts';
import { closestTo } from '../units.ts';

const COLUMNS = 9;
const ROWS = 5;
/** Its centre keeps this far inside if it can, so that anyone can see which Deed it is in. */
const MARGIN = inches(0.2);

function gridOver({ shape: { centre, width, depth } }: Deed): Point[] {
  const along = (middle: number, length: number, steps: number, step: number): number =>
    Math.round(middle + (length - 2 * MARGIN) * (step / (steps - 1) - 0.5));
  return Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
    x: along(centre.x, width, COLUMNS, index % COLUMNS),
    y: along(centre.y, depth, ROWS, Math.floor(index / COLUMNS)),
  }));
}

/** A defender may be set down on an attacker that is inside the Deed, and on nobody else. */
function footingIn(state: DisksState, unit: Unit, deed: Deed): Footing {
  const inside = unitsIn(state, deed, ATTACKER);
  return {
    radius: unit.radius,
    constraints: [
      { kind: 'inside', rule: 'deeds', text: 'It must be in the Deed', shapes: [deed.shape], byCentre: true },
      stayOnTable(state.table, 'flip'),
      ...inPlay(state)
        .filter((other) => !inside.includes(other))
        .map((other) => clearOf(other)),
    ],
  };
}

/** A spread of the spots where a defender could be set down in a Deed. With none, it is full. */
export function spotsIn(state: DisksState, unit: Unit, deed: Deed): Point[] {
  const footing = footingIn(state, unit, deed);
  const spots = gridOver(deed).filter((spot) => isLegalSpot(footing, spot));
  if (spots.length > 0) return spots;
  const last = nearestSpot(footing, deed.shape.centre, deed.shape.width);
  return last ? [last] : [];
}

/** What the grid can miss: the spot nearest to each attacker in range, and the corners, which see furthest round. */
function tightSpots(state: DisksState, unit: Unit, deed: Deed): Point[] {
  const footing = footingIn(state, unit, deed);
  const reach = unit.radius + inches(unit.profile.shootin?.range ?? 0);
  return [
    ...inPlay(state, ATTACKER).flatMap(
      (enemy) => nearestSpot(footing, baseOf(enemy).centre, enemy.radius + reach) ?? [],
    ),
    ...corners(deed.shape).flatMap((corner) => nearestSpot(footing, corner, MARGIN) ?? []),
  ];
}

/** On an attacker if it can; else where it has a shot, from as far off as it can; else toward the enemy. */
export function aggressiveSpot(state: DisksState, unit: Unit, deed: Deed): Point | undefined {
  const fromEnemy = (at: Point): number => {
    const enemy = closestTo({ ...unit, at }, inPlay(state, ATTACKER));
    return distance(at, enemy ? baseOf(enemy).centre : homeOf(state, ATTACKER).shape.centre);
  };
  const toPin = (spots: Point[]): Point | undefined => {
    const pins = spots.flatMap((at) => {
      const pinned = landsOn(state, unit, at);
      return pinned ? { at, overlap: -between({ ...unit, at }, pinned) } : [];
    });
    return best(pins, ({ overlap }) => -Math.abs(overlap - PIN_OVERLAP))?.at;
  };
  const toShoot = (spots: Point[]): Point | undefined =>
    best(
      spots.filter((at) => targetsOf(state, { ...unit, at }).length > 0),
      fromEnemy,
    );

  const [roomy, tight] = [spotsIn(state, unit, deed), tightSpots(state, unit, deed)];
  return (
    toPin(roomy) ?? toPin(tight) ?? toShoot(roomy) ?? toShoot(tight) ?? best(roomy, (at) => -fromEnemy(at))
  );
}
