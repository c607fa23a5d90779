import { INCH, type Length, roomAhead, TOLERANCE } from '@sandtable/geometry';
import { barredBy } from '../../blocks/loaded.ts';
import { D6 } from '../../common/dice.ts';
import { inPlay } from '../../common/pieces.ts';
import { contactAhead } from '../orders/contact-ahead.ts';
import { solidGround } from '../orders/course.ts';
import type { PlannedCharge } from '../orders/plan-charge.ts';
import { movesBy } from '../special/lookup.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { blockOf, isIndividual, stanceOf } from '../units.ts';

export function canBeOverrun(state: RegimentsState, unit: Unit): boolean {
  return !!state.mayOverrun && isIndividual(unit) && !movesBy(state, unit, 'never-yields');
}

export interface Overrun {
  /** How far the die must take it. */
  readonly gap: Length;
  readonly charge: PlannedCharge;
}

/** The charge that a victor would make by going forward, if the first thing within a d6″ is an enemy with room for it. */
export function overrunOf(state: RegimentsState, unit: Unit): Overrun | undefined {
  const contact = barredBy(state, unit, 'noCharging', 'charge')
    ? undefined
    : contactAhead(state, unit, D6 * INCH);
  if (!contact?.charge) return undefined;
  const { enemy, gap, charge } = contact;
  // Those that have charged the same face will make room.
  const friends = inPlay(state, unit.seat).filter(
    (other) =>
      other.id !== unit.id &&
      !(other.charge?.target === enemy.id && other.charge.face === charge.charge.face),
  );
  const solid = [...friends.map(blockOf), ...solidGround(state.table).map(({ shape }) => shape)];
  return roomAhead(unit.footprint, stanceOf(unit), solid, TOLERANCE) >= gap ? { gap, charge } : undefined;
}

/** The least roll that takes a victor as far as an enemy. */
export function neededFor({ gap }: Overrun): number {
  return Math.max(1, Math.ceil(gap / INCH));
}
