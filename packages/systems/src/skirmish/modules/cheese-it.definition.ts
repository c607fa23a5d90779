import { entry } from '../../common/rule-paragraphs.ts';
import { sideSchema } from '../../files/fields.ts';
import { problemIf } from '../../files/problems.ts';
import { defineRule } from '../../files/rule-definition.ts';
import { distanceSchema, type ScenarioOutline } from './fields.ts';

export const cheeseIt = defineRule({
  rule: 'cheese-it',
  description: 'A Ploy to shift models within their Setup Area. It comes after that side’s deploy',
  params: {
    side: sideSchema.describe('Who may use it'),
    distance: distanceSchema.describe('How far each model may move'),
  },
  problems({ side }, { rules }: ScenarioOutline, index) {
    const hasDeployed = rules.slice(0, index).some((each) => each.rule === 'deploy' && each.side === side);
    return problemIf(!hasDeployed, [], 'cheese-it must come after that side’s deploy');
  },
  rulebook: ({ side, distance }, { roles }) =>
    entry(
      'cheese-it',
      'Cheese It!',
      `A Ploy for the ${roles[side]}, before the first Turn: each model moves up to ${distance}″, staying wholly within its Setup Area.`,
    ),
});
