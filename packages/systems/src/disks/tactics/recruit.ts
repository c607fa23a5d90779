import {
  type Command,
  type Decision,
  isLegalSpot,
  nudge,
  type PlaceInput,
  type Random,
} from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { supposing } from '../../common/pieces.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import { modulesOf } from '../modules/index.ts';
import { productionOf } from '../production.ts';
import { bestBuys } from '../purchases.ts';
import type { Buying } from '../recruit.ts';
import { ATTACKER, type DisksState, type Unit } from '../state.ts';
import { homeOf } from '../town.ts';
import { gangStack } from '../units.ts';
import { dangerTo } from './danger.ts';
import { goalsOf } from './objectives.ts';
import { ring, spotsIn } from './spots.ts';
import { futureWorth } from './worth.ts';

/** Bonuses for recruiting a unit early. Cover removes silver bullets last, and nothing else hurts Raven. */
const SILVER_BULLET = 1.5;
const SEARCHERS_INFLUENCE = 1;
const PRODUCTION = 1;
/** The bonus for a unit that costs more than a turn's production, and may never be affordable again. */
const NOW_OR_NEVER = 10;
const SPOTS_ROUND_HOME = 12;

function meritOf(state: DisksState, { profile }: Unit): number {
  const { points } = productionOf({ state, modules: modulesOf(state) }, ATTACKER);
  return (
    profile.cost +
    SILVER_BULLET * (profile.shootin?.silver ?? 0) +
    (ruleOf(state, 'search-and-destroy') ? SEARCHERS_INFLUENCE * profile.influence : 0) +
    (ruleOf(state, 'production')?.bonuses ? PRODUCTION * profile.production : 0) +
    (profile.cost > points ? NOW_OR_NEVER : 0)
  );
}

/** The best units that the points will buy, costliest first. Unspent points are lost. */
function bestPurchases(state: DisksState, points: number): Unit[] {
  const merits = new Map(gangStack(state, ATTACKER).map((unit) => [unit, meritOf(state, unit)]));
  return bestBuys([...merits.keys()], points, (list) => sum(list, (unit) => merits.get(unit) ?? 0));
}

function spotForRecruit(state: DisksState, unit: Unit, input: PlaceInput, random: Random): Point | undefined {
  const { shape } = homeOf(state, ATTACKER);
  const posts = spotsIn(shape).filter((post) => isLegalSpot(input, post));
  const squeezes = (): Point[] =>
    ring(shape.centre, shape.width / 2, SPOTS_ROUND_HOME, random).flatMap((spot) => nudge(input, spot) ?? []);
  const goals = goalsOf(state, unit);
  return best(posts.length > 0 ? posts : squeezes(), (at) => {
    const placed = { ...unit, at };
    const after = supposing(state, placed);
    return futureWorth(after, placed, goals) - dangerTo(after, placed);
  });
}

export function nextRecruit(state: DisksState, { offers }: Decision, random: Random): Command | undefined {
  const points = (state.agenda[0]?.args as Buying | undefined)?.points ?? 0;
  for (const unit of bestPurchases(state, points)) {
    const offer = offers.find(({ piece, unavailable }) => piece === unit.id && !unavailable);
    const point = offer?.input.kind === 'place' && spotForRecruit(state, unit, offer.input, random);
    if (offer && point) return { offer: offer.id, point };
  }
  return undefined;
}
