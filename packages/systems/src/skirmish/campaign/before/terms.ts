// The arithmetic of the steps before a game.
import { opponent, type Seat } from '@sandtable/engine';
import { CHEMS, type Chem, PERKS } from '../../crew.ts';
import { D10 } from '../../test-dice.ts';
import { hasPerk, present, type StoryCrew } from '../crew.ts';

/** The scenario of a crew's first game, and of a middling die. */
export const PLAIN_SCENARIO = 'first-blood';

export const SCENARIOS: Readonly<Record<string, string>> = {
  'cattle-drive': 'Cattle Drive',
  trapped: 'Trapped!',
  [PLAIN_SCENARIO]: 'First Blood',
  'stockpile-raid': 'Stockpile Raid',
  'retrieval-run': 'Retrieval Run',
  'land-grab': 'Land Grab',
  ambush: 'Ambush',
};

export const MOST_SHIFT = 3;
const REPUTATION_PER_PLOY = 50;
const MOST_PLOYS = 3;

/** Who picks the scenario, if anyone does. `lower` has the lower Reputation. */
export function pickerOn(face: number, lower: Seat): Seat | null {
  if (face <= 4) return lower;
  return face >= 8 ? opponent(lower) : null;
}

/** The scenario die, moved toward a seat's own pick. */
export function shifted(face: number, points: number, isLower: boolean): number {
  return Math.min(D10, Math.max(1, face + (isLower ? -points : points)));
}

export function fewestToPlay(models: number): number {
  return Math.max(1, Math.floor(models / 2));
}

/** Its Caps are for Chems before this game, and nothing else. */
export function underdog(own: number, theirs: number): { ployTokens: number; caps: number } {
  const gap = Math.max(0, theirs - own);
  const ployTokens = Math.min(MOST_PLOYS, Math.floor(gap / REPUTATION_PER_PLOY));
  return { ployTokens, caps: gap - ployTokens * REPUTATION_PER_PLOY };
}

/** Undefined for a Rare Chem, which is not for sale. */
export function chemPrice(crew: StoryCrew, chem: Chem): number | undefined {
  const { cost } = CHEMS[chem];
  const hasStash = present(crew).some((model) => hasPerk(model, 'personal-stash'));
  return cost && cost - (hasStash ? (PERKS['personal-stash'].discount ?? 0) : 0);
}
