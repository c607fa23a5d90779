import { goal, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const annihilation = defineRule({
  rule: 'annihilation',
  description: 'A side with no model in play loses at once',
  params: {},
  rulebook: () =>
    goal(
      'annihilation',
      'Annihilation',
      'You win at once if your opponent has no model left to command.',
      ruling(
        'A unit that is still waiting at the edge does not count. If both sides fall together, it is a draw.',
      ),
    ),
});
