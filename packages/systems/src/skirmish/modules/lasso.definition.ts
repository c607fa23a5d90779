import { entry, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { distanceSchema, needsObjective } from './fields.ts';

export const lasso = defineRule({
  rule: 'lasso',
  description: 'A Ploy that moves a herd toward a Setup Area',
  params: { distance: distanceSchema.describe('How far the herd may go') },
  problems: ({ rule }, scenario) => needsObjective('herd', rule, scenario),
  rulebook: ({ distance }) =>
    entry(
      'lasso',
      'Lasso',
      `A Ploy for either crew, at the start of its Turn: move a herd up to ${distance}″ toward a Setup Area.`,
      ruling(
        'Any herd may go, within 45° of straight toward a Setup Area that its centre is not already in. It may ' +
          'cross anything, but must end on the table and clear of tall terrain.',
      ),
    ),
});
