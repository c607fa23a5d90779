// What a player can do when the opponent will not continue. The waits are long enough that nobody loses by being asleep.
import { opponent, type Seat, type Sentence, say } from '@sandtable/engine';
import { downSince } from './clocks.ts';
import { isCurrent, lastMove } from './history.ts';
import type { Lobby } from './lobby-state.ts';
import { type Context, type Match, type Outage, type Outcome, refuse } from './match.ts';
import { end, OVER, STALE } from './play.ts';
import { NOT_STARTED, recordEvent } from './revise.ts';

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;
const SHORT_NOTICE_MS = 2 * MINUTE_MS;
/** How long a player counts as being at the table, after they were seen there. */
export const AT_THE_TABLE_MS = 10 * MINUTE_MS;
const ABANDONED_MS = 2 * WEEK_MS;

const NO_NOTICE = refuse('Ask to start the clocks first');
const NOTICE_RUNNING = refuse('Your opponent has not had their notice yet');
const NOT_ABANDONED = refuse(
  'You may claim an untimed game only once your opponent has owed a decision for two weeks',
);

export type Claim = 'win' | 'draw' | 'resume';

/** When the giver of a notice may start the clocks. */
export interface NoticeTerms {
  readonly seat: Seat;
  /** From this time on, whatever the opponent does. */
  readonly from: number;
  /** An earlier window, while an opponent who was seen at the table can be assumed to be still there. */
  readonly sooner: { readonly seenAt: number; readonly from: number; readonly to: number } | null;
}

/** When a wait ends. Time in which the server was down does not count. */
function after(time: number, waitMs: number, outages: readonly Outage[]): number {
  return time + waitMs + downSince(time, outages);
}

export function termsOfNotices({ lobby, play }: Match, outages: readonly Outage[]): NoticeTerms[] {
  if (!play?.state.clocks?.paused || play.state.result || play.state.pausedByJudge) return [];
  return (lobby.notices ?? []).map(({ seat, time, seenAt }) => ({
    seat,
    from: after(time, WEEK_MS, outages),
    sooner:
      seenAt === undefined
        ? null
        : { seenAt, from: after(seenAt, SHORT_NOTICE_MS, outages), to: seenAt + AT_THE_TABLE_MS },
  }));
}

/** Asking again does not start the week again. */
export function giveNotice(lobby: Lobby, seat: Seat, time: number): Lobby {
  const { notices = [] } = lobby;
  return notices.some((notice) => notice.seat === seat)
    ? lobby
    : { ...lobby, notices: [...notices, { seat, time }] };
}

export function withdrawNotice(match: Match, seat: Seat): Match {
  const { proposal, notices } = match.lobby;
  if (!notices?.some((notice) => notice.seat === seat)) return match;
  const isAsking = proposal?.kind === 'resume' && proposal.seat === seat;
  const others = notices.filter((notice) => notice.seat !== seat);
  return { ...match, lobby: { ...match.lobby, notices: others, proposal: isAsking ? null : proposal } };
}

/** A seat shows that it is at the table, which starts the two minutes of its opponent's notice, unless they have begun. */
export function seeNotice(match: Match, seat: Seat, time: number): Match {
  const { notices = [] } = match.lobby;
  const theirs = notices.find((notice) => notice.seat !== seat);
  if (!theirs || time < (theirs.seenAt ?? -Infinity) + AT_THE_TABLE_MS) return match;
  const seen = notices.map((notice) => (notice === theirs ? { ...notice, seenAt: time } : notice));
  return { ...match, lobby: { ...match.lobby, notices: seen } };
}

/** Pauses the clocks or starts them. Either way, every notice is spent. */
export function setPaused(
  match: Match,
  seat: Seat,
  paused: boolean,
  text: Sentence,
  context: Context,
): Outcome {
  const cleared = { ...match, lobby: { ...match.lobby, notices: undefined } };
  return recordEvent(
    cleared,
    { kind: 'clocks', seat, paused },
    { rule: 'clocks', text, changes: [] },
    context,
  );
}

/** When the player who is kept waiting in an untimed game between two people may claim it. */
export function claimTime({ lobby, play }: Match, outages: readonly Outage[]): number | null {
  const isBetweenPeople = lobby.chairs.every(({ occupant }) => occupant.kind === 'human');
  if (!isBetweenPeople || !play?.state.awaiting || play.state.clocks || play.state.pausedByJudge) return null;
  return after(lastMove(play).time, ABANDONED_MS, outages);
}

function resumeUnanswered(match: Match, seat: Seat, context: Context): Outcome {
  const { time, outages } = context;
  const terms = termsOfNotices(match, outages).find((each) => each.seat === seat);
  if (!terms) return NO_NOTICE;
  const { from, sooner } = terms;
  if (time < from && !(sooner && sooner.from <= time && time < sooner.to)) return NOTICE_RUNNING;
  return setPaused(
    match,
    seat,
    false,
    say`${{ side: seat }} started the clocks, having given notice`,
    context,
  );
}

export function claim(match: Match, seat: Seat, revision: number, what: Claim, context: Context): Outcome {
  const { play } = match;
  if (!play) return NOT_STARTED;
  if (play.state.result) return OVER;
  if (!isCurrent(play, revision)) return STALE;
  if (what === 'resume') return resumeUnanswered(match, seat, context);

  const due = claimTime(match, context.outages);
  const { awaiting, sides } = play.state;
  if (due === null || context.time < due || awaiting?.seat === seat) return NOT_ABANDONED;
  const [absent, claimed] = [sides[opponent(seat)].name, what === 'win' ? 'the win' : 'a draw'];
  const text = `${absent} made no move for two weeks, and ${sides[seat].name} claimed ${claimed}.`;
  return end(
    match,
    { kind: 'claim', seat },
    what === 'win' ? seat : null,
    { rule: 'abandoned-game', text },
    context,
  );
}
