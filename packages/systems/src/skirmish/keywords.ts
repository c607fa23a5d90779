import type { CriticalEffect, CriticalEffects, Traits } from './crew.ts';

type Wording = (x: number | true | 'X') => [label: string, meaning: string];

const WORDINGS: Readonly<Record<keyof Traits | CriticalEffect, Wording>> = {
  aim: (x) => [`Aim +${x}`, `+${x} to the dice, for 1 more Fatigue.`],
  area: (x) => [`Area ${x}″`, `One roll hits every model within ${x}″ of a point.`],
  cqb: () => ['CQB', 'It cannot attack beyond its Range.'],
  fast: () => ['Fast', 'It may attack twice in a Turn.'],
  slow: () => ['Slow', 'It attacks once a Round.'],
  'one-and-done': () => ['One & Done', 'It attacks once a game.'],
  storm: (x) => [`Storm +${x}`, `+${x} to the dice within half Range.`],
  unwieldy: (x) => [`Unwieldy ${x}`, `No Bonus Dice below Strength ${x}.`],
  'wind-up': () => ['Wind Up', '2 Bonus Dice for moving into contact, not 1.'],
  pierce: () => ['Pierce', 'The target’s Endurance is 1 lower.'],
  maim: () => ['Maim', '1 more Harm.'],
  ignite: (x) => [`Ignite ${x}`, `Roll ${x}: 1 more Damage for each die above the target’s Agility.`],
  poison: (x) => [
    `Poison ${x}`,
    `Roll ${x}: 1 Harm for each die above the target’s Endurance. Harm past 3 injures.`,
  ],
  suppress: (x) => [`Suppress ${x}`, `Roll ${x}: 1 Fatigue if any die is above the target’s Intelligence.`],
  meltdown: () => ['Meltdown', 'The target tests 2E, and takes an Injury with fewer Hits than it has Harm.'],
};

export interface Keyword<R = string> {
  readonly rule: R;
  readonly label: string;
  readonly meaning: string;
}

/** Traits or Critical Effects as a card prints them. */
export function keywords<T extends Traits | CriticalEffects>(of: T): Keyword<keyof T & string>[] {
  return Object.entries(of).map(([key, x]) => {
    const rule = key as keyof T & keyof typeof WORDINGS;
    const [label, meaning] = WORDINGS[rule](x);
    return { rule, label, meaning };
  });
}

/** One of them in general, with X for its number. */
export function describeKeyword(rule: keyof typeof WORDINGS): { title: string; description: string } {
  const [title, description] = WORDINGS[rule]('X');
  return { title, description };
}
