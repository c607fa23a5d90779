import type { CompiledQuery } from 'kysely';
import { messageOf } from '../common/failure.ts';
import { codeOf } from './files.ts';
import type { Connection } from './libsql.ts';

type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;

/** Statements that are stored together or not at all. */
export type Write = readonly Statement[];

/** How many rows a write's last statement changed, or why it failed. An error would lose its code between threads. */
export type WriteResult = number | { readonly message: string; readonly code: string | undefined };

function failure(error: unknown): WriteResult {
  return { message: messageOf(error), code: codeOf(error) };
}

function run(connection: Connection, write: Write): number {
  const counts = write.map(({ sql, parameters }) => connection.prepare(sql).run(parameters).changes);
  return Number(counts.at(-1) ?? 0);
}

function attempt(connection: Connection, write: Write): WriteResult {
  try {
    // SQLite itself undoes a single statement that fails.
    return write.length > 1 ? connection.savepoint(() => run(connection, write)) : run(connection, write);
  } catch (error) {
    // Some errors, such as a full disk, can end the whole transaction.
    if (!connection.inTransaction) throw error;
    return failure(error);
  }
}

/** Stores many writes with one sync. A write that SQLite refuses fails alone, and a commit that fails, fails them all. */
export function commitGroup(connection: Connection, writes: readonly Write[]): WriteResult[] {
  try {
    return connection.transaction(() => writes.map((write) => attempt(connection, write)));
  } catch (error) {
    return writes.map(() => failure(error));
  }
}
