// The list of open challenges. Its rows are written with their games, so any server reads it without loading one.
import { headingOf, isLive, type Lobby, type Match } from '@sandtable/match';
import { CHALLENGE_DAYS, type Challenge, type ChallengeTerms, LIMITS } from '@sandtable/protocol';
import { type Compilable, type Kysely, sql } from 'kysely';
import { now } from '../common/time.ts';
import { commit } from './commit.ts';
import type { Tables } from './tables.ts';

/** A live challenge leaves the list this long after its poster was last known to be in its lobby. */
const LAPSE_MS = 30_000;
/** It comes back if they do within this long, as after an outage. */
const RETURN_MS = 5 * 60_000;
const DAYS_MS = CHALLENGE_DAYS * 24 * 60 * 60_000;

function termsOf(lobby: Lobby, postedAt: number): ChallengeTerms {
  const { layout, chairs, clockMinutes, clockDays = 0, outOfTime } = lobby;
  const [{ name, force }] = chairs;
  return {
    scenario: headingOf(lobby),
    layout: layout.id,
    name,
    forceName: force.name,
    size: force.size,
    clockMinutes,
    clockDays,
    outOfTime,
    postedAt,
  };
}

/** Keeps a challenge's row in step with its lobby. It adds none, so one that the operator has removed stays removed. */
export function* writeChallenge(db: Kysely<Tables>, match: Match, before: Match): Iterable<Compilable> {
  const { id, lobby } = match;
  if (lobby === before.lobby) return;
  if (!lobby.challenge) {
    if (before.lobby.challenge) yield db.deleteFrom('challenges').where('game', '=', id);
    return;
  }
  const { postedAt } = lobby.challenge;
  const hasNewPace = lobby.challenge !== before.lobby.challenge || isLive(lobby) !== isLive(before.lobby);
  const expiresAt = isLive(lobby) ? now() + LAPSE_MS : postedAt + DAYS_MS;
  yield db
    .updateTable('challenges')
    .set({
      terms: lobby.applicant ? null : JSON.stringify(termsOf(lobby, postedAt)),
      is_live: Number(isLive(lobby)),
      posted_at: postedAt,
      ...(hasNewPace && { expires_at: expiresAt }),
    })
    .where('game', '=', id);
}

/** Adds a row for `writeChallenge` to fill. False if the player has `most` other challenges already. */
export async function reserveChallenge(
  db: Kysely<Tables>,
  game: string,
  player: string,
  most: number,
): Promise<boolean> {
  const time = now();
  const others = sql`select count(*) from challenges where player = ${player} and game <> ${game}`;
  const insert = sql`
    insert into challenges (game, player, is_live, posted_at, expires_at)
    select ${game}, ${player}, 1, ${time}, ${time} where (${others}) < ${most}
    on conflict (game) do update set player = excluded.player`;
  const added = await commit(db, [
    // In PostgreSQL, this waits for any other post by the same player.
    db
      .updateTable('players')
      .set({ name: sql.ref<string>('name') })
      .where('id', '=', player),
    db
      .deleteFrom('challenges')
      .where('player', '=', player)
      .where('expires_at', '<=', time - RETURN_MS),
    { compile: () => insert.compile(db) },
  ]);
  return added > 0;
}

/** Live ones first, and then the oldest, so that a flood of new ones pushes nobody's off the list. */
export async function listChallenges(db: Kysely<Tables>, reader: string | undefined): Promise<Challenge[]> {
  const rows = await db
    .selectFrom('challenges')
    .select(['game', 'player', 'terms'])
    .where('expires_at', '>', now())
    .where('terms', 'is not', null)
    .$narrowType<{ terms: string }>()
    .orderBy('is_live', 'desc')
    .orderBy('posted_at')
    .limit(LIMITS.listedChallenges)
    .execute();
  return rows.map(({ game, player, terms }) => ({
    id: game,
    ...JSON.parse(terms),
    isYours: player === reader,
  }));
}

async function expiringAfter(db: Kysely<Tables>, games: readonly string[], time: number): Promise<string[]> {
  const query = db.selectFrom('challenges').select('game').where('game', 'in', games);
  return (await query.where('expires_at', '>', time).execute()).map(({ game }) => game);
}

export async function isUnexpired(db: Kysely<Tables>, game: string): Promise<boolean> {
  return (await expiringAfter(db, [game], now())).length > 0;
}

/** Those of these games whose challenges are listed, or may be again. */
export function stillPosted(db: Kysely<Tables>, games: readonly string[]): Promise<string[]> {
  return expiringAfter(db, games, now() - RETURN_MS);
}

/** Notes that the posters of these live challenges are in their lobbies. */
export async function renewChallenges(db: Kysely<Tables>, games: readonly string[]): Promise<void> {
  const renew = db.updateTable('challenges').set({ expires_at: now() + LAPSE_MS });
  await commit(db, [renew.where('game', 'in', games).where('is_live', '=', 1)]);
}
