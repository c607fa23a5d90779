import { z } from 'zod';
import { entry, inShort, ruling } from '../../common/rule-paragraphs.ts';
import { sideSchema, spacingSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const searchTokens = defineRule({
  rule: 'search-tokens',
  description: 'The players take turns to place Search Tokens, which models can Rummage',
  params: {
    count: z.int().min(1).max(20).describe('How many there are'),
    first: sideSchema.describe('Who places the first'),
    apart: spacingSchema.default(0).describe('None may be within this of another'),
    fromSetupAreas: spacingSchema.default(0).describe('Or within this of a Setup Area'),
    fromObjectives: spacingSchema.default(0).describe('Or within this of an objective'),
  },
  rulebook({ count: tokens, first, apart, fromSetupAreas, fromObjectives }, { roles }) {
    const objectives = fromObjectives > 0 ? `, ${fromObjectives}″ of an objective` : '';
    return entry(
      'search-tokens',
      'Search Tokens',
      inShort(
        `The players place ${tokens} in turn. Later, a model beside one can Rummage it for Caps and Parts, or a Chem.`,
      ),
      `The players place ${tokens} in turn, the ${roles[first]} first. None may be within ${apart}″ of ` +
        `another${objectives} or ${fromSetupAreas}″ of a Setup Area.`,
      ...(fromObjectives > 0 ? [] : [ruling('Objectives do not restrict them.')]),
      ruling('If no legal spot is left, the spacing shrinks 1″ at a time until there is one.'),
    );
  },
});
