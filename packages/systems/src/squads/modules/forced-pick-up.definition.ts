import { z } from 'zod';
import { entry, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { hasRule, type WithRules } from '../../common/scenario-rules.ts';
import { spacingSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const forcedPickUp = defineRule({
  rule: 'forced-pick-up',
  description:
    'A unit must take an objective that is in range as its activation starts or ends. It needs place-objectives and objective-dropped',
  params: {
    fromTurn: z.int().min(1).max(20).describe('The first turn on which it applies'),
    range: spacingSchema.describe('How near one of its models must be'),
  },
  problems: ({ fromTurn }, scenario: WithRules & { turns: number }) => [
    ...['place-objectives', 'objective-dropped'].flatMap((name) =>
      problemIf(!hasRule(scenario, name), [], `forced-pick-up needs ${name}`),
    ),
    ...problemIf(fromTurn > scenario.turns, ['fromTurn'], `the game ends after turn ${scenario.turns}`),
  ],
  rulebook: ({ fromTurn, range }) =>
    entry(
      'forced-pick-up',
      'Picking up',
      inShort(
        `From turn ${fromTurn}, a unit that starts or ends its activation within ${range}″ of an objective must take it, if it has room.`,
      ),
      `From turn ${fromTurn}, a unit has to take an objective that is within ${range}″ ` +
        'of one of its models as it activates, or as its activation ends. It takes one at most in an ' +
        'activation, and its owner says which. It has room for as many as its Threat, and they are drawn ' +
        'beside it.',
      ruling('An answer is not an activation. The two halves of a Split have one pick-up between them.'),
    ),
});
