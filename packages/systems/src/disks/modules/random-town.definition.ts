import { count } from '@sandtable/engine';
import { z } from 'zod';
import { entry, house, inShort } from '../../common/rule-paragraphs.ts';
import { pointSchema } from '../../files/fields.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { DEED_CARDS, DOCTORS_OFFICE } from '../deeds.ts';

const plots = z.array(pointSchema).max(DEED_CARDS.length).default([]);

export const randomTown = defineRule({
  rule: 'random-town',
  description: 'A Deed is drawn by lot for each plot',
  params: {
    buildings: plots.describe('The centre of each Building'),
    terrains: plots.describe('The centre of each Terrain'),
    byCover: z
      .boolean()
      .default(false)
      .describe('Whether the Terrains are laid from the least cover to the most'),
  },
  rulebook({ buildings, terrains, byCover }) {
    const drawn = [
      buildings.length > 0 && count(buildings.length, 'Building'),
      terrains.length > 0 && count(terrains.length, 'Terrain'),
    ]
      .filter(Boolean)
      .join(' and ');
    const town = entry(
      'random-town',
      'The Deeds',
      inShort(`The named places on the table are Deeds: ${drawn}, drawn at random for each game.`),
      `${drawn} are drawn at random${byCover ? ', and laid in order of their cover' : ''}. The map shows one such draw.`,
      house('The ten Deeds are our own, and so is any distance that the scenario does not give.'),
    );
    if (buildings.length === 0) return [town];
    return [
      town,
      entry(
        'favoured-deed',
        'A favoured Deed',
        inShort('The defending outfit’s units have 1 more Influence in the Deed that favours it.'),
        'If a Deed favours the defending outfit, it is among those drawn.',
        house('It stands as a Building, and that outfit’s units have 1 more Influence in it.'),
      ),
      entry(DOCTORS_OFFICE, 'The Doctor’s Office', house('A unit in it may boot to heal 2.')),
    ];
  },
});
