// Where a game is played, and which.

import { opponent, SEATS, type Seat } from '@sandtable/engine';
import { leaderOf } from '../../../common/ending.ts';
import type { Roller } from '../../../files/campaign.ts';
import { standInsAmong } from '../../files/line-up.ts';
import { hasPlayed } from '../../files/story-file.ts';
import { isSamePlace, pointsAt } from '../../same-place.ts';
import { D10 } from '../../test-dice.ts';
import { describePoints } from '../actions/scout.ts';
import { present, ratingOf } from '../crew.ts';
import { describeHits, poolOf, roll, rollTest } from '../dice.ts';
import { LOCATIONS, WASTELAND } from '../locations.ts';
import type { Option, Question } from '../question.ts';
import { announce, leaderFor, type Meeting } from './meeting.ts';
import { MOST_SHIFT, PLAIN_SCENARIO, pickerOn, SCENARIOS, shifted } from './terms.ts';

function isAFirstGame({ crews }: Meeting): boolean {
  return crews.some(({ story }) => !hasPlayed({ story }));
}

export function askStandIn({ crews, plans }: Meeting, seat: Seat): Question | undefined {
  const side = plans.sides[seat];
  const options = standInsAmong(present(crews[seat])).map(
    ({ id, name, stats }): Option => ({
      id: `lead:${id}`,
      label: name,
      unit: id,
      detail: `Intelligence ${stats.I}, Charisma ${stats.C}`,
      take() {
        side.standIn = id;
        side.isDone = true;
      },
    }),
  );
  return options.length > 1
    ? { title: 'A stand-in', prompt: 'The crew has no Leader. Who leads it in this game?', options }
    : undefined;
}

export function testForLocation(meeting: Meeting, dice: Roller): void {
  if (isAFirstGame(meeting)) {
    announce(meeting, 'location', `A crew’s first game is ${SCENARIOS[PLAIN_SCENARIO]}, in ${WASTELAND}`);
    return;
  }
  const hits = SEATS.map((seat) => {
    const leader = leaderFor(meeting, seat);
    if (!leader) return 0;
    const result = rollTest(dice, poolOf(leader, 3, 'I'));
    announce(
      meeting,
      'location',
      `${leader.name} leads ${meeting.crews[seat].name}, and tests Intelligence: ${describeHits(result.hits)}`,
      result,
    );
    return result.hits;
  });
  meeting.plans.picker = leaderOf(hits);
  if (meeting.plans.picker === null)
    announce(meeting, 'location', `It is a tie, so the game is in ${WASTELAND}`);
}

export function askLocation(meeting: Meeting, seat: Seat): Question | undefined {
  const { crews, plans } = meeting;
  if (plans.picker !== seat) return undefined;
  const { name, story } = crews[seat];
  const options = LOCATIONS.map((location): Option => {
    const home = isSamePlace(location, story.homeTurf) ? 'Home Turf, ' : '';
    return {
      id: `location:${location}`,
      label: location,
      location,
      detail: `${home}${pointsAt(story.control, location)} Control, ${describePoints(pointsAt(story.scouting, location))}`,
      take() {
        plans.location = location;
        plans.sides[seat].isDone = true;
        announce(meeting, 'location', `${name} pick ${location}`);
      },
    };
  });
  return { title: 'The Location', prompt: 'Pick where the game is played.', options };
}

/** If Reputations are equal, the winner of a Roll Off, who has the lower die, counts as the lower. */
function findLower(meeting: Meeting, dice: Roller): Seat {
  let higher = leaderOf(meeting.crews.map((crew) => ratingOf(present(crew))));
  while (higher === null) {
    const faces = roll(dice, 2);
    higher = leaderOf(faces);
    const text =
      higher === null
        ? 'The Roll Off is tied'
        : `${meeting.crews[opponent(higher)].name} win the Roll Off, and count as the lower Reputation`;
    announce(meeting, 'roll-off', text, { dice: faces });
  }
  return opponent(higher);
}

function describeFace({ crews, plans }: Meeting, face: number): string {
  const picker = pickerOn(face, plans.lower);
  return `${face}: ${picker === null ? SCENARIOS[PLAIN_SCENARIO] : `${crews[picker].name} pick`}`;
}

export function rollForScenario(meeting: Meeting, dice: Roller): void {
  const { plans } = meeting;
  if (isAFirstGame(meeting)) return;
  plans.lower = findLower(meeting, dice);
  plans.face = dice.roll(D10);
  plans.picker = pickerOn(plans.face, plans.lower);
  announce(meeting, 'scenario', `The scenario die shows ${describeFace(meeting, plans.face)}`, {
    dice: [plans.face],
  });
}

/** It has the pick, and either cannot lose it or can shift the die no further. */
function hasNothingToGain(
  { crews, plans: { lower, location, picker } }: Meeting,
  seat: Seat,
  face: number,
): boolean {
  if (picker !== seat) return false;
  if (seat === lower || face === D10) return true;
  const threat = Math.min(MOST_SHIFT, pointsAt(crews[lower].story.scouting, location));
  return pickerOn(shifted(face, threat, true), lower) === seat;
}

/** The higher Reputation spends first, so the lower has the last word. */
export function askShift(meeting: Meeting, seat: Seat): Question | undefined {
  const { crews, plans } = meeting;
  const { face, lower, location, step } = plans;
  const isLower = seat === lower;
  const held = pointsAt(crews[seat].story.scouting, location);
  if (
    face === null ||
    held === 0 ||
    isLower !== (step === 'shift-lower') ||
    hasNothingToGain(meeting, seat, face)
  )
    return undefined;
  const side = plans.sides[seat];
  const options = Array.from({ length: MOST_SHIFT + 1 }, (_, points): Option => {
    const next = shifted(face, points, isLower);
    const whyNot = Math.abs(next - face) < points ? 'The die goes no further' : undefined;
    return {
      id: `shift:${points}`,
      label: points > 0 ? `Shift it by ${points}` : 'Leave it',
      ...(points > 0 ? { cost: describePoints(points) } : { role: 'finish' }),
      detail: describeFace(meeting, next),
      unavailable: points > held ? `The crew has ${describePoints(held)} here` : whyNot,
      take() {
        Object.assign(side, { shift: points, isDone: true });
        Object.assign(plans, { face: next, picker: pickerOn(next, lower) });
        if (points > 0)
          announce(
            meeting,
            'scouting',
            `${crews[seat].name} shift the die to ${describeFace(meeting, next)}`,
          );
      },
    };
  });
  return {
    title: 'Scouting Points',
    prompt: `The scenario die shows ${describeFace(meeting, face)}.`,
    options,
  };
}

export function askScenario(meeting: Meeting, seat: Seat): Question | undefined {
  const { crews, plans } = meeting;
  if (plans.picker !== seat) return undefined;
  const options = Object.entries(SCENARIOS).map(
    ([id, label]): Option => ({
      id: `scenario:${id}`,
      label,
      detail: id === PLAIN_SCENARIO ? 'The lower Rating attacks' : 'You attack',
      take() {
        plans.scenario = id;
        plans.sides[seat].isDone = true;
        announce(meeting, 'scenario', `${crews[seat].name} pick ${label}`);
      },
    }),
  );
  return { title: 'The scenario', prompt: `Pick the game in ${plans.location}.`, options };
}
