import { z } from 'zod';
import { goal, inShort, ruling } from '../../common/rule-paragraphs.ts';
import type { WithRules } from '../../common/scenario-rules.ts';
import { amountSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';

/** The depth of a regiment of infantry, rounded up, in inches. */
const LEAST_WITHIN = 4;

const worthSchema = z.strictObject({
  across: amountSchema.describe('If its carrier is across the line'),
  short: amountSchema.describe('If it is not'),
});

type Rules = WithRules<{ rule: string; count?: number }>;

function hasPushTokens({ rules }: Rules): boolean {
  return rules.some(({ rule, count = 0 }) => rule === 'token-drop' && count > 0);
}

export const battlePoints = defineRule({
  rule: 'battle-points',
  description: 'Scores the game',
  params: {
    within: z
      .number()
      .positive()
      .max(96)
      .describe('A carrier wholly within this of the enemy’s long edge is across the line'),
    push: worthSchema.describe('What a Push token scores'),
    golden: worthSchema.describe('What the Golden Token scores'),
    bonus: amountSchema.describe('What the winner adds'),
    attrition: z.int().min(1).max(10_000).describe('Each side then adds 1 for routing this many points'),
  },
  problems({ within, push, golden }, scenario: Rules) {
    const worths = hasPushTokens(scenario) ? [push, golden] : [golden];
    return [
      ...problemIf(
        within < LEAST_WITHIN,
        ['within'],
        `a regiment needs ${LEAST_WITHIN}″ to be wholly across the line`,
      ),
      ...problemIf(
        worths.every(({ across, short }) => across + short === 0),
        [],
        'a token must be worth a point',
      ),
    ];
  },
  rulebook({ within, push, golden, bonus, attrition }, scenario) {
    const worth = hasPushTokens(scenario)
      ? `${push.across} for each Push token and ${golden.across} for the Golden Token. Any other scores ${push.short} and ${golden.short}`
      : `${golden.across} for the Golden Token. Any other scores ${golden.short}`;
    return goal(
      'battle-points',
      'Battle Points',
      inShort(
        `Tokens win the game. They score most if their carrier ends it wholly within ${within}″ of the enemy’s long edge.`,
      ),
      `After the last turn, a carrier wholly within ${within}″ of the enemy’s long edge scores ` +
        `${worth}. The higher total wins, and adds ${bonus}. Then each side adds 1 for every full ` +
        `${attrition} points of enemy units routed.`,
      ruling(
        'Attrition never changes the winner. A tie on tokens is a draw, and nobody has the bonus. If a ' +
          'player concedes, the other wins and has it, and the rest is scored as it stands.',
      ),
    );
  },
});
