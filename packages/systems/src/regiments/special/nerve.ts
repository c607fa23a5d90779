import type { Records, SpecialRuleRecord } from './record.ts';

function inspiring(name: string, reach: number): SpecialRuleRecord {
  return {
    name,
    inspiresWithin: reach,
    affects: 'friends',
    effect: `A rout of this unit, or of a friend within ${reach}″, is rolled again, once`,
    onNerve: (trial) => trial.isFriendWithin(reach) && { inspires: true },
  };
}

export const NERVE_RULES = {
  fearless: { name: 'Fearless', effect: 'Never wavers', modes: ['melee', 'shooting'] },
  inspiring: inspiring('Inspiring', 6),
  'very-inspiring': inspiring('Very Inspiring', 9),
  mindthirst: {
    name: 'Mindthirst',
    effect: 'Its rout is rolled again, once, within 12″ of an enemy that is Inspiring or Very Inspiring',
    onNerve: (trial) =>
      trial.bearer.id === trial.tester.id &&
      trial.enemyHasWithin(12, 'inspiring', 'very-inspiring') && { inspires: true },
  },
  rallying: {
    name: 'Rallying',
    effect: 'Other friends within 6″ add n to both Nerve values, and 2 at most in all',
    n: 'number',
    affects: 'other friends',
    onNerve: (trial, n) =>
      trial.bearer.id !== trial.tester.id && trial.isFriendWithin(6) && { rally: Number(n) },
  },
  brutal: {
    name: 'Brutal',
    effect: '+n to its enemy’s Nerve total in melee. Only the highest in a combat counts',
    tip: 'An enemy that this unit has struck adds 1, or the number on its card, to its Nerve total.',
    n: 'amount',
    isUsuallyOne: true,
    modes: ['melee'],
    affects: 'enemies',
    onNerve: ({ isVictor }, n) => isVictor && { fear: n },
  },
  dread: {
    name: 'Dread',
    effect:
      'Enemies within 6″ take 1 from both Nerve values. A test uses only one of Dread, Brutal and Shattering',
    rulings: [
      'The table adds 1 to the total, which comes to the same, and uses whichever of the three is highest.',
    ],
    affects: 'enemies',
    onNerve: (trial) => trial.isEnemyWithin(6) && { fear: 1 },
  },
  'iron-resolve': {
    name: 'Iron Resolve',
    effect: 'Heals 1 when a Nerve test leaves it steady',
    rulings: ['A unit that is still wavering from an earlier test is not steady.'],
    afterHolding: (acts, unit) => acts.heal(unit, 1),
  },
} satisfies Records;
