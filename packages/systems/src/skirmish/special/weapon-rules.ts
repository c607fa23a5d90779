import type { Stat } from './terms.ts';

export interface WeaponRule {
  readonly name: string;
  /** How its number is printed, if it has one. */
  readonly takes?: 'X' | '+X' | 'X″';
  /** For the card, with X for its number. */
  readonly meaning: string;
}

/** The hooks by which the core rules consult a trait. A trait with none is read by its id. */
export interface TraitRule extends WeaponRule {
  /** Bonus Dice for its carrier's Fists. */
  readonly forFists?: number;
  /** Bonus Dice for a friend that brawls with an enemy that its carrier touches. */
  readonly forFriends?: number;
  /** What 1 more Fatigue buys X of: Range before the roll, or Harm after the Damage. */
  readonly buys?: 'range' | 'harm';
  readonly neverInjures?: true;
  readonly leavesRadiation?: true;
  /** The inches that the attacker may move afterwards. */
  readonly thenMoves?: number;
}

export interface CriticalRule extends WeaponRule {
  /**
   * It throws X dice, and each that is above a stat of the target's does something. For `pull`, it is each that is at or
   * under a stat of the attacker's.
   */
  readonly throws?: { readonly stat: Stat; readonly each: 'damage' | 'harm' | 'fatigue' | 'push' | 'pull' };
}

const TRAIT_RECORDS = {
  aim: { name: 'Aim', takes: '+X', meaning: '+X to the dice, for 1 more Fatigue.' },
  area: { name: 'Area', takes: 'X″', meaning: 'One roll hits every model within X″ of a point.' },
  cqb: { name: 'CQB', meaning: 'It cannot attack beyond its Range.' },
  fast: { name: 'Fast', meaning: 'It may attack twice in a Turn.' },
  slow: { name: 'Slow', meaning: 'It attacks once a Round.' },
  'one-and-done': { name: 'One & Done', meaning: 'It attacks once a game.' },
  storm: { name: 'Storm', takes: '+X', meaning: '+X to the dice within half Range.' },
  unwieldy: { name: 'Unwieldy', takes: 'X', meaning: 'No Bonus Dice below Strength X.' },
  'wind-up': { name: 'Wind Up', meaning: '2 Bonus Dice for moving into contact, not 1.' },
  crackshot: {
    name: 'Crackshot',
    takes: 'X',
    meaning: 'Once the Damage is dealt, 1 more Fatigue buys X more Harm, which cannot injure.',
    buys: 'harm',
  },
  'big-swing': {
    name: 'Big Swing',
    takes: 'X″',
    meaning: '1 more Fatigue buys X″ more Range.',
    buys: 'range',
  },
  bladed: { name: 'Bladed', meaning: 'Its carrier’s Fists have 1 Bonus Die.', forFists: 1 },
  overwhelm: {
    name: 'Overwhelm',
    meaning: 'Friends have 1 more Bonus Die when they brawl with an enemy that its carrier touches.',
    forFriends: 1,
  },
  irradiate: {
    name: 'Irradiate',
    meaning: 'Its attack leaves a Radiation token behind.',
    leavesRadiation: true,
  },
  silenced: {
    name: 'Silenced',
    meaning: 'After attacking, the model may move 2″, to end more than 1″ from every enemy.',
    thenMoves: 2,
  },
  'non-lethal': { name: 'Non-Lethal', meaning: 'It deals Harm, and nothing worse.', neverInjures: true },
} as const satisfies Record<string, TraitRule>;

/** Tranquilize differs from Poison only in the Story Phase. */
const POISONING = {
  takes: 'X',
  meaning: 'Roll X: 1 Harm for each die above the target’s Endurance. Harm past 3 injures.',
  throws: { stat: 'E', each: 'harm' },
} as const;

const CRITICAL_RECORDS = {
  pierce: { name: 'Pierce', meaning: 'The target’s Endurance is 1 lower.' },
  maim: { name: 'Maim', meaning: '1 more Harm.' },
  ignite: {
    name: 'Ignite',
    takes: 'X',
    meaning: 'Roll X: 1 more Damage for each die above the target’s Agility.',
    throws: { stat: 'A', each: 'damage' },
  },
  poison: { name: 'Poison', ...POISONING },
  suppress: {
    name: 'Suppress',
    takes: 'X',
    meaning: 'Roll X: 1 Fatigue if any die is above the target’s Intelligence.',
    throws: { stat: 'I', each: 'fatigue' },
  },
  meltdown: {
    name: 'Meltdown',
    meaning: 'The target tests 2E, and takes an Injury with fewer Hits than it has Harm.',
  },
  pushback: {
    name: 'Pushback',
    takes: 'X',
    meaning: 'Roll X: each die above the target’s Strength drives it 1″ straight back.',
    throws: { stat: 'S', each: 'push' },
  },
  tranquilize: { name: 'Tranquilize', ...POISONING },
  seize: {
    name: 'Seize',
    meaning: 'The attacker may Back Off for no Fatigue, and drags the target with it.',
  },
  haul: {
    name: 'Haul',
    takes: 'X',
    meaning: 'Roll X: each die at or under the attacker’s Strength drags the target 1″ nearer.',
    throws: { stat: 'S', each: 'pull' },
  },
} as const satisfies Record<string, CriticalRule>;

/** Keyed by rule id. A number is the rule's X. */
type Carried<Records> = {
  readonly [Id in keyof Records]?: Records[Id] extends { takes: string } ? number : true;
};

export type Traits = Carried<typeof TRAIT_RECORDS>;
export type Trait = keyof Traits;
export const TRAITS: Readonly<Record<Trait, TraitRule>> = TRAIT_RECORDS;

export type CriticalEffects = Carried<typeof CRITICAL_RECORDS>;
export type CriticalEffect = keyof CriticalEffects;
export const CRITICALS: Readonly<Record<CriticalEffect, CriticalRule>> = CRITICAL_RECORDS;
