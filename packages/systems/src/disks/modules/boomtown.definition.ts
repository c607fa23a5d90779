import { z } from 'zod';
import { goal, house, ruling } from '../../common/rule-paragraphs.ts';
import { amountSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const boomtown = defineRule({
  rule: 'boomtown',
  description: 'The attacker wins by controlling enough of the town. It needs control',
  params: {
    points: z
      .strictObject({
        home: amountSchema.describe('For a Home'),
        building: amountSchema.describe('For a Building'),
        terrain: amountSchema.describe('For a Terrain'),
      })
      .refine(
        ({ home, building, terrain }) => home + building + terrain > 0,
        'something must be worth a point',
      )
      .describe('The Victory Points of each kind of Deed'),
    share: z.int().min(1).max(100).describe('The percentage of them that wins'),
  },
  after: ['control'],
  rulebook: ({ share, points }) =>
    goal(
      'boomtown',
      'Winning the town',
      ruling(`You win as soon as you hold at least ${share}% of the Victory Points.`),
      house(`A Home is worth ${points.home}, a Building ${points.building} and a Terrain ${points.terrain}.`),
    ),
});
