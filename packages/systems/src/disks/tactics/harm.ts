import { clamp } from '@sandtable/geometry';
import type { Unit } from '../state.ts';
import { vitalityLeft } from '../units.ts';

// Everything that the tactician weighs is in points, as units are costed.

/** Added to each unit's cost, since even the cheapest can take a Deed or draw a shot. */
const BASE_WORTH = 2;
const PRAIRIE_TICK = 4;
const RAVEN_DAMAGE = 1;
/** A wounded unit fights as well as ever, so this share of its value goes only with its life. */
const SHARE_LOST_AT_DEATH = 0.45;

function priceOf({ kind, profile }: Unit): number {
  if (kind === 'whirlwind') return 0;
  return kind === 'prairie-tick' ? PRAIRIE_TICK : BASE_WORTH + profile.cost;
}

/** What a unit on the table is worth to its side. */
export function strengthOf(unit: Unit): number {
  if (unit.kind === 'raven') return RAVEN_DAMAGE * vitalityLeft(unit);
  return (
    priceOf(unit) *
    (SHARE_LOST_AT_DEATH + ((1 - SHARE_LOST_AT_DEATH) * vitalityLeft(unit)) / unit.profile.vitality)
  );
}

/** A linear estimate of the chance that an attack of this average damage kills a unit. */
export function chanceToKill(unit: Unit, damage: number): number {
  if (damage <= 0) return 0;
  const spread = 3 * Math.sqrt(damage / 2);
  return clamp(0.5 + (damage + 0.5 - vitalityLeft(unit)) / spread, 0, 1);
}

/** The strength that a unit can expect to lose to so much damage on average. */
export function harmTo(unit: Unit, damage: number): number {
  if (unit.kind === 'raven') return RAVEN_DAMAGE * damage;
  const wounds = Math.min(damage, vitalityLeft(unit)) / unit.profile.vitality;
  return (
    priceOf(unit) * (SHARE_LOST_AT_DEATH * chanceToKill(unit, damage) + (1 - SHARE_LOST_AT_DEATH) * wounds)
  );
}
