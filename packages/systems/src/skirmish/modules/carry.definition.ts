import type { RuleEntry } from '@sandtable/engine';
import { z } from 'zod';
import { strayKeys } from '../../blocks/files/checks.ts';
import { defineBlock } from '../../blocks/files/define-block.ts';
import { markerNoun } from '../../blocks/files/phrases.ts';
import { carryFields, carryingProblems, carryingText } from '../../blocks/rules/carry.definition.ts';
import { withArticle } from '../../blocks/terms.ts';
import { entry, house, inShort } from '../../common/rule-paragraphs.ts';
import { VOCABULARY } from '../blocks/vocabulary.ts';
import { distanceSchema, needsObjective } from './fields.ts';

const dragging = {
  reach: distanceSchema.describe('How near to them it must start'),
  slows: z.number().min(0).max(7).describe('How much less it moves'),
};

function supplyRules({ reach, slows }: { reach: number; slows: number }): RuleEntry {
  return entry(
    'carry',
    'Move the Supplies',
    inShort(
      `A model that starts Get Moving within ${reach}″ of supplies may carry one token, and moves ${slows}″ less.`,
    ),
    `An acting model of either crew that starts Get Moving within ${reach}″ of supplies may ` +
      `carry one token, and moves ${slows}″ less. Afterwards the token touches the point of its ` +
      'base that is nearest to where the token lay. Nothing stays attached, and models under Movement ' +
      'Orders do not carry.',
    FURTHER_ROUND,
  );
}

const FURTHER_ROUND = house(
  'If that point is against tall terrain or the table’s edge, the token goes as little further round the base as it must.',
);

const block = defineBlock({
  rule: 'carry',
  title: 'Carrying',
  description: 'A model may take supplies with it as it moves, or markers if any are named',
  params: (words) => ({
    ...dragging,
    ...carryFields(words),
    attached: z.boolean().optional().describe('A marker stays with its carrier until that leaves the table'),
  }),
  problems: (params, context, index) => [
    ...strayKeys(params, ['id'], 'here, since a scenario has one carry rule'),
    ...(params.markers
      ? carryingProblems(params, context, index)
      : [
          ...needsObjective('supplies', 'carry', context.scenario),
          ...strayKeys(
            params,
            ['which', 'side', 'kind', 'except', 'most', 'scores', 'attached'],
            'without markers',
          ),
        ]),
  ],
  text: (params, context) => [
    `An acting model that starts Get Moving within ${params.reach}″ of ${withArticle(markerNoun(context, params))} ` +
      `may carry it${params.slows > 0 ? `, and moves ${params.slows}″ less` : ''}.`,
    'Afterwards the marker touches the point of its base that is nearest to where the marker lay.',
    params.attached
      ? 'It stays with that model through every later move, and is dropped if the model falls or flees.'
      : 'Nothing stays attached, and models under Movement Orders do not carry.',
    FURTHER_ROUND,
    ...carryingText(params, context),
  ],
})(VOCABULARY);

export const carry: typeof block = {
  ...block,
  rulebook: (params, scenario) => (params.markers ? block.rulebook(params, scenario) : supplyRules(params)),
};
