// The steps before a game, as a state machine for two seats.

import { opponent, SEATS, type Seat } from '@sandtable/engine';
import { freeze } from 'immer';
import type {
  Answer,
  Campaign,
  Pair,
  Preparation,
  PreparedGame,
  Roller,
  Step,
} from '../../../files/campaign.ts';
import type { FileData } from '../../../files/formats.ts';
import { redact } from '../../files/redact.ts';
import { storyOf } from '../../files/story-file.ts';
import { withPoints } from '../../files/winnings.ts';
import { isSamePlace, pointsAt } from '../../same-place.ts';
import { closeCrew, gain, openCrew, refuse, type StoryCrew } from '../crew.ts';
import { WASTELAND } from '../locations.ts';
import { questionFor } from '../phase.ts';
import { optionFor, type Question, stepFrom } from '../question.ts';
import {
  askLocation,
  askScenario,
  askShift,
  askStandIn,
  rollForScenario,
  testForLocation,
} from './ground.ts';
import {
  billFor,
  leaderFor,
  type Meeting,
  type Plans,
  playing,
  type Side,
  type StepBefore,
  underdogFor,
} from './meeting.ts';
import { announceUnderdog, askSitOut, askToBuy } from './muster.ts';
import { PLAIN_SCENARIO } from './terms.ts';

/** Once neither seat has a question, a step is `run`, and gives way to the `next`. */
interface Stage {
  ask(meeting: Meeting, seat: Seat): Question | undefined;
  run?(meeting: Meeting, dice: Roller): void;
  readonly next: StepBefore;
}

const STAGES: Readonly<Record<Exclude<StepBefore, 'ready'>, Stage>> = {
  'stand-in': { ask: askStandIn, run: testForLocation, next: 'location' },
  location: { ask: askLocation, run: rollForScenario, next: 'shift-higher' },
  'shift-higher': { ask: askShift, next: 'shift-lower' },
  'shift-lower': { ask: askShift, next: 'scenario' },
  scenario: { ask: askScenario, next: 'sit-out' },
  'sit-out': { ask: askSitOut, run: announceUnderdog, next: 'buy-chems' },
  'buy-chems': { ask: askToBuy, next: 'ready' },
};

type Prepared = ReturnType<Campaign['prepare']>;

const DAMAGED = refuse('campaign', 'One of the crews has a mistake in it');

const opened = new WeakMap<FileData, StoryCrew | undefined>();

/** Checking a crew costs far more than a step does, and no step changes one, so each is checked once and then shared. */
function openToRead(force: FileData): StoryCrew | undefined {
  if (!opened.has(force)) opened.set(force, freeze(openCrew(force), true));
  return opened.get(force);
}

export function meetingOf(
  forces: Pair<FileData>,
  preparation: Preparation,
  open = openToRead,
): Meeting | undefined {
  const [first, second] = forces.map((force) => open(force));
  return (
    first && second && { crews: [first, second], plans: JSON.parse(JSON.stringify(preparation)), lines: [] }
  );
}

export function questionBefore(meeting: Meeting, seat: Seat): Question | undefined {
  const { step, sides } = meeting.plans;
  return step === 'ready' || sides[seat].isDone ? undefined : STAGES[step].ask(meeting, seat);
}

function runToNextQuestion(meeting: Meeting, dice: Roller): Prepared {
  const { plans, lines } = meeting;
  while (plans.step !== 'ready' && !SEATS.some((seat) => questionBefore(meeting, seat))) {
    const { run, next } = STAGES[plans.step];
    run?.(meeting, dice);
    plans.step = next;
    for (const side of plans.sides) side.isDone = false;
  }
  return { preparation: plans, lines };
}

export function prepare(forces: Pair<FileData>, dice: Roller): Prepared {
  const side: Side = { turn: 0, isDone: false, shift: 0, sittingOut: [], bought: [] };
  const plans: Plans = {
    step: 'stand-in',
    location: WASTELAND,
    scenario: PLAIN_SCENARIO,
    picker: null,
    lower: 0,
    face: null,
    sides: [side, side],
  };
  const meeting = meetingOf(forces, plans);
  if (!meeting) return DAMAGED;
  const late = meeting.crews.find((crew) => questionFor(crew));
  return late
    ? refuse('campaign', `${late.name} must finish their Story Phase first`)
    : runToNextQuestion(meeting, dice);
}

export function stepBefore(forces: Pair<FileData>, preparation: Preparation, seat: Seat): Step | undefined {
  const meeting = meetingOf(forces, preparation);
  const question = meeting && questionBefore(meeting, seat);
  return question && stepFrom(meeting.plans.step, meeting.plans.sides[seat].turn, question);
}

export function chooseBefore(
  forces: Pair<FileData>,
  preparation: Preparation,
  seat: Seat,
  answer: Answer,
  dice: Roller,
): Prepared {
  const meeting = meetingOf(forces, preparation);
  if (!meeting) return DAMAGED;
  const side = meeting.plans.sides[seat];
  const question = questionBefore(meeting, seat);
  if (!question)
    return refuse(answer.turn < side.turn ? 'stale' : 'campaign', 'You have nothing to choose now');
  const option = optionFor(question, side.turn, answer);
  if ('refusal' in option) return option;
  option.take(dice);
  side.turn += 1;
  return runToNextQuestion(meeting, dice);
}

/** The underdog's Caps are spent first. */
function charge(meeting: Meeting, seat: Seat): void {
  const [crew, { location, sides }] = [meeting.crews[seat], meeting.plans];
  gain(crew, 'caps', Math.min(0, underdogFor(meeting, seat).caps - billFor(meeting, seat)));
  crew.chems.push(...sides[seat].bought);
  crew.story.scouting = withPoints(crew.story.scouting, location, -sides[seat].shift);
}

function listFor(meeting: Meeting, seat: Seat, force: FileData): FileData {
  const [crew, team, leader] = [meeting.crews[seat], playing(meeting, seat), leaderFor(meeting, seat)];
  const models = crew.models.map((model) => ({
    ...model,
    rank: model === leader ? 'leader' : model.rank,
    absent: !team.includes(model),
  }));
  const list = redact(closeCrew(force, { ...crew, models }));
  const edge = {
    ployTokens: underdogFor(meeting, seat).ployTokens,
    scoutingPoints: pointsAt(crew.story.scouting, meeting.plans.location),
  };
  const { scouting: _everywhere, ...story } = storyOf(list);
  return { ...list, story: { ...story, edge } };
}

export function preparedGame(forces: Pair<FileData>, preparation: Preparation): PreparedGame | undefined {
  const meeting = preparation.step === 'ready' && meetingOf(forces, preparation, openCrew);
  if (!meeting) return undefined;
  const { crews, plans } = meeting;
  const { scenario, location, picker, lower } = plans;
  const attacker = picker ?? lower;
  const isAtHome = isSamePlace(location, crews[opponent(attacker)].story.homeTurf);
  for (const seat of SEATS) charge(meeting, seat);
  return {
    scenario,
    location,
    attacker,
    settings: scenario === 'land-grab' ? { 'home-turf': Number(isAtHome) } : {},
    lists: [listFor(meeting, 0, forces[0]), listFor(meeting, 1, forces[1])],
    forces: [closeCrew(forces[0], crews[0]), closeCrew(forces[1], crews[1])],
  };
}
