import { type Command, isPaused } from '@sandtable/engine';
import { runningClock } from './clocks.ts';
import { lastMove } from './history.ts';
import type { Occupant } from './lobby-state.ts';
import { type Context, isAutomatic, type Match, type Outage, type Outcome, refuse } from './match.ts';
import { paceOf } from './pace.ts';
import { forcedEnding, submit } from './play.ts';

/** The bot or the table, if the game is waiting for one. */
export function awaitedAutomatic({ lobby, play }: Match): Occupant | undefined {
  const awaiting = play?.state.awaiting;
  const occupant = awaiting && lobby.chairs[awaiting.seat].occupant;
  return occupant && isAutomatic(occupant) ? occupant : undefined;
}

/** When the game next goes on by itself, if it does: a bot's or the table's command, or a person's time running out. */
export function wakeTime(match: Match, outages: readonly Outage[] = []): number | null {
  const clock = runningClock(match.play, outages);
  if (clock) return clock.since + clock.left;
  const { lobby, play } = match;
  if (!play || isPaused(play.state) || !awaitedAutomatic(match)) return null;
  return lastMove(play).time + paceOf(lobby);
}

/**
 * Does what is due at `wakeTime`: it deals with a clock that has run out, takes one step of a solo script, or submits
 * the awaited bot's command. A bot with no legal command gives the decision's fallback, so it cannot stall a game.
 */
export function wake(match: Match, context: Context, botCommand?: Command): Outcome {
  const { play } = match;
  const { rules } = context.system;
  const ending = forcedEnding(match, context);
  if (ending) return ending;
  const decision = play && awaitedAutomatic(match) && rules.decision(play.state);
  if (!play || !decision) return refuse('Neither a bot nor the table has a decision to make');

  const outcome = botCommand && submit(match, decision.seat, play.revision, botCommand, context);
  if (outcome && !outcome.refusal) return outcome;
  return submit(match, decision.seat, play.revision, decision.fallback, context);
}
