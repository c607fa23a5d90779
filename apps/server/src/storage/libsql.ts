import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Database from 'libsql';

const MOST_STATEMENTS = 200;
const WRITES = /^(insert|update|delete) /;

/**
 * libsql never resets a prepared statement that found the database locked, and from then on the connection commits
 * nothing. So the lock is taken first, by `exec`, which does clean up, and no statement can meet it.
 */
function takeLock(database: Database.Database): void {
  database.exec('BEGIN IMMEDIATE');
}

function underLock<T>(database: Database.Database, write: () => T): T {
  if (database.inTransaction) return write();
  takeLock(database);
  try {
    const result = write();
    database.exec('COMMIT');
    return result;
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

function statementFor(database: Database.Database, sql: string): SqliteStatement {
  const statement: SqliteStatement = database.prepare(sql);
  return {
    reader: statement.reader,
    all: (parameters) => statement.all(parameters),
    iterate: (parameters) => statement.iterate(parameters),
    run(parameters) {
      if (WRITES.test(sql)) return underLock(database, () => statement.run(parameters));
      if (sql !== 'begin') return statement.run(parameters);
      takeLock(database);
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
}

/** A connection as Kysely wants it. Kysely prepares each statement afresh, and libsql is slow to free them, so they are kept. */
export function forKysely(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    prepare(sql: string): SqliteStatement {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? statementFor(database, sql);
      statements.set(sql, statement);
      return statement;
    },
    close(): void {
      statements.clear();
      database.close();
    },
  };
}
