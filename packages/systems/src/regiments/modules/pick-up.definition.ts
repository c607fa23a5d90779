import { z } from 'zod';
import { entry, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const pickUp = defineRule({
  rule: 'pick-up',
  description: 'After any phase, a unit may take a token that it covers',
  params: { carryingSpeed: z.int().min(1).max(20).optional().describe('The most Speed that a carrier has') },
  rulebook: ({ carryingSpeed }) =>
    entry(
      'pick-up',
      'Picking up',
      inShort(
        'A unit that ends a phase on a token may take it, whoever’s it was. War Engines and Individuals never carry.',
      ),
      'A unit that is on a token at the end of any phase may take it, whoever it first belonged to, ' +
        'and may hold any number. War Engines and Individuals never carry, but a token that an enemy ' +
        'stands over cannot be taken.',
      ruling(
        'A unit is on a token when it covers any part of it, and so is an enemy that denies it. You are ' +
          'asked once; a token that you leave stays on offer for the end of any later phase, and you are ' +
          'asked again before the game can end. Vanguard is ' +
          'not a phase. A unit deployed onto a token can take it in its first turn only by Halting, at the ' +
          'end of the Move phase.',
      ),
      ruling(
        carryingSpeed ? `A carrier’s Speed is at most ${carryingSpeed}.` : 'Carrying does not slow a unit.',
      ),
    ),
});
