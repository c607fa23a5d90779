import type { Command } from '@sandtable/engine';
import { type Outage, runningClock } from './clocks.ts';
import { type Context, isAutomatic, type Match, type Occupant, type Outcome, refuse } from './match.ts';
import { paceOf } from './pace.ts';
import { forcedEnding, submit } from './play.ts';

/** The bot or the table, if the game is waiting for one. */
export function awaitedAutomaton({ lobby, play }: Match): Occupant | undefined {
  const awaiting = play?.state.awaiting;
  const occupant = awaiting && lobby.chairs[awaiting.seat].occupant;
  return occupant && isAutomatic(occupant) ? occupant : undefined;
}

/** When the game next goes on by itself, if it does: a program's command, or a person's time running out. */
export function wakeTime(match: Match, outages: readonly Outage[] = []): number | null {
  const clock = runningClock(match.play, outages);
  if (clock) return clock.since + clock.left;
  const { lobby, play } = match;
  if (!play || play.state.clocks?.paused || !awaitedAutomaton(match)) return null;
  return play.time + paceOf(lobby);
}

/**
 * Does what the game was to be woken for: calling time, one step of the table's, or the command that the awaited bot
 * has thought of. A bot that has none, or none that is legal, gives the decision's fallback, so it cannot stall a game.
 */
export function wake(match: Match, context: Context, thought?: Command): Outcome {
  const { play } = match;
  const { rules } = context.system;
  const called = forcedEnding(match, context);
  if (called) return called;
  const decision = play && awaitedAutomaton(match) && rules.decision(play.state);
  if (!play || !decision) return refuse('Neither a bot nor the table has a decision to make');

  const outcome = thought && submit(match, decision.seat, play.revision, thought, context);
  if (outcome && !outcome.refusal) return outcome;
  return submit(match, decision.seat, play.revision, decision.fallback, context);
}
