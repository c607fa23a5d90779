// The Story Phase as a state machine. The crew's file holds the whole state, so it can stop after any choice.
import type { Refusal } from '@sandtable/engine';
import type { Answer, Campaign, Roller, Step } from '../../files/campaign.ts';
import { LONGEST_NAME, nameSchema } from '../../files/fields.ts';
import type { FileData } from '../../files/formats.ts';
import { type Phase, storyOf } from '../files/story-file.ts';
import { askAction, askWithin } from './actions/index.ts';
import { askToRestore } from './actions/recuperate.ts';
import { askWhoScouts } from './actions/scout.ts';
import { askPerk, askUpgrade } from './actions/train.ts';
import { askToBegin, end } from './begin.ts';
import { closeCrew, DAMAGED, openCrew, refuse, type StoryCrew } from './crew.ts';
import { askTier } from './goals.ts';
import { askChems, takeOutcome } from './outcome.ts';
import { optionFor, type Question, stepFrom } from './question.ts';
import { askHomeTurf, askToCede, askToMove } from './turf.ts';
import { askWounds } from './wounds.ts';

/** A step is asked again until it has no question, or a choice leads elsewhere. Then it is `run`, and gives way to the `next`. */
interface Stage {
  ask?(crew: StoryCrew, phase: Phase): Question | undefined;
  run?(crew: StoryCrew, phase: Phase): void;
  readonly next: Phase['step'];
}

const STAGES: Readonly<Record<Phase['step'], Stage>> = {
  wounds: { ask: askWounds, next: 'home-turf' },
  'home-turf': { ask: askHomeTurf, next: 'outcome' },
  outcome: { run: takeOutcome, next: 'control' },
  control: { ask: askToCede, next: 'move-turf' },
  'move-turf': { ask: askToMove, next: 'chems' },
  chems: { ask: askChems, next: 'actions' },
  actions: { ask: askAction, next: 'tier' },
  recruit: { ask: askWithin('recruit'), next: 'actions' },
  restore: { ask: askToRestore, next: 'actions' },
  barter: { ask: askWithin('barter'), next: 'actions' },
  scout: { ask: askWithin('scout'), next: 'actions' },
  'scout-with': { ask: askWhoScouts, next: 'actions' },
  train: { ask: askWithin('train'), next: 'actions' },
  upgrade: { ask: askUpgrade, next: 'train' },
  perk: { ask: askPerk, next: 'train' },
  modify: { ask: askWithin('modify'), next: 'actions' },
  tier: { ask: askTier, next: 'end' },
  end: { run: end, next: 'end' },
};

/** Its owner's edits may have left the present step with nothing to ask. */
const GO_ON: Question = {
  title: 'The Story Phase',
  prompt: 'The crew has changed, and this step is over.',
  options: [{ id: 'continue', label: 'Continue', role: 'finish', take() {} }],
};

export function questionFor(crew: StoryCrew): Question | undefined {
  const { phase } = crew.story;
  return phase ? (STAGES[phase.step].ask?.(crew, phase) ?? GO_ON) : askToBegin(crew);
}

function runToNextQuestion(crew: StoryCrew): void {
  for (let { phase } = crew.story; phase; { phase } = crew.story) {
    const { ask, run, next } = STAGES[phase.step];
    if (ask?.(crew, phase)) return;
    run?.(crew, phase);
    phase.step = next;
  }
}

export function stepOf(force: FileData): Step | undefined {
  const crew = openCrew(force);
  if (!crew) {
    const { phase, waiting, turn = 0 } = storyOf(force);
    return phase || waiting?.length
      ? stepFrom('damaged', turn, { ...GO_ON, prompt: `${DAMAGED}.`, options: [] })
      : undefined;
  }
  const question = questionFor(crew);
  return question && stepFrom(crew.story.phase?.step ?? 'begin', crew.story.turn, question);
}

function checkName({ models }: StoryCrew, typed: string): string | Refusal {
  const { data: name } = nameSchema.safeParse(typed);
  if (!name) return refuse('recruit', `A name has 1 to ${LONGEST_NAME} characters`);
  return models.some((model) => model.name === name)
    ? refuse('recruit', `The crew already has a model named ${name}`)
    : name;
}

export function choose(force: FileData, answer: Answer, dice: Roller): ReturnType<Campaign['choose']> {
  const crew = openCrew(force);
  if (!crew) return refuse('story-phase', DAMAGED);
  const { story } = crew;
  const question = questionFor(crew);
  if (!question)
    return refuse(answer.turn < story.turn ? 'stale' : 'story-phase', 'The crew has no Story Phase waiting');
  const option = optionFor(question, story.turn, answer);
  if ('refusal' in option) return option;
  const name = option.name && answer.name !== undefined ? checkName(crew, answer.name) : undefined;
  if (typeof name === 'object') return name;

  const told = story.phase ? story.log.length : 0;
  option.take(dice, name);
  story.turn += 1;
  runToNextQuestion(crew);
  return { force: closeCrew(force, crew), lines: story.log.slice(told) };
}
