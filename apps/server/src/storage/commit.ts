import type { Compilable, Kysely } from 'kysely';
import { SqliteStore } from './sqlite-store.ts';
import type { Tables } from './tables.ts';

/** Returns how many rows the last query changed. */
export async function executeAll(db: Kysely<Tables>, queries: readonly Compilable[]): Promise<number> {
  let changed = 0;
  for (const query of queries) changed = Number((await db.executeQuery(query)).numAffectedRows ?? 0);
  return changed;
}

/** As `executeAll`, but all or none are stored. PostgreSQL shares syncs among transactions by itself. */
export function commit(db: Kysely<Tables>, queries: readonly Compilable[]): Promise<number> {
  if (!(db instanceof SqliteStore)) return db.transaction().execute((within) => executeAll(within, queries));
  const compiled = queries.map((query) => query.compile());
  return db.commit(compiled.map(({ sql, parameters }) => ({ sql, parameters })));
}
