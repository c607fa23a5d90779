import {
  type Correction,
  concession,
  type Imposed,
  opponent,
  REFEREE,
  type Reason,
  type Refusal,
  type Seat,
  say,
  type UncheckedCommand,
} from '@sandtable/engine';
import { isTooLateToUndo, runningClock } from './clocks.ts';
import { type Action, type GameSnapshot, hasRevealed, isCurrent } from './history.ts';
import { isTooLong, isTooLongToUndo } from './length.ts';
import type { Lobby } from './lobby-state.ts';
import { type Context, locationOf, type Match, type Outcome, refuse, type Update } from './match.ts';
import { NOT_STARTED, openDice, recordEvent, recordRuling, recordStep, type Step } from './revise.ts';

export const STALE = refuse('The game has moved on since then');
export const OVER = refuse('The game is over');
const PAUSED = refuse('The clocks are paused. Start them from the menu to play on');
export const JUDGE_HAS_PAUSED = refuse('The judge has paused the game');
const NO_REFEREE = refuse('This game has no referee to correct. Make the change yourself');
const NOT_YOURS = refuse('Only the player whose decision it is can ask for that');
const NOTHING_TO_UNDO = refuse(
  'You can take back only your own last move, and only if it rolled no dice and turned nothing up',
);
const TOO_LATE_TO_UNDO = refuse('You have too little time left to undo that, so your move stands');
const TOO_LONG_TO_UNDO = refuse('This game is too long for free undos. Ask to take back, from the menu');

export function start(id: string, lobby: Lobby, context: Context): Update {
  const { scenario, layout, chairs } = lobby;
  const dice = openDice(lobby, 0, context);
  const forces = [chairs[0].force, chairs[1].force] as const;
  const setup = { scenario, layout, forces, location: locationOf(lobby) };
  const { initial: bare, state, events } = context.system.rules.start(setup, dice);

  const initial: GameSnapshot = {
    revision: 0,
    time: context.time,
    state: bare,
    dicePosition: 0,
    undoable: [],
  };
  const step: Step = { action: { kind: 'start' }, state, events, dicePosition: dice.position };
  return { ...recordStep({ id, lobby, play: initial }, initial, step, context), initial };
}

/** The outcome that replaces a move, if the move is stale, the clocks are paused or the game must end. */
function interruption(
  match: Match,
  play: GameSnapshot,
  revision: number,
  context: Context,
): Outcome | undefined {
  if (!isCurrent(play, revision)) return STALE;
  if (play.state.pausedByJudge) return JUDGE_HAS_PAUSED;
  return play.state.clocks?.paused ? PAUSED : forcedEnding(match, context);
}

/** `revision` is the one that the command answers, which makes a repeated or late command harmless. */
export function submit(
  match: Match,
  seat: Seat,
  revision: number,
  command: UncheckedCommand,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  const stopped = interruption(match, play, revision, context);
  if (stopped) return stopped;

  const dice = openDice(lobby, play.dicePosition, context);
  const result = context.system.rules.submit(play.state, seat, command, dice);
  if (result.refusal) return result;

  const byHuman = lobby.chairs[seat].occupant.kind === 'human';
  const hasShownSomething = hasRevealed(play, { dicePosition: dice.position, events: result.events });
  const isFree = byHuman && !hasShownSomething && !result.state.result;
  const action: Action = { kind: 'command', seat, command };
  const step: Step = { ...result, action, dicePosition: dice.position, undo: isFree ? result.undo : null };
  return recordStep(match, play, step, context);
}

export function undo(match: Match, seat: Seat, revision: number, context: Context): Outcome {
  const { play } = match;
  if (!play) return NOT_STARTED;
  const stopped = interruption(match, play, revision, context);
  if (stopped) return stopped;
  const last = play.undoable.at(-1);
  if (last?.seat !== seat) return NOTHING_TO_UNDO;
  if (isTooLongToUndo(play)) return TOO_LONG_TO_UNDO;
  if (isTooLateToUndo(play, seat, context.arrivedAt, context.outages)) return TOO_LATE_TO_UNDO;

  const text = say`${{ side: seat }} took back a move`;
  const action: Action = { kind: 'undo', seat, undoes: last.revision };
  return recordEvent(match, action, { rule: REFEREE, seat, text, changes: last.changes }, context);
}

/** Gives the game a result from outside its rules. */
export function end(match: Match, action: Action, winner: Imposed, why: Reason, context: Context): Outcome {
  const { rules } = context.system;
  return recordRuling(match, action, (state, dice) => rules.end(state, winner, why, dice), context);
}

function runOutOfTime(match: Match, context: Context): Outcome | undefined {
  const clock = runningClock(match.play, context.outages);
  if (!clock || context.arrivedAt < clock.since + clock.left) return undefined;
  const { seat } = clock;
  if (match.lobby.outOfTime === 'dice-down') {
    const { rules } = context.system;
    return recordRuling(
      match,
      { kind: 'dice-down', seat },
      (state, dice) => rules.diceDown(state, seat, dice),
      context,
    );
  }
  const text = `${match.play?.state.sides[seat].name} ran out of time.`;
  return end(match, { kind: 'out-of-time', seat }, opponent(seat), { rule: 'clocks', text }, context);
}

/** Ends the game, or a seat's part in it, if a clock has run out or the record is full. The timer may fire late, so every move checks too. */
export function forcedEnding(match: Match, context: Context): Outcome | undefined {
  const timedOut = runOutOfTime(match, context);
  if (timedOut || !match.play || !isTooLong(match.play)) return timedOut;
  const why = { rule: 'longest-game', text: 'The game is as long as a game may be, and is drawn.' };
  return end(match, { kind: 'too-long' }, null, why, context);
}

/** Why a seat may not have a correction, if it may not. */
export function correctionBarred(
  { state }: GameSnapshot,
  seat: Seat,
  correction: Correction,
  { system }: Context,
): Refusal | undefined {
  if (correction.kind === 'allow' && state.awaiting?.seat !== seat) return NOT_YOURS;
  if (correction.kind === 'allow' && state.clocks?.paused) return PAUSED;
  const verdict = system.rules.corrections?.judge(state, correction) ?? NO_REFEREE;
  return verdict.refusal && verdict;
}

export function correct(
  match: Match,
  seat: Seat,
  correction: Correction,
  context: Context,
  isOnTrust = false,
): Outcome {
  const { corrections } = context.system.rules;
  const action: Action = { kind: 'correction', seat, correction, ...(isOnTrust && { isOnTrust }) };
  const onTrust = isOnTrust ? seat : undefined;
  return recordRuling(
    match,
    action,
    (state, dice) => corrections?.make(state, correction, dice, onTrust) ?? NO_REFEREE,
    context,
  );
}

export function concede(match: Match, seat: Seat, context: Context): Outcome {
  if (!match.play) return NOT_STARTED;
  return end(match, { kind: 'concede', seat }, opponent(seat), concession(match.play.state, seat), context);
}
