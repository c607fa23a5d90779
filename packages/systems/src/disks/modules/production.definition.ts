import { z } from 'zod';
import { entry, house } from '../../common/rule-paragraphs.ts';
import { amountSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const production = defineRule({
  rule: 'production',
  description: 'What each side has to recruit with, each turn',
  params: {
    home: amountSchema.describe('From a side’s own Home'),
    building: amountSchema.default(0).describe('From each Building that the attacker controls'),
    terrain: amountSchema.default(0).describe('From each Terrain that the attacker controls'),
    bonuses: z.boolean().default(false).describe('Whether units in play add their own'),
  },
  rulebook({ home, building, terrain, bonuses }) {
    if (!bonuses && building + terrain === 0) {
      return entry(
        'production',
        'Production',
        `You produce exactly ${home} a turn, so a dearer unit must start on the table.`,
      );
    }
    const plus = bonuses ? ', and units in play add their bonuses' : '';
    return entry(
      'production',
      'Production',
      `A Home produces ${home}, unless the enemy controls it${plus}. The defence gains nothing from its other Deeds.`,
      house(`You also gain ${building} for each Building and ${terrain} for each Terrain that you control.`),
    );
  },
});
