import {
  type Advance,
  applyEvents,
  type Command,
  type Correction,
  concession,
  type Dice,
  type GameEvent,
  opponent,
  REFEREE,
  type Reason,
  type Seat,
  say,
} from '@sandtable/engine';
import { diceKey } from '@sandtable/record';
import { clocksAt, newClocks, runningClock } from './clocks.ts';
import { type Action, advance, type Play, type Revision } from './history.ts';
import { type Context, type Lobby, type Match, type Outcome, refuse, type Update } from './match.ts';

export const NOT_STARTED = refuse('The game has not started yet');
export const STALE = refuse('The game has moved on since then');
const PAUSED = refuse('The clocks are paused. Start them from the menu to play on');
const NOTHING_TO_UNDO = refuse('You can take back only your own last move, and only if it rolled no dice');

const keys = new WeakMap<Lobby, Uint8Array>();

/** Opened afresh for each change, so a change that is refused or never stored leaves no trace on the stream. */
function openDice(lobby: Lobby, position: number, context: Context): Dice {
  const shares = lobby.chairs.map(({ share }) => share);
  const key = keys.get(lobby) ?? diceKey(lobby.seed, shares);
  keys.set(lobby, key);
  return context.dice(key, position);
}

interface Step extends Pick<Advance, 'state' | 'events'> {
  readonly action: Action;
  readonly dicePosition: number;
  readonly undo?: Revision['undo'];
}

/** The event that charges the time since the last revision. */
function tick({ lobby }: Match, play: Play, action: Action, { time, outages }: Context): GameEvent[] {
  // A move that is undone was never the opponent's to answer, so the time since is the mover's.
  const payer = action.kind === 'undo' ? action.seat : undefined;
  const clocks = action.kind === 'start' ? newClocks(lobby) : clocksAt(play, time, outages, payer);
  if (!clocks) return [];
  const paused = action.kind === 'clocks' ? action.paused : clocks.paused;
  return [{ rule: 'clocks', changes: [{ op: 'add', path: ['clocks'], value: { ...clocks, paused } }] }];
}

function record(match: Match, play: Play, step: Step, context: Context): Update {
  const { action, dicePosition, undo = null } = step;
  const ticks = tick(match, play, action, context);
  const events = [...step.events, ...ticks];
  const revision: Revision = {
    revision: play.revision + 1,
    time: context.time,
    action,
    events,
    dicePosition,
    undo,
  };
  const state = ticks.length > 0 ? applyEvents(step.state, ticks) : step.state;
  return { match: { ...match, play: advance(play, revision, state) }, revision };
}

/** A revision of one event, which the rules have no part in. */
export function recordEvent(match: Match, action: Action, event: GameEvent, context: Context): Outcome {
  const { play } = match;
  if (!play) return NOT_STARTED;
  const state = applyEvents(play.state, [event]);
  return record(match, play, { action, state, events: [event], dicePosition: play.dicePosition }, context);
}

export function start(id: string, lobby: Lobby, context: Context): Update {
  const { scenario, layout, chairs } = lobby;
  const dice = openDice(lobby, 0, context);
  const forces = [chairs[0].force, chairs[1].force] as const;
  const { initial: bare, state, events } = context.system.rules.start({ scenario, layout, forces }, dice);

  const initial: Play = { revision: 0, time: context.time, state: bare, dicePosition: 0, undoable: [] };
  const step: Step = { action: { kind: 'start' }, state, events, dicePosition: dice.position };
  return { ...record({ id, lobby, play: initial }, initial, step, context), initial };
}

/** `revision` is the one that the command answers, which makes a repeated or late command harmless. */
export function submit(
  match: Match,
  seat: Seat,
  revision: number,
  command: Command,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  if (revision !== play.revision) return STALE;
  const stopped = play.state.clocks?.paused ? PAUSED : callTime(match, context);
  if (stopped) return stopped;

  const dice = openDice(lobby, play.dicePosition, context);
  const result = context.system.rules.submit(play.state, seat, command, dice);
  if (result.refusal) return result;

  const byHuman = lobby.chairs[seat].occupant.kind === 'human';
  const isFree = byHuman && dice.position === play.dicePosition && !result.state.result;
  const action: Action = { kind: 'command', seat, command };
  const step: Step = { ...result, action, dicePosition: dice.position, undo: isFree ? result.undo : null };
  return record(match, play, step, context);
}

export function undo(match: Match, seat: Seat, revision: number, context: Context): Outcome {
  const { play } = match;
  if (!play) return NOT_STARTED;
  if (revision !== play.revision) return STALE;
  const stopped = play.state.clocks?.paused ? PAUSED : callTime(match, context);
  if (stopped) return stopped;
  const last = play.undoable.at(-1);
  if (last?.seat !== seat) return NOTHING_TO_UNDO;

  const text = say`${{ side: seat }} took back a move`;
  const action: Action = { kind: 'undo', seat, undoes: last.revision };
  return recordEvent(match, action, { rule: REFEREE, seat, text, changes: last.changes }, context);
}

/** Gives the game a result from outside its rules. */
export function end(
  match: Match,
  action: Action,
  winner: Seat | null,
  why: Reason,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  const dice = openDice(lobby, play.dicePosition, context);
  const result = context.system.rules.end(play.state, winner, why, dice);
  if (result.refusal) return result;
  const { state, events } = result;
  return record(match, play, { action, state, events, dicePosition: dice.position }, context);
}

/** Ends the game if a clock has run out. The alarm may be late, so whatever comes first asks this too. */
export function callTime(match: Match, context: Context): Outcome | undefined {
  const clock = runningClock(match.play, context.outages);
  if (!clock || context.time < clock.since + clock.left) return undefined;
  const { seat } = clock;
  const text = `${match.play?.state.sides[seat].name} ran out of time.`;
  return end(match, { kind: 'out-of-time', seat }, opponent(seat), { rule: 'clocks', text }, context);
}

export function correct(match: Match, seat: Seat, correction: Correction, context: Context): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  const dice = openDice(lobby, play.dicePosition, context);
  const result = context.system.rules.corrections.make(play.state, correction, dice);
  if (result.refusal) return result;
  const { state, events } = result;
  const action: Action = { kind: 'correction', seat, correction };
  return record(match, play, { action, state, events, dicePosition: dice.position }, context);
}

export function concede(match: Match, seat: Seat, context: Context): Outcome {
  if (!match.play) return NOT_STARTED;
  return end(match, { kind: 'concede', seat }, opponent(seat), concession(match.play.state, seat), context);
}
