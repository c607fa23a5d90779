// What a list shows of a game is stored beside it, so that listing loads none. The part that most commands change is in
// the revision's own row. The rest is in `summaries`, which few commands write.

import { type GameState, isPaused, opponent, SEATS, scoreOf } from '@sandtable/engine';
import {
  airTime,
  fixtureView,
  headingOf,
  lastMove,
  type Match,
  openProposal,
  originalHashOf,
  type SeatSetup,
  statusOf,
} from '@sandtable/match';
import type { GameOutline, Question, Side } from '@sandtable/protocol';
import { fingerprint } from '@sandtable/record';
import type { Compilable, InsertQueryBuilder, InsertResult, Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/** `leftMs` is what the awaited seat has, under a clock in days. */
export type Progress = readonly [score: readonly [number, number], stage: string, leftMs?: number];

export interface Details
  extends Pick<GameOutline, 'scenario' | 'layout' | 'sides' | 'score' | 'delaySeconds' | 'fixture'> {
  readonly question?: Question | undefined;
}

/** The columns of a revision that say how it left the game. Nobody is awaited during a pause. */
export function progressOf(state: GameState): Pick<Tables['revisions'], 'awaited' | 'progress'> {
  const { result, clocks, awaiting, stage } = state;
  const awaited = result || isPaused(state) ? null : (awaiting?.seat ?? null);
  const leftMs = awaited !== null && clocks?.perDecision ? clocks.left[awaited] : null;
  const progress: Progress = leftMs === null ? [scoreOf(state), stage] : [scoreOf(state), stage, leftMs];
  return { awaited, progress: JSON.stringify(progress) };
}

function questionIn(match: Match): Question | undefined {
  const { applicant, chairs, rematch } = match.lobby;
  if (applicant) return { kind: 'applicant', seat: 0 };
  if (statusOf(match) !== 'finished') {
    const proposal = openProposal(match);
    return proposal ? { kind: 'proposal', seat: opponent(proposal.seat) } : undefined;
  }
  const asker = SEATS.find((seat) => chairs[seat].rematchShare !== null);
  if (asker === undefined || rematch) return undefined;
  return { kind: 'rematch', seat: opponent(asker), offer: fingerprint(chairs[asker].rematchShare ?? '') };
}

function sideOf({ name, occupant, force }: SeatSetup): Side {
  return { name, occupant: occupant.kind, forceName: force.name };
}

function summaryOf(match: Match): Omit<Tables['summaries'], 'game' | 'created_at' | 'begun_at'> {
  const { lobby, play } = match;
  const { chairs, audience } = lobby;
  const end = play?.state.result ? play : undefined;
  const endedAt = end ? lastMove(end).time : null;
  const question = questionIn(match);
  const details: Details = {
    scenario: headingOf(lobby),
    layout: lobby.layout.id,
    sides: [sideOf(chairs[0]), sideOf(chairs[1])],
    score: end && scoreOf(end.state),
    delaySeconds: audience.delaySeconds,
    fixture: fixtureView(lobby),
    question,
  };
  const airedAt = endedAt === null ? null : Math.ceil(airTime(match, endedAt));
  // A tournament's table that has been closed leaves its players' lists.
  const listedFor = (setup: SeatSetup): string | null =>
    (!play && lobby.fixture?.closedAt ? undefined : originalHashOf(setup)) ?? null;
  return {
    series: lobby.hostHash,
    first_hash: listedFor(chairs[0]),
    second_hash: listedFor(lobby.applicant ?? chairs[1]),
    status: statusOf(match),
    winner: end?.state.result?.winner ?? null,
    asked: question?.seat ?? null,
    is_slow: lobby.clockDays ? 1 : 0,
    ended_at: endedAt,
    public_at: audience.delaySeconds > 0 ? airedAt : 0,
    details: JSON.stringify(details),
  };
}

function insertSummary(
  db: Kysely<Tables>,
  game: string,
  summary: ReturnType<typeof summaryOf>,
): InsertQueryBuilder<Tables, 'summaries', InsertResult> {
  const created_at = db.selectFrom('games').select('created_at').where('id', '=', game);
  return db.insertInto('summaries').values({ game, created_at, ...summary });
}

function isSummedUpAlike(match: Match, before: Match): boolean {
  return (
    match.lobby === before.lobby &&
    statusOf(match) === statusOf(before) &&
    openProposal(match) === openProposal(before)
  );
}

/** Nothing, for an ordinary command. */
export function* writeSummary(db: Kysely<Tables>, match: Match, before?: Match): Iterable<Compilable> {
  if (before && isSummedUpAlike(match, before)) return;
  const summary = { begun_at: before?.play ? undefined : match.play?.time, ...summaryOf(match) };
  yield insertSummary(db, match.id, summary).onConflict((row) => row.column('game').doUpdateSet(summary));
}

/** Sums up a game that 0.1.0 stored. Any server may: whatever the game's own server writes, before or after, stands. */
export function* writeMissingSummary(db: Kysely<Tables>, match: Match): Iterable<Compilable> {
  yield insertSummary(db, match.id, summaryOf(match)).onConflict((row) => row.doNothing());
  if (!match.play) return;
  yield db
    .updateTable('revisions')
    .set(progressOf(match.play.state))
    .where('game', '=', match.id)
    .where('revision', '=', match.play.revision)
    .where('progress', 'is', null);
}

export async function hasSummary(db: Kysely<Tables>, game: string): Promise<boolean> {
  return !!(await db.selectFrom('summaries').select('game').where('game', '=', game).executeTakeFirst());
}
