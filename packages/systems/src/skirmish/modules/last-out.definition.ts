import { goal } from '../../common/rule-paragraphs.ts';
import { sideSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const lastOut = defineRule({
  rule: 'last-out',
  description: 'The game ends when a side has nobody on the table',
  params: { side: sideSchema.describe('Whose models') },
  rulebook: ({ side }, { roles }) =>
    goal('victory', 'Winning', `It ends at once when no ${roles[side]} is on the table.`),
});
