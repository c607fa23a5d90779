import { goal } from '../../common/rule-paragraphs.ts';
import { sideSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const bounty = defineRule({
  rule: 'bounty',
  description: 'A side scores the Health of each enemy that is Incapacitated',
  params: { side: sideSchema.describe('Who scores') },
  rulebook: ({ side }, { roles }) =>
    goal(
      'bounty',
      'Counting the fallen',
      `The ${roles[side]} scores the printed Health of each enemy that is Incapacitated. Those that flee or get out give nothing.`,
    ),
});
