import { type Candidate, idea, opponent } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { supposing } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { chargingBarred, planCharge } from '../orders/onset.ts';
import type { Unit } from '../state.ts';
import { has } from '../units.ts';
import { type Field, type Figure, fieldOf } from './field.ts';
import { goingBetween, rangeTo } from './reach.ts';
import { meleeWorth, placeWorth } from './worth.ts';

const MOST_ON_ONE_TARGET = 3;
const LONG_CHARGE = inches(12);

/** A unit that could charge, and what it would gain by its best move instead. */
export interface Charger {
  readonly figure: Figure;
  forgone(): number;
}

interface Onset {
  /** The charger once it is home. */
  readonly landed: Unit;
  /** How well it would be placed if it did not charge. */
  readonly otherwise: number;
}

/** It is slow to prove that there is no way, above all for a unit with two pivots, so long shots are not looked into. */
function isLikely(field: Field, figure: Figure, target: Figure): boolean {
  const { unit } = figure;
  if (chargingBarred(unit)) return false;
  if (unit.chargedBy.includes(target.unit.id)) return true;
  const range = rangeTo(figure, target);
  if (range > 2 * figure.speed + figure.block.depth) return false;
  const isSlow = has(unit, 'nimble') || range > LONG_CHARGE || field.state.lastOrder !== null;
  return !isSlow || goingBetween(field, figure, target) !== 'blocked';
}

function onsetsOn(field: Field, target: Figure, chargers: readonly Charger[]): Onset[] {
  return chargers.flatMap(({ figure, forgone }) => {
    if (!isLikely(field, figure, target)) return [];
    const { unit } = figure;
    const plan = planCharge(field, unit, target.unit);
    if (!('line' in plan)) return [];
    const landed = plan.line.find(({ id }) => id === unit.id) ?? unit;
    return {
      landed: { ...landed, order: plan.rule, charge: plan.charge },
      otherwise: placeWorth(field, figure) + forgone(),
    };
  });
}

/** What each of these charges gains, if they are all made. */
function gainOf(field: Field, target: Figure, onsets: readonly Onset[]): number {
  const chargers = onsets.map(({ landed }) => landed);
  const chargedBy = [...target.unit.chargedBy, ...chargers.map(({ id }) => id)];
  const charged = { ...target.unit, chargedBy };
  const after = fieldOf(supposing(field.state, charged, ...chargers));
  const won = sum(after.figures, (figure) => {
    if (figure.unit === charged) return meleeWorth(after, figure);
    return chargers.includes(figure.unit) ? placeWorth(after, figure) : 0;
  });
  return (won - meleeWorth(field, target) - sum(onsets, ({ otherwise }) => otherwise)) / onsets.length;
}

/** The charge to make next, if any pays. One that pays only with others is made if they can follow it. */
export function bestCharge(field: Field, chargers: readonly Charger[]): Candidate | undefined {
  const [first] = chargers;
  if (!first) return undefined;
  const candidates = field.sides[opponent(first.figure.unit.seat)].flatMap((target) => {
    const ranked = onsetsOn(field, target, chargers)
      .map((onset) => ({ onset, gain: gainOf(field, target, [onset]) }))
      .sort((a, b) => b.gain - a.gain)
      .slice(0, MOST_ON_ONE_TARGET);
    const [leader] = ranked;
    if (!leader) return [];
    const onsets = ranked.map(({ onset }) => onset);
    const together = onsets.slice(1).map((_, more) => gainOf(field, target, onsets.slice(0, more + 2)));
    const gain = Math.max(leader.gain, ...together);
    return gain > 0 ? idea(gain, { offer: `charge:${leader.onset.landed.id}`, target: target.unit.id }) : [];
  });
  return best(candidates, ({ priority }) => priority);
}
