import { entry, ruling } from '../../common/rule-paragraphs.ts';
import { amountSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const jokerDeploy = defineRule({
  rule: 'joker-deploy',
  description:
    'A garrison starts in the two Buildings nearest the attacker’s Home. It needs random-town and defender-script',
  params: {
    points: amountSchema.describe('What the garrison costs, or as near below that as its gang can make'),
  },
  after: ['random-town', 'defender-script'],
  rulebook: ({ points }) =>
    entry(
      'joker-deploy',
      'The garrison',
      `${points} points of defenders start in the two Buildings that face your Home. In random order, a joker sends each to one or the other.`,
      ruling(
        'They cost exactly that, or the most below it that their gang can make, with as many rifles as ' +
          'there can be. Once one Building holds half of them, rounded up, the rest take the other, and ' +
          'when both are full they stand touching one. Each stands where it has a shot at the way out ' +
          'of your Home, and beyond a first-turn pin if it can.',
      ),
    ),
});
