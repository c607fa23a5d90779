import { count } from '@sandtable/engine';
import { goal, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { distanceSchema, needsObjective, pointsSchema } from './fields.ts';

export const herdScore = defineRule({
  rule: 'herd-score',
  description: 'Each Round, the side with more Health near a herd scores it',
  params: {
    range: distanceSchema.describe('Models within this of the herd count'),
    points: pointsSchema.describe('What each herd is worth'),
  },
  problems: ({ rule }, scenario) => needsObjective('herd', rule, scenario),
  rulebook: ({ points, range }) =>
    goal(
      'herd-score',
      'Claiming herds',
      `When a Round ends, each herd is worth ${count(points, 'point')} to the crew with more total Health within ${range}″ of it.`,
      ruling(
        'Health is the printed stat, whatever the Injuries. A tie scores nothing, and one model may count for two herds.',
      ),
    ),
});
