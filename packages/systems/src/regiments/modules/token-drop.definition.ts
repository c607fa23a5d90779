import { baseOf, count, tableShape } from '@sandtable/engine';
import { whollyInside } from '@sandtable/geometry';
import { z } from 'zod';
import { entry, inShort } from '../../common/rule-paragraphs.ts';
import { pointSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const tokenDrop = defineRule({
  rule: 'token-drop',
  description:
    'Each side’s Push tokens are drops, like its units. A scenario needs this rule and all the others',
  params: {
    count: z.int().min(0).max(10).describe('How many Push tokens each side has'),
    golden: pointSchema.describe('Where the Golden Token is put'),
  },
  problems(_params, scenario) {
    const isOff = scenario.tokens.some((token) => !whollyInside(baseOf(token), tableShape(scenario)));
    return problemIf(isOff, ['golden'], 'the Golden Token is not on the table');
  },
  rulebook({ count: tokens }) {
    if (tokens === 0)
      return entry(
        'token-drop',
        'The token',
        'There is one, the Golden Token. It is placed after deployment, and before any Vanguard move.',
      );
    return entry(
      'token-drop',
      'The tokens',
      inShort('Put each of your Push tokens in your zone: on the ground, or on a unit that will carry it.'),
      `Each player has ${count(tokens, 'Push token')}, and each is a drop. It goes in their ` +
        'zone, on the ground or on a unit already there that can carry it. After deployment, and before ' +
        'any Vanguard move, the Golden Token is placed.',
    );
  },
});
