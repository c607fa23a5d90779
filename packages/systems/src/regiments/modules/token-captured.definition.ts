import { entry, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const tokenCaptured = defineRule({
  rule: 'token-captured',
  description: 'The units that rout a carrier in melee take its tokens',
  params: {},
  rulebook: () =>
    entry(
      'token-captured',
      'Routed in melee',
      'The victor shares the routed unit’s tokens among the units in that combat that can carry.',
      ruling('If none can, the victor places them within its footprint.'),
    ),
});
