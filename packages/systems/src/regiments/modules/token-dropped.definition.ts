import { entry, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const tokenDropped = defineRule({
  rule: 'token-dropped',
  description: 'A unit that is routed by shooting leaves its tokens where it stood',
  params: {},
  rulebook: () =>
    entry(
      'token-dropped',
      'Routed by shooting',
      'The unit’s tokens are left anywhere within its footprint.',
      ruling('Its owner says where.'),
    ),
});
