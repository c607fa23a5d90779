import { inPlay } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { ATTACKER, DEFENDER, type DisksState, type Unit } from '../state.ts';
import { isInBrawl } from '../units.ts';
import { brawlLoss, dangerTo } from './danger.ts';
import { strengthOf } from './harm.ts';
import { deedsWorth, type Goal, goalsOf, progress, VICTORY } from './objectives.ts';
import { gainFromShooting } from './shots.ts';

/** How much next turn's shot counts, which the target may not stay for. */
const NEXT_SHOT = 0.5;

/** What a unit can look forward to from where it stands. */
export function futureWorth(state: DisksState, unit: Unit, goals: readonly Goal[]): number {
  const shot = isInBrawl(state, unit) ? 0 : gainFromShooting(state, unit, null);
  return progress(state, unit, goals) + NEXT_SHOT * shot;
}

/**
 * A position's worth to the attacker. The positions compared differ by one boot, so only that unit's future worth
 * is counted.
 */
export function worth(state: DisksState): number {
  if (state.pieces.raven?.dead) return 10 * VICTORY;
  const acting = state.pieces[state.acting ?? ''];
  const ours = sum(inPlay(state, ATTACKER), (unit) => strengthOf(unit) - dangerTo(state, unit));
  const theirs = sum(inPlay(state, DEFENDER), (unit) => strengthOf(unit) - brawlLoss(state, unit));
  const prospects = acting?.at ? futureWorth(state, acting, goalsOf(state, acting)) : 0;
  return ours - theirs + deedsWorth(state) + prospects;
}
