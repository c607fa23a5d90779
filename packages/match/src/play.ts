import {
  type Advance,
  applyEvents,
  type Command,
  type Dice,
  type GameEvent,
  REFEREE,
  type Seat,
  say,
} from '@sandtable/engine';
import { diceKey } from '@sandtable/record';
import { type Action, advance, type Play, type Revision } from './history.ts';
import { type Context, type Lobby, type Match, type Outcome, refuse, type Update } from './match.ts';

const NOT_STARTED = refuse('The game has not started yet');
const STALE = refuse('The game has moved on since then');
const NOTHING_TO_UNDO = refuse('You can take back only your own last move, and only if it rolled no dice');

/** Opened afresh for each change, so a change that is refused or never stored leaves no trace on the stream. */
function openDice({ seed, chairs }: Lobby, position: number, context: Context): Dice {
  const shares = chairs.map(({ share }) => share);
  return context.dice(diceKey(seed, shares), position);
}

interface Step extends Pick<Advance, 'state' | 'events'> {
  readonly action: Action;
  readonly dicePosition: number;
  readonly undo?: Revision['undo'];
}

function record(match: Match, play: Play, step: Step, { time }: Context): Update {
  const { action, events, dicePosition, undo = null } = step;
  const revision: Revision = { revision: play.revision + 1, time, action, events, dicePosition, undo };
  return { match: { ...match, play: advance(play, revision, step.state) }, revision };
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
  const last = play.undoable.at(-1);
  if (last?.seat !== seat) return NOTHING_TO_UNDO;

  const text = say`${{ side: seat }} took back a move`;
  const events: GameEvent[] = [{ rule: REFEREE, seat, text, changes: last.changes }];
  const action: Action = { kind: 'undo', seat, undoes: last.revision };
  const state = applyEvents(play.state, events);
  return record(match, play, { action, state, events, dicePosition: play.dicePosition }, context);
}

export function concede(match: Match, seat: Seat, context: Context): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;

  const dice = openDice(lobby, play.dicePosition, context);
  const result = context.system.rules.concede(play.state, seat, dice);
  if (result.refusal) return result;
  const { state, events } = result;
  const action: Action = { kind: 'concede', seat };
  return record(match, play, { action, state, events, dicePosition: dice.position }, context);
}
