import type { ModelRule } from './hooks.ts';

export interface ChemRule extends ModelRule {
  /** In Caps. A Rare Chem cannot be bought, and has no cost. */
  readonly cost?: number;
  /** It is given to a model in its crew's Turn, and its hooks hold for this long. */
  readonly lasts?: 'turn' | 'game';
  /** It is an extra on an attack, which gains these Bonus Dice. The attacker may then recover Fatigue. */
  readonly boost?: { readonly dice: number; readonly recovers?: number };
  /** It is taken before a Test of one of these stats, which it raises. */
  readonly beforeTest?: { readonly stats: readonly ('S' | 'E')[]; readonly by: number };
}

/** A Common Chem with no hook has its own code, which is found by its id. */
const RECORDS = {
  'rad-x': { name: 'Rad-X', cost: 5, effect: 'A model ignores Radiation this Round' },
  psycho: { name: 'Psycho', cost: 6, effect: '2 Bonus Dice on an attack', boost: { dice: 2 } },
  'nuka-cola': { name: 'Nuka-Cola', cost: 8, effect: 'Control Area +3″ this Turn' },
  stimpak: { name: 'Stimpak', cost: 9, effect: 'The acting model loses 2 Harm' },
  mentats: { name: 'Mentats', cost: 10, effect: 'Pass a failed Confusion Test' },
  buffout: { name: 'Buffout', cost: 12, effect: '+2 Endurance against one attack' },
  jet: { name: 'Jet', cost: 15, effect: 'A model recovers 1 Fatigue at the start of your Turn' },

  'psycho-jet': {
    name: 'Psycho Jet',
    effect: '2 Bonus Dice on an attack, and the attacker recovers 1 Fatigue',
    boost: { dice: 2, recovers: 1 },
  },
  whiskey: {
    name: 'Whiskey',
    effect: 'One Test of Strength or Endurance is made with that stat 2 higher',
    beforeTest: { stats: ['S', 'E'], by: 2 },
  },
  'med-x': { name: 'Med-X', effect: 'A model has +1 Health until the game ends', lasts: 'game', health: 1 },
  'nuka-cola-dark': {
    name: 'Nuka-Cola Dark',
    effect: 'The acting model has +3″ Control Area and +1 Luck this Turn',
    lasts: 'turn',
    controlArea: 3,
    luck: 1,
  },
  'day-tripper': {
    name: 'Day Tripper',
    effect: 'The acting model has +2 Luck this Turn',
    lasts: 'turn',
    luck: 2,
  },
} satisfies Record<string, ChemRule>;

export type Chem = keyof typeof RECORDS;
/** Keyed by rule id. */
export const CHEMS: Readonly<Record<Chem, ChemRule>> = RECORDS;
export const CHEM_IDS = Object.keys(CHEMS) as Chem[];

/** The sum of a Rummage that finds a Rare Chem. */
export const RARE_FIND = 18;
/** A crew with this many doses of a Chem finds no more of it. */
export const MOST_DOSES = 3;
