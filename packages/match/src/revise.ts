import {
  type Advance,
  applyEvents,
  type Clocks,
  type Dice,
  type GameEvent,
  type GameState,
  type Refusal,
  type Seat,
} from '@sandtable/engine';
import { fingerprint, keysAt } from '@sandtable/record';
import { clocksAt, newClocks } from './clocks.ts';
import { renewClocks } from './day-clocks.ts';
import { returnsToPlay } from './dice-up.ts';
import { type Action, advance, type GameSnapshot, type Revision } from './history.ts';
import type { Lobby } from './lobby-state.ts';
import { type Context, type Match, type Outcome, refuse, type Update } from './match.ts';
import { fixtureResultOf } from './worth.ts';

export const NOT_STARTED = refuse('The game has not started yet');
const keys = new WeakMap<Lobby, [Uint8Array, ...Uint8Array[]]>();

/** The key of the game's dice, and then any that it had before it was restored from a backup. */
export function diceKeysOf(lobby: Lobby): [Uint8Array, ...Uint8Array[]] {
  const known =
    keys.get(lobby) ??
    keysAt(
      lobby,
      lobby.chairs.map(({ share }) => share),
      Infinity,
    );
  keys.set(lobby, known);
  return known;
}

/** Opened afresh for each change, so a change that is refused or never stored leaves no trace on the stream. */
export function openDice(lobby: Lobby, position: number, context: Pick<Context, 'dice'>): Dice {
  const [key, ...earlier] = diceKeysOf(lobby);
  return context.dice(key, position, earlier);
}

type Ruling = Omit<Advance, 'undo'>;

export interface Step extends Ruling {
  readonly action: Action;
  readonly dicePosition: number;
  readonly undo?: Revision['undo'];
}

/** What an action does to the clocks themselves. */
function setBy(clocks: Clocks, action: Action): Clocks {
  if (action.kind === 'clocks') return { ...clocks, paused: action.paused };
  if (action.kind !== 'ruling') return clocks;
  if (action.ruling === 'pause' || action.ruling === 'resume')
    return { ...clocks, paused: action.ruling === 'pause' };
  if (action.ruling !== 'time') return clocks;
  const leftOf = (seat: Seat): number | null => {
    const left = clocks.left[seat];
    return left === null ? null : left + action.byMs[seat];
  };
  return { ...clocks, left: [leftOf(0), leftOf(1)] };
}

/** The event that charges the time since the last revision. */
function tick(
  { lobby }: Match,
  play: GameSnapshot,
  { action, state }: Step,
  { arrivedAt, outages }: Context,
): GameEvent[] {
  const undoer = action.kind === 'undo' ? action.seat : undefined;
  const clocks = action.kind === 'start' ? newClocks(lobby) : clocksAt(play, arrivedAt, outages, undoer);
  if (!clocks || play.state.result) return [];
  const value = setBy(renewClocks(clocks, action, play.state, state), action);
  return [{ rule: 'clocks', changes: [{ op: 'add', path: ['clocks'], value }] }];
}

/** The event that tells everyone of a new seed, in the first revision that uses it. */
function announcement({ newSeeds }: Lobby, revision: number): GameEvent[] {
  const latest = newSeeds?.at(-1);
  if (latest?.revision !== revision) return [];
  const text = ['The game was restored from a backup. Its dice from here on are fresh'];
  return [{ rule: 'restored', text, newCommitment: fingerprint(latest.seed), changes: [] }];
}

export function recordStep(match: Match, play: GameSnapshot, step: Step, context: Context): Update {
  const { action, dicePosition, undo = null } = step;
  const ticks = tick(match, play, step, context);
  const timed = ticks.length > 0 ? applyEvents(step.state, ticks) : step.state;
  const returns = returnsToPlay(timed);
  const events = [...step.events, ...announcement(match.lobby, play.revision + 1), ...ticks, ...returns];
  const revision: Revision = {
    revision: play.revision + 1,
    time: context.time,
    action,
    events,
    dicePosition,
    undo,
  };
  const state = returns.length > 0 ? applyEvents(timed, returns) : timed;
  const update = { match: { ...match, play: advance(play, revision, state) }, revision };
  const endsFixture = state.result && !play.state.result && match.lobby.fixture;
  return endsFixture ? { ...update, tableResult: fixtureResultOf(context.system, state, action) } : update;
}

/**
 * A revision for a change that the rules make without a command, such as an ending or a correction. It cannot be
 * undone freely.
 */
export function recordRuling(
  match: Match,
  action: Action,
  rule: (state: GameState, dice: Dice) => Ruling | Refusal,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  const dice = openDice(lobby, play.dicePosition, context);
  const result = rule(play.state, dice);
  if (result.refusal) return result;
  const { state, events } = result;
  return recordStep(match, play, { action, state, events, dicePosition: dice.position }, context);
}

/** A revision of one event, which the rules have no part in. */
export function recordEvent(match: Match, action: Action, event: GameEvent, context: Context): Outcome {
  const events = [event];
  return recordRuling(match, action, (state) => ({ state: applyEvents(state, events), events }), context);
}
