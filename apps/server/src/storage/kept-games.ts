import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/** Those of these games that are stored. None is loaded. */
export async function keptAmong(db: Kysely<Tables>, games: readonly string[]): Promise<string[]> {
  if (games.length === 0) return [];
  const rows = await db.selectFrom('games').select('id').where('id', 'in', games).execute();
  return rows.map(({ id }) => id);
}
