// Finding and deleting events without reading them whole.

import { type Compilable, type Expression, expressionBuilder, type Kysely, type SqlBool } from 'kysely';
import { commit } from './commit.ts';
import type { Tables } from './tables.ts';
import type { StoredTournament } from './tournaments.ts';

export interface TournamentHead {
  readonly id: string;
  readonly version: number;
}

/** A condition on a row of `tournaments`: the player made it, or has entered it. */
export function involves(player: string | Expression<string>): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'tournaments'>();
  const entered = eb.selectFrom('tournament_entrants').select('tournament').where('player', '=', player);
  return eb.or([eb('tournaments.maker', '=', player), eb('tournaments.id', 'in', entered)]);
}

export function hasTournaments(player: string | Expression<string>): Expression<SqlBool> {
  const eb = expressionBuilder<Tables>();
  return eb.or([
    eb.exists(eb.selectFrom('tournaments').select('maker').where('maker', '=', player)),
    eb.exists(eb.selectFrom('tournament_entrants').select('player').where('player', '=', player)),
  ]);
}

export async function hasAnyTournament(db: Kysely<Tables>, player: string): Promise<boolean> {
  const query = db.selectFrom('players').select('id').where('id', '=', player).where(hasTournaments(player));
  return (await query.executeTakeFirst()) !== undefined;
}

/** A player's, or else the public ones. The newest come first: an order by change would tell of what has not aired. */
export function newestTournaments(
  db: Kysely<Tables>,
  most: number,
  player?: string,
): Promise<TournamentHead[]> {
  return db
    .selectFrom('tournaments')
    .select(['id', 'version'])
    .where((eb) => (player === undefined ? eb('is_public', '=', 1) : involves(player)))
    .orderBy('created_at', 'desc')
    .limit(most)
    .execute();
}

export async function dueForReminder(db: Kysely<Tables>, time: number): Promise<string[]> {
  const rows = await db.selectFrom('tournaments').select('id').where('remind_at', '<=', time).execute();
  return rows.map(({ id }) => id);
}

/** Its games stay, since they are their players' too. */
export function deleteTournament(db: Kysely<Tables>, id: string): Compilable[] {
  return [
    ...(['judge_calls', 'rulings', 'tournament_games'] as const).map((table) =>
      db.deleteFrom(table).where('tournament', '=', id),
    ),
    db.deleteFrom('tournaments').where('id', '=', id),
  ];
}

/** Deletes the events that never started and have not changed since `time`, and says how many. */
export function clearUnstartedTournaments(db: Kysely<Tables>, time: number): Promise<number> {
  const started = db.selectFrom('tournament_games').select('tournament');
  return commit(db, [
    db.deleteFrom('tournaments').where('changed_at', '<', time).where('id', 'not in', started),
  ]);
}

export interface TournamentListing {
  readonly id: string;
  readonly name: string;
  readonly maker: string | null;
  readonly entrants: number;
  readonly rounds: number;
  readonly changedAt: number;
}

/** For the operator, oldest first. It ignores the delay. */
export async function listTournaments(db: Kysely<Tables>): Promise<TournamentListing[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select(['id', 'maker', 'changed_at as changedAt', 'document'])
    .select(({ selectFrom }) =>
      selectFrom('tournament_entrants')
        .select(({ fn }) => fn.countAll().as('count'))
        .whereRef('tournament', '=', 'tournaments.id')
        .as('entrants'),
    )
    .orderBy('created_at')
    .execute();
  return rows.map(({ document, entrants, ...row }) => {
    const { terms, rounds }: StoredTournament = JSON.parse(document);
    return { ...row, name: terms.name, entrants: Number(entrants), rounds: rounds.length };
  });
}
