// Home Turf, and the limit on Control.

import { sum } from '../../common/sum.ts';
import { MAX_RATING } from '../files/model-file.ts';
import type { Phase } from '../files/story-file.ts';
import { withPoints } from '../files/winnings.ts';
import { isSamePlace, pointsAt } from '../same-place.ts';
import { gain, gainExperience, ratingOf, type StoryCrew, tell } from './crew.ts';
import { limitOn } from './factions.ts';
import { locationsKnownTo } from './locations.ts';
import { describeAmount, moveOn, type Option, type Question } from './question.ts';

/** The Control that it could lose there: Home Turf keeps 1. */
function spareControl({ story }: StoryCrew, location: string): number {
  return pointsAt(story.control, location) - Number(isSamePlace(location, story.homeTurf));
}

/** Returns the change that was made. */
export function changeControl(crew: StoryCrew, location: string, points: number): number {
  const change = Math.max(points, -spareControl(crew, location));
  crew.story.control = withPoints(crew.story.control, location, change);
  return change;
}

function bankLeftOver(crew: StoryCrew, { game }: Phase): void {
  const left = MAX_RATING - Math.max(game?.rating ?? 0, ratingOf(crew.models));
  if (crew.veteran || crew.story.hasBanked || left <= 0) return;
  gain(crew, 'caps', left);
  tell(
    crew,
    'home-turf',
    `The crew keeps what it left of its first ${MAX_RATING}: ${describeAmount('caps', left)}`,
  );
}

export function askHomeTurf(crew: StoryCrew, phase: Phase): Question | undefined {
  if (crew.story.homeTurf) return undefined;
  const options = locationsKnownTo(crew).map(
    (location): Option => ({
      id: `home:${location}`,
      label: location,
      location,
      detail: `${pointsAt(crew.story.control, location) + 1} Control`,
      take() {
        bankLeftOver(crew, phase);
        changeControl(crew, location, 1);
        crew.story.homeTurf = location;
        tell(crew, 'home-turf', `${location} is the crew’s Home Turf: 1 Control`);
      },
    }),
  );
  return {
    title: 'Home Turf',
    prompt: 'Pick a Home Turf. A game there gives one more Story Action.',
    options,
  };
}

export function askToCede(crew: StoryCrew, phase: Phase): Question | undefined {
  const { control } = crew.story;
  const most = limitOn(crew, 'control');
  const excess = sum(control, ({ points }) => points) - most;
  const spare = control.filter(({ location }) => spareControl(crew, location) > 0);
  // The opening phase of a story from 0.1.0 has no game, and lets the crew use all its Control once.
  if (!phase.game || excess <= 0 || spare.length === 0) return undefined;
  const options = spare.flatMap(({ location, points }) => {
    const amounts = new Set([1, Math.min(excess, spareControl(crew, location))]);
    return [...amounts].map(
      (amount): Option => ({
        id: `cede:${amount}:${location}`,
        label: `Give up ${amount} in ${location}`,
        location,
        detail: `It has ${points} there`,
        take() {
          changeControl(crew, location, -amount);
          tell(crew, 'control', `The crew gives up ${amount} Control in ${location}`);
          if (!phase.hasCeded) gainExperience(crew, 'control', 'It won more than it can hold');
          phase.hasCeded = true;
        },
      }),
    );
  });
  return {
    title: 'Too much Control',
    prompt: `At Tier ${crew.tier} a crew holds ${most} Control. Give up ${excess}.`,
    options,
  };
}

export function askToMove(crew: StoryCrew, phase: Phase): Question | undefined {
  const { control, homeTurf } = crew.story;
  const known = locationsKnownTo(crew);
  const most = Math.max(...known.map((location) => pointsAt(control, location)));
  if (!phase.game || most <= pointsAt(control, homeTurf)) return undefined;
  const moves = known
    .filter((location) => pointsAt(control, location) === most)
    .map(
      (location): Option => ({
        id: `home:${location}`,
        label: `Move to ${location}`,
        location,
        detail: `${most} Control`,
        take() {
          crew.story.homeTurf = location;
          tell(crew, 'home-turf', `The crew moves its Home Turf to ${location}`);
        },
      }),
    );
  return {
    title: 'Home Turf',
    prompt: 'Home Turf may move to where the crew has most Control.',
    options: [...moves, moveOn(phase, 'chems', { id: 'stay', label: `Stay in ${homeTurf}`, isQuick: true })],
  };
}
