import { count } from '@sandtable/engine';
import { averageOf, type Chances, gathered, successes } from '../../../common/chance.ts';
import type { Phase } from '../../files/story-file.ts';
import { D10 } from '../../test-dice.ts';
import { gain, type StoryCrew, tell } from '../crew.ts';
import { FACES, oddsOf, roll } from '../dice.ts';
import { describeAmount, type Option } from '../question.ts';
import { countAction } from './action.ts';

/** Far past any Tier's limit. An owner can type in any amount of Control. */
const MOST_DICE = 50;

function capsChances(dice: number): Chances<number> {
  const chances = FACES.flatMap((highest) => {
    // Given that no die is above `highest`, each shows it with a chance of 1 in `highest`.
    const noneAbove = (highest / D10) ** dice;
    return successes(dice, 1 / highest)
      .filter(([shown, chance]) => shown > 0 && chance > 0)
      .map(([shown, chance]) => [highest * shown, chance * noneAbove] as const);
  });
  return gathered(chances).toSorted(([a], [b]) => a - b);
}

export function barterOptions(crew: StoryCrew, phase: Phase): Option[] {
  const held = crew.story.control.filter(({ points }) => points > 0).toSorted((a, b) => b.points - a.points);
  return held.map(({ location, points }) => {
    const howMany = Math.min(MOST_DICE, points);
    const chances = capsChances(howMany);
    return {
      id: `barter:${location}`,
      label: location,
      location,
      detail: `${count(howMany, 'die', 'dice')}: ${averageOf(chances).toFixed(1)} Caps on average`,
      odds: [
        oddsOf(
          location,
          chances.map(([caps, chance]) => [describeAmount('caps', caps), chance]),
        ),
      ],
      take(dice) {
        countAction(crew, phase);
        const faces = roll(dice, howMany);
        const highest = Math.max(...faces);
        const caps = highest * faces.filter((face) => face === highest).length;
        gain(crew, 'caps', caps);
        tell(crew, 'barter', `The crew barters in ${location}: ${describeAmount('caps', caps)}`, {
          dice: faces,
        });
        phase.step = 'actions';
      },
    };
  });
}
