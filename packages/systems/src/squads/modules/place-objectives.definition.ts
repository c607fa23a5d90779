import { count } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { z } from 'zod';
import { entry, ruling } from '../../common/rule-paragraphs.ts';
import { spacingSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';

/** The least that the objectives need to be placed in, in inches. */
const LEAST_MIDDLE = 12;

export const placeObjectives = defineRule({
  rule: 'place-objectives',
  description: 'The players take turns to place the objectives, before they deploy',
  params: {
    count: z.int().min(1).max(12).describe('How many there are'),
    fromEdges: spacingSchema.describe('Each keeps at least this far from every edge'),
    apart: spacingSchema.describe('And this far from the others'),
  },
  problems: ({ fromEdges }, { width, depth }) =>
    problemIf(
      inches(2 * fromEdges + LEAST_MIDDLE) > Math.min(width, depth),
      ['fromEdges'],
      `must leave ${LEAST_MIDDLE}″ for the objectives`,
    ),
  rulebook: ({ count: objectives, fromEdges, apart }) =>
    entry(
      'place-objectives',
      'Placing the objectives',
      `Before anyone deploys, the players take turns to put down ${count(objectives, 'objective')}, ` +
        `the first player first. Each keeps at least ${fromEdges}″ from every edge and ` +
        `${apart}″ from the others.`,
      ruling(
        'If that leaves no room for one, the space between objectives shrinks 1″ at a time until there ' +
          'is. If terrain leaves none even then, the game has fewer.',
      ),
    ),
});
