import type { GameState, Seat } from '@sandtable/engine';
import {
  type Order,
  type ParamsOf,
  type Profile,
  type RegimentsState,
  UNIT_TYPES,
  type Unit,
} from '@sandtable/systems/regiments';
import { isUnit } from '../art/pieces/index.ts';

export const ORDER_NAMES: Readonly<Record<Order, string>> = {
  halt: 'Halt',
  'change-facing': 'Change Facing',
  advance: 'Advance',
  back: 'Back',
  sidestep: 'Sidestep',
  'at-the-double': 'At the Double',
  charge: 'Charge',
  'counter-charge': 'Counter-charge',
};

function target(roll: number | null): string {
  return roll === null ? '–' : `${roll}+`;
}

/** The columns of a unit's profile. */
export const STATS: readonly { label: string; name: string; of(profile: Profile): string }[] = [
  { label: 'Sp', name: 'Speed, in inches', of: ({ speed }) => `${speed}` },
  { label: 'Me', name: 'Melee: the roll to hit', of: ({ melee }) => target(melee) },
  { label: 'Ra', name: 'Ranged: the roll to hit', of: ({ ranged }) => target(ranged) },
  { label: 'De', name: 'Defence: the roll to damage it', of: ({ defence }) => target(defence) },
  { label: 'Att', name: 'Attacks: the dice that it rolls', of: ({ attacks }) => `${attacks}` },
  {
    label: 'Nerve',
    name: 'It wavers, or routs, when 2d6 and its damage reach these',
    of: ({ waver, rout, special }) => `${special.fearless ? '–' : waver}/${rout}`,
  },
];

export function typeAndSize({ type, size }: Profile): string {
  const { name } = UNIT_TYPES[type];
  return size === 'single' ? name : `${name} ${size}`;
}

export function pointsOf(profiles: readonly Profile[]): string {
  return `${profiles.reduce((total, { points }) => total + points, 0).toLocaleString('en')} points`;
}

export function scoringOf(state: GameState): ParamsOf<'battle-points'> | undefined {
  return (state as RegimentsState).rules.find((params) => params.rule === 'battle-points');
}

export function unitsOf(state: GameState, seat: Seat): Unit[] {
  return Object.values(state.pieces)
    .filter(isUnit)
    .filter((unit) => unit.seat === seat);
}

/** Why a unit is not on the table, if it is not. */
export function absence({ routed, at }: Unit): string | null {
  if (routed) return 'Routed';
  return at ? null : 'To deploy';
}

/** Such as "2 Push + Golden". Empty for none. */
export function describeTokens(tokens: Unit['tokens']): string {
  const push = tokens.filter(({ kind }) => kind === 'push').length;
  return [push > 0 && `${push} Push`, push < tokens.length && 'Golden'].filter(Boolean).join(' + ');
}

export function describeSide(state: GameState, seat: Seat): string {
  return describeTokens(unitsOf(state, seat).flatMap(({ tokens }) => tokens)) || 'No tokens';
}

/** From 0, to 1 when any roll but a double 1 would rout the unit. A player's own unit may rout at 3 or less. */
export function damageShare(damage: number, rout: number): number {
  return Math.min(1, damage / Math.max(1, rout - 3));
}
