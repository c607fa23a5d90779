import { z } from 'zod';
import { entry, house, inShort } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { distanceSchema, needsObjective } from './fields.ts';

export const carry = defineRule({
  rule: 'carry',
  description: 'A model may take supplies with it as it moves',
  params: {
    reach: distanceSchema.describe('How near to them it must start'),
    slows: z.number().min(0).max(7).describe('How much less it moves'),
  },
  problems: ({ rule }, scenario) => needsObjective('supplies', rule, scenario),
  rulebook: ({ reach, slows }) =>
    entry(
      'carry',
      'Move the Supplies',
      inShort(
        `A model that starts Get Moving within ${reach}″ of supplies may carry one token, and moves ${slows}″ less.`,
      ),
      `An acting model of either crew that starts Get Moving within ${reach}″ of supplies may ` +
        `carry one token, and moves ${slows}″ less. Afterwards the token touches the point of its ` +
        'base that is nearest to where the token lay. Nothing stays attached, and models under Movement ' +
        'Orders do not carry.',
      house(
        'If that point is against tall terrain or the table’s edge, the token goes as little further round the base as it must.',
      ),
    ),
});
