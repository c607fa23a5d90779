import { count, type Seat } from '@sandtable/engine';
import { z } from 'zod';
import { goal, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { hasRule } from '../../common/scenario-rules.ts';
import { sideSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { needsObjective, pointsSchema } from './fields.ts';

function oneOf(seat: Seat): string {
  return seat === 0 ? 'An Attacker' : 'A Defender';
}

export const getOut = defineRule({
  rule: 'get-out',
  description: 'A side’s models may leave by a short edge, and score the supplies that they take',
  params: {
    side: sideSchema.describe('Who may leave'),
    points: pointsSchema.describe('For each supplies token that is taken out'),
    needsSupplies: z.boolean().default(true).describe('Whether a model must have one to leave'),
  },
  problems: ({ rule, needsSupplies }, scenario) => [
    ...(needsSupplies ? needsObjective('supplies', rule, scenario) : []),
    ...problemIf(
      needsSupplies && !hasRule(scenario, 'carry'),
      [],
      'get-out needs carry, to bring the supplies to an edge',
    ),
    ...problemIf(scenario.width === scenario.depth, [], 'a square table has no short edges to get out by'),
  ],
  rulebook: ({ side, points, needsSupplies }) =>
    goal(
      'get-out',
      'Get Out of Here!',
      inShort(
        `${oneOf(side)} that reaches a short edge with supplies may leave the table with them, for ${count(points, 'point')}.`,
      ),
      `${oneOf(side)} whose move ends touching a short edge may leave the table with one ` +
        `supplies token that touches its base, for ${count(points, 'point')}. It is not ` +
        'Incapacitated, and has not fled.',
      ruling(
        needsSupplies
          ? 'Without a token it may not leave.'
          : 'It may also leave without a token, for nothing.',
      ),
    ),
});
