import { say } from '@sandtable/engine';
import { distance, distanceTo, inches, type Point, pointOutside } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { setDown } from '../actions/landing.ts';
import type { Deed } from '../deeds.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import type { Game, Module } from '../flow.ts';
import { drawLots } from '../lots.ts';
import { spotsIn } from '../scripts/placing.ts';
import { lineBetween } from '../sight.ts';
import { ATTACKER, DEFENDER, type DisksState, type Unit } from '../state.ts';
import { throwJokers } from '../throws.ts';
import { deeds, homeOf, nearestFirst, unitsIn } from '../town.ts';
import { gangStack } from '../units.ts';

const RULE = 'joker-deploy';

/** Rifles first, and the dearest first among each, for as long as the points last. */
function garrison(state: DisksState, points: number): Unit[] {
  const isRifle = ({ profile }: Unit): number => Number(profile.shootin?.gun === 'rifle');
  let left = points;
  return gangStack(state, DEFENDER)
    .sort((a, b) => isRifle(b) - isRifle(a))
    .filter(({ profile: { cost } }) => {
      const fits = cost <= left;
      if (fits) left -= cost;
      return fits;
    });
}

/** With a shot at the way out of the attacker's Home, beyond a first-turn pin, and then as near as it can. */
function postIn(state: DisksState, unit: Unit, deed: Deed): Point | undefined {
  const home = homeOf(state, ATTACKER).shape;
  const widest = Math.max(...gangStack(state, ATTACKER).map(({ radius }) => radius));
  const wayOut = pointOutside(home, deed.shape.centre, unit.radius);
  const range = inches(unit.profile.shootin?.range ?? 0) + 2 * unit.radius;
  // An attacker that starts in its Home flips only once.
  const oneFlipsReach = 3 * widest + unit.radius;
  return best(
    spotsIn(state, unit, deed),
    (at) => distance(at, wayOut) <= range && !lineBetween(state, at, wayOut).blockedBy,
    (at) => distanceTo(home, at) >= oneFlipsReach,
    (at) => -distance(at, wayOut),
  );
}

function deployGarrison(game: Game, points: number): void {
  const units = garrison(game.state, points);
  const buildings = deeds(game.state).filter(({ kind }) => kind === 'building');
  const facing = nearestFirst(buildings, homeOf(game.state, ATTACKER)).slice(0, 2);
  const half = Math.ceil(units.length / 2);

  for (const unit of drawLots(game, units, units.length, RULE, 'the next defender')) {
    const roomy = facing.filter((deed) => postIn(game.state, unit, deed));
    const [first, second] = roomy.filter((deed) => unitsIn(game.state, deed, DEFENDER).length < half);
    const report = { rule: RULE, seat: DEFENDER, text: say`A joker is thrown for ${unit}` } as const;
    const isDead = !second || throwJokers(game, 1, report, `the ${first?.name} if this is dead`) === 1;
    const deed = (isDead ? first : second) ?? roomy[0];
    const post = deed && postIn(game.state, unit, deed);
    if (post) setDown(game, unit, post, { rule: RULE, text: say`${unit} takes post in the ${deed.name}` });
  }
}

export function jokerDeploy({ points }: ParamsOf<typeof RULE>): Module {
  return { setUp: (game) => deployGarrison(game, points) };
}
