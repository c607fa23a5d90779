import type { SpecialRuleRecord } from './record.ts';

/** It is not among the records, since a unit never has it without naming another rule. */
export const AURA: SpecialRuleRecord = {
  name: 'Aura',
  effect: 'This unit, and each friend while it is within 6″, has the rule',
  rulings: [
    'A keyword limits which friends have it, and never the unit itself. ' +
      'Like Auras do not add up: the best counts. For a move, what counts is where the unit starts.',
  ],
};
