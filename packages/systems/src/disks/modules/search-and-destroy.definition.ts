import { z } from 'zod';
import { goal, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const searchAndDestroy = defineRule({
  rule: 'search-and-destroy',
  description: 'Attackers in Deeds place markers, which hurt Raven every turn. It needs raven',
  params: { most: z.int().min(1).max(20).describe('The most markers on one Deed') },
  after: ['raven'],
  rulebook: ({ most }) =>
    goal(
      'search-and-destroy',
      'Search and destroy',
      inShort(
        'Your units search the Deeds that they are in, except your Home, for markers. Each deals Raven 1 damage every turn.',
      ),
      'This takes the place of Control. For each Deed that your units are in, other than your Home, ' +
        `throw as many jokers as their Influence. Each dead one adds a marker, up to ${most} on a ` +
        'Deed.',
      ruling(
        'Markers stay, and every turn Raven takes as much damage as there are markers on the table. Pinned units search too.',
      ),
    ),
});
