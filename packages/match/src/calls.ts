// What a player who is away from the table would want to be told.
import { isPaused, opponent, type Seat } from '@sandtable/engine';
import { runningClock } from './clocks.ts';
import { DAY_MS } from './day-clocks.ts';
import { lastMove } from './history.ts';
import { type Match, type Outage, statusOf } from './match.ts';
import { openProposal } from './proposals.ts';

/** Something that has just happened. */
export type NewsCall = {
  readonly kind: 'begun' | 'arrived' | 'applicant' | 'question' | 'proposal' | 'rematch' | 'ended';
};

/** Something that stays true until the seat moves. `revision` rises each time that there is cause to say it again. */
export type StandingCall = {
  readonly kind: 'move' | 'reminder';
  readonly revision: number;
  /** Under a clock in days. */
  readonly leftMs?: number | undefined;
};

export type Call = NewsCall | StandingCall;

interface Deadline {
  readonly remindAt: number;
  readonly endsAt: number;
}

/** Undefined unless a clock in days is running. The reminder comes with a quarter of the time left, or a day if less. */
export function deadlineOf({ play }: Match, outages: readonly Outage[] = []): Deadline | undefined {
  const perDecision = play?.state.clocks?.perDecision;
  const clock = perDecision && runningClock(play, outages);
  if (!clock) return undefined;
  const endsAt = clock.since + clock.left;
  return { remindAt: Math.floor(endsAt - Math.min(perDecision / 4, DAY_MS)), endsAt };
}

/** A bot will wait for ever, unless the game is timed. */
function keepsSomeoneWaiting({ lobby, play }: Match, seat: Seat): boolean {
  return lobby.chairs[opponent(seat)].occupant.kind === 'human' || play?.state.clocks !== undefined;
}

export function standingCalls(
  match: Match,
  seat: Seat,
  time: number,
  outages: readonly Outage[],
): StandingCall[] {
  const { play } = match;
  const isAwaited = play?.state.awaiting?.seat === seat && !isPaused(play.state);
  if (!isAwaited || !keepsSomeoneWaiting(match, seat)) return [];
  const { passedAt = 0 } = play;
  const deadline = deadlineOf(match, outages);
  const leftMs = deadline && deadline.endsAt - time;
  if (leftMs !== undefined && leftMs <= 0) return [];
  const move: StandingCall = { kind: 'move', revision: passedAt, leftMs };
  if (!deadline || time < deadline.remindAt) return [move];
  return [move, { kind: 'reminder', revision: Math.max(passedAt, lastMove(play).revision), leftMs }];
}

/** What a change means to a seat, other than that it must move. */
export function newsCall(before: Match, match: Match, seat: Seat): NewsCall | undefined {
  const status = statusOf(match);
  const [was, is] = [before.lobby, match.lobby];
  if (status !== statusOf(before)) {
    if (status === 'finished') return { kind: 'ended' };
    // A guest who has just pressed Join knows.
    const hasWaited =
      was.chairs[seat].occupant.kind === 'human' || was.applicant?.occupant === is.chairs[seat].occupant;
    return hasWaited ? { kind: 'begun' } : undefined;
  }
  if (was === is) return undefined;
  if (is.applicant && is.applicant.id !== was.applicant?.id) return { kind: 'applicant' };
  const other = opponent(seat);
  if (is.fixture?.arrivals[other] !== was.fixture?.arrivals[other]) return { kind: 'arrived' };
  if (openProposal(match)?.seat === other && is.proposal?.id !== was.proposal?.id)
    return { kind: 'proposal' };
  const wantsRematch = was.chairs[other].rematchShare === null && is.chairs[other].rematchShare !== null;
  return wantsRematch ? { kind: 'rematch' } : undefined;
}
