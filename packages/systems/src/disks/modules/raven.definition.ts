import { z } from 'zod';
import { entry, goal, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { amountSchema, pointSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const raven = defineRule({
  rule: 'raven',
  description: 'The attacker wins by destroying Raven. It needs raven-chart after it',
  params: {
    at: pointSchema.describe('Where he stands'),
    extraTurnAbove: amountSchema
      .optional()
      .describe('Above this strength, there is one more turn than `turns`'),
    jokerDamage: z
      .int()
      .min(1)
      .max(9)
      .optional()
      .describe('The damage of each dead joker that he or his spirits throw, if not 1'),
  },
  problems: ({ extraTurnAbove }, { turns }: { turns?: number }) =>
    problemIf(
      turns === undefined && extraTurnAbove !== undefined,
      ['extraTurnAbove'],
      'there is no limit to add a turn to. Give the scenario “turns”, or leave this out',
    ),
  rulebook({ jokerDamage = 1 }) {
    const deadly = `In a brawl or a Jolt, each dead joker that he or a spirit throws is ${jokerDamage} damage, not 1.`;
    return [
      entry(
        'raven',
        'Raven',
        inShort(
          'Raven never moves, blocks sight, and cannot be pinned or brawled. Each turn, his card picks what he does.',
        ),
        'His Vitality is your strength. He always has a card, and wins every tie. He blocks sight, and cannot be pinned, brawled or moved through.',
        ruling('He never moves.'),
        ...(jokerDamage > 1 ? [house(deadly)] : []),
      ),
      goal('raven-destroyed', 'Winning', 'You win when Raven is destroyed.'),
      goal(
        'silver-only',
        'Silver only',
        'Of all your weapons, only silver bullets hurt Raven: 2 damage for each that hits.',
      ),
    ];
  },
});
