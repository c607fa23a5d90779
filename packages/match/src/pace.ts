import { opponent, type Seat } from '@sandtable/engine';
import type { Lobby } from './lobby-state.ts';
import { isAutomatic, type Match, type Outcome, refuse } from './match.ts';

/** Quick, but slow enough that a player can still switch it off at the moment they want. */
const FAST_PACE_MS = 60;

/** How long a bot or the table waits before its next command. */
export function paceOf({ paceMs, fastForward }: Lobby): number {
  return fastForward ? Math.min(paceMs, FAST_PACE_MS) : paceMs;
}

export function fastForward(match: Match, seat: Seat, on: boolean): Outcome {
  const { lobby } = match;
  if (!isAutomatic(lobby.chairs[opponent(seat)].occupant)) return refuse('A person cannot be fast-forwarded');
  return { match: { ...match, lobby: { ...lobby, fastForward: on } } };
}
