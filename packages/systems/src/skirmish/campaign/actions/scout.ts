import { count } from '@sandtable/engine';
import { percent } from '../../../common/chance.ts';
import type { Phase } from '../../files/story-file.ts';
import { withPoints } from '../../files/winnings.ts';
import { pointsAt } from '../../same-place.ts';
import { type StoryCrew, tell } from '../crew.ts';
import { chanceToPass, hitChances, oddsOf, poolOf, rollTest } from '../dice.ts';
import { locationsKnownTo } from '../locations.ts';
import { moveOn, type Option, type Question } from '../question.ts';
import { countAction, whyAway } from './action.ts';

export function describePoints(points: number): string {
  return count(points, 'Scouting Point');
}

export function placesToScout(crew: StoryCrew, phase: Phase): Option[] {
  return locationsKnownTo(crew).map((location) => ({
    id: `scout:${location}`,
    label: location,
    location,
    isQuick: true,
    detail: `${describePoints(pointsAt(crew.story.scouting, location))} so far`,
    take() {
      phase.location = location;
      phase.step = 'scout-with';
    },
  }));
}

export function scoutOptions(crew: StoryCrew, phase: Phase): Option[] {
  const { location = '' } = phase;
  return crew.models.map((model) => {
    const pool = poolOf(model, 2, 'P');
    return {
      id: `send:${model.id}`,
      label: model.name,
      unit: model.id,
      detail: `Perception ${pool.stat}: ${percent(chanceToPass(pool))} to pass`,
      unavailable: whyAway(model),
      odds: [
        oddsOf(
          model.name,
          hitChances(pool).map(([hits, chance]) => [hits > 0 ? describePoints(hits) : 'Absent', chance]),
        ),
      ],
      take(dice) {
        countAction(crew, phase);
        const result = rollTest(dice, pool);
        if (result.hits === 0) model.absent = true;
        crew.story.scouting = withPoints(crew.story.scouting, location, result.hits);
        tell(
          crew,
          'scout',
          `${model.name} scouts ${location}${result.hits > 0 ? `: ${describePoints(result.hits)}` : ', gets lost, and is Absent'}`,
          result,
        );
        phase.step = 'actions';
      },
    };
  });
}

export function askWhoScouts(crew: StoryCrew, phase: Phase): Question {
  return {
    title: 'Scout',
    prompt: `Who scouts ${phase.location}? Each Hit is a Scouting Point, and a fail makes it Absent.`,
    options: [
      ...scoutOptions(crew, phase),
      moveOn(phase, 'scout', { id: 'back', label: 'Back', role: 'back' }),
    ],
  };
}
