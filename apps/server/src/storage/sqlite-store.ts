import { setTimeout as sleep } from 'node:timers/promises';
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import { Failure } from '../common/failure.ts';
import { commitGroup, type Write, type WriteResult } from './commit-group.ts';
import { BUSY_TIMEOUT_MS } from './connect.ts';
import type { Connection } from './libsql.ts';
import type { Tables } from './tables.ts';
import type { WriterThread } from './writer-thread.ts';

/** The small tables that hold chat, seeds or names. */
const PRIVATE_TABLES = ['games', 'chat', 'players', 'summaries'] as const;
const MERGE_ATTEMPTS = 600;
const MERGE_PAUSE_MS = 50;

/** Kysely does not put SQLite's migrations in a transaction, so a crash could leave one half done. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class AtomicDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new AtomicAdapter();
  }
}

export function kyselyFor(database: Connection): Kysely<Tables> {
  return new Kysely<Tables>({ dialect: new AtomicDialect({ database }) });
}

/** Writes that will share a commit. */
interface Group {
  readonly writes: Write[];
  readonly results: Promise<WriteResult[]>;
}

/** A SQLite database that this process may checkpoint: it takes the same lock as every other writer. */
export class SqliteStore extends Kysely<Tables> {
  /** Whether the file may hold what 0.1.0 deleted or replaced, which that version did not overwrite. */
  needsVacuum = false;
  writer: WriterThread | undefined;
  private waiting: Group | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly database: Connection,
    private readonly folder: string,
  ) {
    super({ dialect: new AtomicDialect({ database }) });
  }

  /**
   * Resolves, once the write is on the disk, with how many rows its last statement changed. The writes that come while
   * one commit is being synced share the next.
   */
  async commit(write: Write): Promise<number> {
    this.waiting ??= this.newGroup();
    const { writes, results } = this.waiting;
    const index = writes.push(write) - 1;
    const result = (await results)[index];
    if (typeof result === 'number') return result;
    throw Object.assign(new Error(result?.message), result);
  }

  /** Moves the log into the database's file and empties it. It waits for any reader, such as a backup. */
  async mergeLog(): Promise<void> {
    for (let attempt = 0; attempt < MERGE_ATTEMPTS; attempt += 1) {
      if (await this.tryMergeLog()) return;
      await sleep(MERGE_PAUSE_MS);
    }
    throw new Failure(
      `The log in ${this.folder} could not be merged, because another program is reading it.`,
    );
  }

  /** False if a reader is in the way. */
  tryMergeLog(): Promise<boolean> {
    return this.whenIdle(() => this.checkpoint());
  }

  /** Leaves no deleted chat or seed in the file or its log. */
  async eraseDeleted(): Promise<void> {
    await this.whenIdle(() => (this.needsVacuum ? this.vacuum() : this.rewrite(PRIVATE_TABLES)));
    this.needsVacuum = false;
    await this.mergeLog();
  }

  override destroy(): Promise<void> {
    this.closing ??= this.mergeLog().finally(async () => {
      await this.writer?.stop();
      await super.destroy();
    });
    return this.closing;
  }

  private newGroup(): Group {
    const writes: Write[] = [];
    const close = (): void => {
      if (this.waiting?.writes === writes) this.waiting = undefined;
    };
    const results = this.whenIdle(() => {
      close();
      return this.writer?.commit(writes) ?? commitGroup(this.database, writes);
    });
    results.catch(close);
    return { writes, results };
  }

  /** Kysely lends its one connection to each caller in turn, so nothing else in this process is reading or writing. */
  private whenIdle<T>(work: () => T | Promise<T>): Promise<T> {
    return this.connection().execute(async () => work());
  }

  /** It does not wait for readers, since no game could be saved meanwhile. */
  private checkpoint(): boolean {
    return this.database.locked((database) => {
      database.exec('PRAGMA busy_timeout = 0');
      try {
        const [{ busy }] = database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').all() as [{ busy: number }];
        return !busy;
      } finally {
        database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
      }
    });
  }

  /** libsql would build the new copy in memory, which a large store may not fit. */
  private vacuum(): void {
    this.database.locked((database) => {
      const folder = this.folder.replaceAll("'", "''");
      database.exec(`PRAGMA temp_store = FILE; PRAGMA temp_store_directory = '${folder}'`);
      try {
        database.exec('VACUUM');
      } finally {
        database.exec(`PRAGMA temp_store_directory = ''; PRAGMA temp_store = DEFAULT`);
      }
    });
  }

  /**
   * `secure_delete` zeroes a row, but not the copies left in pages that it was once moved out of. Emptying a table
   * zeroes all its pages, and for these small tables that holds up a running server far less than VACUUM would.
   */
  private rewrite(tables: readonly (keyof Tables)[]): void {
    this.database.exec('PRAGMA foreign_keys = OFF');
    try {
      this.database.transaction((database) => {
        for (const table of tables)
          database.exec(`
            CREATE TEMP TABLE kept AS SELECT * FROM ${table};
            DELETE FROM ${table};
            INSERT INTO ${table} SELECT * FROM kept;
            DROP TABLE kept`);
      });
    } finally {
      this.database.exec('PRAGMA foreign_keys = ON');
    }
  }
}
