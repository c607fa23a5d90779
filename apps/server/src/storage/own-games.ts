// A player's games, read from their summaries.

import { SEATS, type Seat } from '@sandtable/engine';
import type { GameStatus, OwnGame, Tally, Verdict } from '@sandtable/protocol';
import { type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import { now } from '../common/time.ts';
import type { Details, Progress } from './summaries.ts';
import type { Tables } from './tables.ts';

export interface Reader {
  readonly player: string;
  /** With this, the games that it has another player's link to are included. */
  readonly device?: string | undefined;
}

export interface Selection {
  /** Only the finished games, or only the others. */
  readonly finished?: boolean | undefined;
  readonly offset: number;
  readonly limit: number;
}

/** SQLite has no booleans. */
type Flag = 0 | 1;

interface Row {
  readonly game: string;
  readonly status: GameStatus;
  readonly winner: Seat | null;
  readonly has_first: Flag;
  readonly has_second: Flag;
  readonly is_owned: Flag;
  readonly is_hidden: Flag;
  readonly is_aired: Flag;
  readonly awaited: Seat | null;
  readonly progress: string | null;
  readonly active_at: number;
  readonly details: string;
}

function flag(condition: Expression<unknown>): Expression<Flag> {
  return sql`case when ${condition} then 1 else 0 end`;
}

/** A row for each game in which the reader is a player, the applicant or the host. */
export function placesOf({ player, device = '' }: Reader): Expression<unknown> {
  return sql`(
    select game,
      max(${flag(sql`original_hash = first_hash`)}) as has_first,
      max(${flag(sql`original_hash = second_hash`)}) as has_second,
      max(is_owned) as is_owned
    from (
      select series, original_hash, 1 as is_owned from seat_owners where player = ${player}
      union all select series, original_hash, 0 from device_secrets where device = ${device}
    ) as held
    cross join summaries
    where summaries.series = held.series and original_hash in (first_hash, second_hash, summaries.series)
    group by game)`;
}

/**
 * Those games as the reader may know them. Someone with no seat is told nothing of a delayed game's progress until its
 * end has aired. That is decided here, so that the order and the selection cannot give it away either.
 */
function knownGames(reader: Reader): Expression<unknown> {
  const isAired = sql`coalesce(public_at <= ${now()}, false)`;
  const isHidden = sql`(has_first + has_second = 0 and not ${isAired})`;
  const lastRevision = sql`(select max(revision) from revisions where revisions.game = summaries.game)`;
  return sql`(
    select summaries.game, winner, asked, has_first, has_second, is_owned, awaited, progress, details,
      ${flag(isAired)} as is_aired,
      ${flag(isHidden)} as is_hidden,
      case when ${isHidden} then 'playing' else status end as status,
      case when ${isHidden} then created_at else coalesce(ended_at, latest.time, created_at) end as active_at
    from ${placesOf(reader)} as places
    join summaries on summaries.game = places.game
    left join revisions as latest on latest.game = summaries.game
      and latest.revision = case when status = 'playing' and not ${isHidden} then ${lastRevision} end)`;
}

export function isOwnSeat(column: string): Expression<SqlBool> {
  return sql`((${sql.ref(column)} = 0 and has_first = 1) or (${sql.ref(column)} = 1 and has_second = 1))`;
}

const RANK = sql`case
  when status = 'finished' then 3
  when ${isOwnSeat('awaited')} or ${isOwnSeat('asked')} then 0
  when status = 'playing' then 1
  else 2 end`;

function verdictFor(seat: Seat, winner: Seat | null): Verdict {
  if (winner === null) return 'drawn';
  return winner === seat ? 'won' : 'lost';
}

function ownGameFrom(row: Row): OwnGame {
  const { question, score: finalScore, ...details }: Details = JSON.parse(row.details);
  const [score, stage, leftMs]: Partial<Progress> = row.progress ? JSON.parse(row.progress) : [finalScore];
  const isApplicant = row.status === 'waiting' && !row.has_first && !details.fixture;
  const seats = isApplicant ? [] : SEATS.filter((seat) => (seat === 0 ? row.has_first : row.has_second));
  const isOver = row.status === 'finished';
  const onlySeat = seats.length === 1 ? seats[0] : undefined;
  return {
    id: row.game,
    status: row.status,
    yourTurn: row.awaited !== null && seats.includes(row.awaited),
    role: isApplicant ? 'applicant' : seats.length > 0 ? 'player' : 'host',
    seats,
    toMove: row.awaited,
    question: question && seats.includes(question.seat) ? question : undefined,
    ...details,
    score: row.is_hidden ? undefined : score,
    stage,
    winner: isOver ? row.winner : undefined,
    result: isOver && onlySeat !== undefined ? verdictFor(onlySeat, row.winner) : undefined,
    isBorrowed: !row.is_owned,
    isAheadOfAudience: isOver && !row.is_aired,
    activeAt: row.active_at,
    deadline: leftMs === undefined ? undefined : row.active_at + leftMs,
  };
}

/** Those that wait for the reader, then the others in play, the lobbies and the finished. Each kind is latest first. */
export async function listOwnGames(
  db: Kysely<Tables>,
  reader: Reader,
  { finished, offset, limit }: Selection,
): Promise<OwnGame[]> {
  const isSelected = finished === undefined ? sql`true` : sql`(status = 'finished') = ${sql.lit(finished)}`;
  const { rows } = await sql<Row>`
    select * from ${knownGames(reader)} as known where ${isSelected}
    order by ${RANK}, active_at desc, game limit ${limit} offset ${offset}`.execute(db);
  return rows.map(ownGameFrom);
}

/** Counts the finished games in which the player owns one seat, and not both. */
export async function tallyOf(db: Kysely<Tables>, player: string): Promise<Tally> {
  const { rows } = await sql<{ seat: Seat; winner: Seat | null; games: number }>`
    select has_second as seat, winner, count(*) as games
    from ${placesOf({ player })} as places join summaries on summaries.game = places.game
    where status = 'finished' and has_first + has_second = 1
    group by has_second, winner`.execute(db);
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (const { seat, winner, games } of rows) tally[verdictFor(seat, winner)] += games;
  return tally;
}

export function ownsAnyGame(player: Expression<string>): Expression<SqlBool> {
  return sql`exists (
    select 1 from seat_owners join summaries on summaries.series = seat_owners.series
    where seat_owners.player = ${player} and original_hash in (first_hash, second_hash, summaries.series))`;
}
