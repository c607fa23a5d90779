import { type Candidate, candidateFor } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { between, enemiesOf } from '../../common/pieces.ts';
import { averageDamage, type Haste, MISFIRE, needsGadgetCheck, shotBarred } from '../actions/shooting.ts';
import type { DisksState, Unit } from '../state.ts';
import { unitOf } from '../units.ts';
import { chanceToKill, harmTo } from './harm.ts';

/** What a card is worth to a unit besides its shot: the chance to move. */
const MOVE_WORTH = 1;

interface Shot {
  readonly target: Unit;
  readonly gain: number;
}

/** The range is tested first only because that is quicker. */
export function canShoot(state: DisksState, shooter: Unit, target: Unit): boolean {
  const range = inches(shooter.profile.shootin?.range ?? 0);
  return between(shooter, target) <= range && !shotBarred(state, shooter, target);
}

function gainOf(state: DisksState, shooter: Unit, target: Unit, haste: Haste): number {
  const harm = harmTo(target, averageDamage(state, shooter, target, haste));
  return needsGadgetCheck(shooter) ? (1 - MISFIRE) * harm - MISFIRE * harmTo(shooter, 1) : harm;
}

/** The shots that do more good than harm. */
function shotsOf(state: DisksState, shooter: Unit, haste: Haste): Shot[] {
  return enemiesOf(state, shooter)
    .filter((target) => canShoot(state, shooter, target))
    .map((target) => ({ target, gain: gainOf(state, shooter, target, haste) }))
    .filter(({ gain }) => gain > 0);
}

export function bestShot(state: DisksState, shooter: Unit, haste: Haste): Shot | undefined {
  return best(shotsOf(state, shooter, haste), ({ gain }) => gain);
}

export function gainFromShooting(state: DisksState, shooter: Unit, haste: Haste): number {
  return bestShot(state, shooter, haste)?.gain ?? 0;
}

export function shotCandidates(state: DisksState, shooter: Unit, haste: Haste): Candidate[] {
  return shotsOf(state, shooter, haste).map(({ target, gain }) =>
    candidateFor(gain, { offer: 'shoot', target: target.id }),
  );
}

/** Weighs a hurried shot now, which may stop the enemy's, against keeping a card that the unit may not live to use. */
export function shouldQuickdraw(state: DisksState, unit: Unit): boolean {
  const enemy = unitOf(state, state.acting ?? undefined);
  const incoming = averageDamage(state, enemy, unit, null);
  const saved = chanceToKill(enemy, averageDamage(state, unit, enemy, 'quickdraw')) * harmTo(unit, incoming);
  const later = (1 - chanceToKill(unit, incoming)) * (gainFromShooting(state, unit, null) + MOVE_WORTH);
  return gainOf(state, unit, enemy, 'quickdraw') + saved > later;
}
