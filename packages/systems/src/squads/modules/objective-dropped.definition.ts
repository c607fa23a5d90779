import { entry } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

export const objectiveDropped = defineRule({
  rule: 'objective-dropped',
  description: 'A destroyed unit leaves its objectives where its last model stood',
  params: {},
  rulebook: () =>
    entry(
      'objective-dropped',
      'Dropping',
      'A destroyed unit leaves its objectives where its last model fell, and any unit may take them.',
    ),
});
