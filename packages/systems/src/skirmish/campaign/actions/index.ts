// The choice of a Story Action.
import { count } from '@sandtable/engine';
import { best } from '../../../common/best.ts';
import type { Phase } from '../../files/story-file.ts';
import type { StoryCrew } from '../crew.ts';
import { isOpen, moveOn, type Option, type Question } from '../question.ts';
import { actionQuestion, actionsLeft, whyAllIdle } from './action.ts';
import { barterOptions } from './barter.ts';
import { modifyOptions } from './modify.ts';
import { recruitOptions } from './recruit.ts';
import { recuperateOption } from './recuperate.ts';
import { placesToScout, scoutOptions } from './scout.ts';
import { trainOptions } from './train.ts';

/** A Story Action that has a step of its own. */
interface Action {
  readonly label: string;
  readonly detail: string;
  options(crew: StoryCrew, phase: Phase): Option[];
  /** The options that say whether it is available, where those are not its own `options`. */
  needs?(crew: StoryCrew, phase: Phase): Option[];
  /** Why it has no option at any price. One model's reason would not speak for the others. */
  whyNone(phase: Phase, cheapest: Option | undefined): string;
}

export const ACTIONS = {
  recruit: {
    label: 'Recruit',
    detail: 'Hire any number of models, each at its Rating in Caps',
    options: recruitOptions,
    whyNone: (_phase, cheapest) => cheapest?.unavailable ?? 'There is nobody to hire',
  },
  barter: {
    label: 'Barter',
    detail: 'A die for each Control in one Location. Gain the highest in Caps, for each die that shows it',
    options: barterOptions,
    whyNone: () => 'The crew has no Control',
  },
  scout: {
    label: 'Scout',
    detail: 'A model tests Perception, for Scouting Points in one Location',
    options: placesToScout,
    needs: scoutOptions,
    whyNone: () => 'Every model is Absent',
  },
  train: {
    label: 'Train',
    detail: 'Buy one Upgrade each for any models that played',
    options: trainOptions,
    whyNone: (phase) => whyAllIdle(phase) ?? 'No model that played can take another Upgrade now',
  },
  modify: {
    label: 'Modify',
    detail: 'Buy one modification each for any weapons that played',
    options: modifyOptions,
    whyNone: (phase) => whyAllIdle(phase) ?? 'No weapon that played can take another modification now',
  },
} as const satisfies Record<string, Action>;

export type ActionId = keyof typeof ACTIONS;

/** It shows the cost and odds of its cheapest open option or, if none is open, of the cheapest that the crew cannot afford. */
function menuOption(crew: StoryCrew, phase: Phase, id: ActionId): Option {
  const { label, detail, options, needs = options, whyNone }: Action = ACTIONS[id];
  const nearest = best(
    needs(crew, phase),
    isOpen,
    ({ isDear }) => !!isDear,
    ({ price = 0 }) => -price,
  );
  const isWithinReach = nearest && (isOpen(nearest) || nearest.isDear);
  return {
    id,
    label,
    detail,
    isQuick: true,
    cost: nearest?.cost && `From ${nearest.cost}`,
    odds: nearest?.odds,
    unavailable: isWithinReach ? nearest.unavailable : whyNone(phase, nearest),
    take() {
      phase.isPaid = false;
      phase.step = id;
    },
  };
}

export function askAction(crew: StoryCrew, phase: Phase): Question | undefined {
  const left = actionsLeft(crew, phase);
  if (left === 0) return undefined;
  const extra = crew.story.storyActions;
  const menu = (...ids: ActionId[]): Option[] => ids.map((id) => menuOption(crew, phase, id));
  return {
    title: 'Story Actions',
    prompt: `${count(left, 'Story Action')} left. They may repeat.`,
    options: [
      ...menu('recruit'),
      recuperateOption(crew, phase),
      ...menu('barter', 'scout', 'train', 'modify'),
      moveOn(phase, 'tier', {
        id: 'finish',
        label: 'Take no more',
        detail: extra > 0 ? `The crew keeps ${count(extra, 'extra Story Action')}` : undefined,
      }),
    ],
  };
}

export function askWithin(id: ActionId): (crew: StoryCrew, phase: Phase) => Question | undefined {
  const { label, detail, options } = ACTIONS[id];
  return (crew, phase) => actionQuestion(phase, label, `${detail}.`, options(crew, phase));
}
