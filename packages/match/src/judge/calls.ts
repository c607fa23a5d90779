// A call stops no clock, or calling would be a way to think for free. It notes the clocks, so that the judge can give the wait back.
import type { Seat } from '@sandtable/engine';
import { clocksAt } from '../clocks.ts';
import type { JudgeCall, Lobby } from '../lobby-state.ts';
import { type Context, type Match, type Outcome, refuse } from '../match.ts';

const BETWEEN_CALLS_MS = 60_000;

export const CALLED_TOO_SOON = refuse('You called the judge less than a minute ago. Wait a little');

export function openCalls({ judgeCalls = [] }: Lobby): JudgeCall[] {
  return judgeCalls.filter(({ isClosed }) => !isClosed);
}

/** A seat that has a call waiting keeps that one. */
export function callJudge(match: Match, seat: Seat, text: string, { time, outages }: Context): Outcome {
  const { lobby, play } = match;
  const { judgeCalls: calls = [] } = lobby;
  const last = calls.find((call) => call.seat === seat);
  if (last && !last.isClosed) return { match };
  if (last && time < last.time + BETWEEN_CALLS_MS) return CALLED_TOO_SOON;
  const left = play ? clocksAt(play, time, outages)?.left : undefined;
  const judgeCalls = [...calls.filter((call) => call !== last), { seat, text, time, left }];
  return { match: { ...match, lobby: { ...lobby, judgeCalls } } };
}

/** Answers or withdraws the calls of some seats. */
export function closeCalls(match: Match, seats: readonly Seat[]): Match {
  const closing = openCalls(match.lobby).filter(({ seat }) => seats.includes(seat));
  if (closing.length === 0) return match;
  const judgeCalls = match.lobby.judgeCalls?.map(
    (call): JudgeCall =>
      closing.includes(call) ? { seat: call.seat, text: '', time: call.time, isClosed: true } : call,
  );
  return { ...match, lobby: { ...match.lobby, judgeCalls } };
}
