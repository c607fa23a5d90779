import { baseOf } from '@sandtable/engine';
import { distanceTo, inches, type Shape } from '@sandtable/geometry';
import { enemiesOf, supposing } from '../../common/pieces.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import { isSlowed, paceOf } from '../actions/flipping.ts';
import type { Deed } from '../deeds.ts';
import { pointsToWin } from '../modules/boomtown.ts';
import { wouldControl } from '../modules/control.ts';
import { ATTACKER, type DisksState, type Unit } from '../state.ts';
import { deeds, influenceIn, unitsIn } from '../town.ts';
import { isSolid, ravenOf } from '../units.ts';
import { urgency } from './urgency.ts';

const VICTORY_POINT = 1.2;
export const VICTORY = 100;
/** A marker hurts Raven on every turn that is left. */
const MARKER = 3;
/** What it is worth to be a turn nearer to a goal. */
const TURN_NEARER = 1;
/** A searcher is expected to stay for about this many turns. */
const SEARCH_TURNS = 2;

/** Somewhere that a unit is wanted. */
export interface Goal {
  readonly shape: Shape;
  readonly prize: number;
}

function victoryPoints(state: DisksState, { kind }: Deed): number {
  return ruleOf(state, 'boomtown')?.points[kind] ?? 0;
}

function markersLeft(state: DisksState, { id, owner }: Deed): number {
  const most = owner === ATTACKER ? 0 : (ruleOf(state, 'search-and-destroy')?.most ?? 0);
  return most - (state.markers[id] ?? 0);
}

/** The markers that the units in a Deed can expect to find in a turn, ignoring the Deed's limit. */
function findsIn(state: DisksState, deed: Deed): number {
  return sum(unitsIn(state, deed, ATTACKER), (unit) => influenceIn(state, deed, unit)) / 2;
}

/** What the attacker would have from the Deeds, if the turn ended now. */
export function deedsWorth(state: DisksState): number {
  const markers = sum(deeds(state), (deed) => {
    const left = markersLeft(state, deed);
    return left > 0 ? Math.min(left, findsIn(state, deed)) : 0;
  });
  const boomtown = ruleOf(state, 'boomtown');
  if (!boomtown) return MARKER * markers;
  const held = deeds(state).filter((deed) => wouldControl(state, deed) === ATTACKER);
  const points = sum(held, (deed) => victoryPoints(state, deed));
  const town = points >= pointsToWin(state, boomtown) ? VICTORY : VICTORY_POINT * points * urgency(state);
  return MARKER * markers + town;
}

/** A unit's goals: the Deeds that its friends do not already cover or, if there are none, the enemy. */
export function goalsOf(state: DisksState, unit: Unit): Goal[] {
  const without = supposing(state, { ...unit, at: null, pins: null });
  const goals = deeds(state).map((deed): Goal => {
    const points = wouldControl(without, deed) === ATTACKER ? 0 : victoryPoints(state, deed);
    const unclaimed = Math.max(0, markersLeft(state, deed) - SEARCH_TURNS * findsIn(without, deed));
    const markers = Math.min(unclaimed, (SEARCH_TURNS * influenceIn(state, deed, unit)) / 2);
    return { shape: deed.shape, prize: VICTORY_POINT * points + (MARKER * markers) / SEARCH_TURNS };
  });
  const wanted = goals.filter(({ prize }) => prize > 0);
  if (wanted.length > 0) return wanted;
  const { silver = 0, range = 0 } = unit.profile.shootin ?? {};
  const raven = silver > 0 && ravenOf(state);
  const quarry = raven ? [raven] : enemiesOf(state, unit).filter(isSolid);
  return quarry.map((enemy) => ({
    shape: { ...baseOf(enemy), radius: enemy.radius + inches(range) },
    prize: 0,
  }));
}

function turnsTo(state: DisksState, unit: Unit, shape: Shape): number {
  const flips = distanceTo(shape, baseOf(unit).centre) / (2 * unit.radius);
  if (flips <= 0) return 0;
  // The last inch takes a turn's boot like any other, and so does the one flip out of a Building.
  const pace = Math.max(1, paceOf(unit));
  return 0.5 + (isSlowed(state, unit) && flips > 1 ? 1 + (flips - 1) / pace : flips / pace);
}

/** How well a unit is placed for the best of its goals. */
export function progress(state: DisksState, unit: Unit, goals: readonly Goal[]): number {
  if (goals.length === 0) return 0;
  const prospects = goals.map(({ shape, prize }) => prize - TURN_NEARER * turnsTo(state, unit, shape));
  return urgency(state) * Math.max(...prospects);
}
