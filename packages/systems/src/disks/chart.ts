import { count } from '@sandtable/engine';
import type { Card } from './cards.ts';

/** Keyed by rule id. */
export const SPELLS = {
  'back-to-nature': { name: 'Back to Nature', effect: 'An attacker that has not booted cannot shoot' },
  'spirit-of-wolf': { name: 'Spirit of Wolf', effect: 'A spirit gains 2 Pace' },
  'spirit-warrior': { name: 'Spirit Warrior', effect: 'A spirit gains 2 Brawlin’' },
  'shadow-man': { name: 'Shadow Man', effect: 'A spirit cannot be shot' },
  curse: { name: 'Curse', effect: 'An attacker throws 2 fewer bullets and jokers' },
} as const;

export type Spell = keyof typeof SPELLS;

export function isCastOnAttacker(does: Row['does']): does is 'back-to-nature' | 'curse' {
  return does === 'back-to-nature' || does === 'curse';
}

/** What a spell does when it is cast, in a scenario where one on an attacker may bring a Jolt. */
export function effectOfSpell(spell: Spell, jolt: number | undefined): string {
  const { effect } = SPELLS[spell];
  return jolt && isCastOnAttacker(spell) ? `${effect}, and takes Jolt ${jolt}` : effect;
}

/** One row of Raven's chart. `does` is its rule id. */
export type Row = { readonly card: Card } & (
  | { readonly does: Spell }
  | { readonly does: 'weak-spirits'; readonly count: number; readonly costs: readonly [number, number] }
  | { readonly does: 'whirlwinds' | 'prairie-ticks'; readonly count: number }
  | { readonly does: 'lightning'; readonly jolt: number }
);

/** The highest cost that a file may give a unit. */
export const DEAREST = 30;

function describeCosts([least, most]: readonly [number, number]): string {
  if (least <= 1) return `${most} or less`;
  return most >= DEAREST ? `${least} or more` : `${least}–${most}`;
}

export function describeRow(row: Row): string {
  switch (row.does) {
    case 'weak-spirits':
      return `${count(row.count, 'Weak Spirit')}, cost ${describeCosts(row.costs)}`;
    case 'whirlwinds':
      return count(row.count, 'Whirlwind');
    case 'prairie-ticks':
      return count(row.count, 'Prairie Tick');
    case 'lightning':
      return `Lightning: Jolt ${row.jolt}`;
    default:
      return SPELLS[row.does].name;
  }
}
