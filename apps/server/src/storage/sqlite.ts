import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate, type Tables } from './tables.ts';

export const DATABASE_FILE = 'sandtable.db';

const MOST_STATEMENTS = 200;

/** Kysely would prepare a statement each time it runs one, and libsql frees them only when they are collected. */
function keepingStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    prepare(sql: string): SqliteStatement {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
    close(): void {
      statements.clear();
      database.close();
    },
  };
}

/** Makes the folder and the database if they are not there. */
export async function openSqlite(folder: string): Promise<Kysely<Tables>> {
  // Whoever can read the database can foresee the dice.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Database(join(folder, DATABASE_FILE));
  // A command is on the disk itself before anyone hears of it.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: keepingStatements(database) }) });
  await migrate(db);
  return db;
}
