import { goal, house, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const control = defineRule({
  rule: 'control',
  description: 'Deeds pass to the side with more Influence in them. It needs random-town',
  params: {},
  after: ['random-town'],
  rulebook: () =>
    goal(
      'control',
      'Control',
      house(
        'A Deed passes to the side whose unpinned units in it have more Influence, and stays theirs until it is taken.',
      ),
      ruling('The defence begins in control of everything but your Home.'),
    ),
});
