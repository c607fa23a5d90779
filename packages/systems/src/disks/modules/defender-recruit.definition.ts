import { entry, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const defenderRecruit = defineRule({
  rule: 'defender-recruit',
  description:
    'The defence buys its dearest units, and jokers place them. It needs production and defender-script',
  params: {},
  after: ['production', 'defender-script'],
  rulebook: () =>
    entry(
      'defender-recruit',
      'The defender’s recruits',
      inShort(
        'Jokers send each of the defence’s recruits to a Building that you do not control, or else to its Home.',
      ),
      'For each recruit, a joker is thrown for each Building that you do not control, nearest ' +
        'first. On a dead one it goes there, and with none it goes to its Home. It pins an attacker inside if ' +
        'it can, and otherwise stands where it has a shot.',
      ruling(
        'The defence buys the dearest unit that it can afford, at random among equals, until it can afford ' +
          'none. “Nearest” is to your Home, which counts as a Building while the defence holds it. A recruit ' +
          'that is sent to a full Home stands touching it, or as near as there is room. With no production ' +
          'at all, its dearest unit comes for nothing, but only if its Home has room.',
      ),
    ),
});
