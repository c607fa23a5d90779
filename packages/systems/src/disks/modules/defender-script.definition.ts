import { entry, house, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const defenderScript = defineRule({
  rule: 'defender-script',
  description: 'The defenders follow the town’s six-line script',
  params: {},
  rulebook: () =>
    entry(
      'defender-script',
      'The defender’s script',
      inShort('The table plays each defender by a fixed script, and the log says which line of it applied.'),
      'A defender follows the first line that applies, and the log says which. 1: use an ability or a Deed, ' +
        'unless that is pointless. 2: pin an attacker in its Building, if one flip does it. 3: shoot the ' +
        'closest attacker that it can. 4: flip once, staying inside, to get closer or gain sight. 5: if ' +
        'outside, head for the nearest Building, shooting if it can. 6: do what is best.',
      ruling(
        'An ability is pointless only when there is nobody to use it on; it is used on whoever is nearest to ' +
          'death. Line 3 passes over an attacker that is out of range or in a brawl. Line 4 looks to the closest ' +
          'attacker, never gives up sight to get closer, and ignores a gain of 0.1″ or less.',
      ),
      house(
        'On line 6, the last defender in a Deed other than its Home stays to hold it. Any other steps toward ' +
          'a Building that you have taken, if one flip makes that the nearest, or out for a shot, or else ' +
          'waits.',
      ),
    ),
});
