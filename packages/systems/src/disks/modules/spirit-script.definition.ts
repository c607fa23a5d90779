import { entry, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const spiritScript = defineRule({
  rule: 'spirit-script',
  description: 'Spirits hunt the closest attacker that is not pinned',
  params: {},
  rulebook: () =>
    entry(
      'spirit-script',
      'The spirits’ script',
      inShort(
        'The table plays each spirit by a fixed script: it goes for the closest attacker that is not pinned.',
      ),
      'A spirit follows the first line that applies, and the log says which. 1: use an ability, unless ' +
        'that is pointless. 2: unless it is in a brawl, move to pin the closest unpinned attacker, and ' +
        'shoot if it can, with the penalty for moving.',
      ruling('Line 1 applies even in a brawl. With no attacker left unpinned, it waits.'),
      house('3: if it can get no nearer, it shoots from where it stands, or waits.'),
    ),
});
