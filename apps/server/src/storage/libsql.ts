import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Database from 'libsql';
import type { FileLock } from './file-lock.ts';
import type { LastWrite } from './last-write.ts';
import { nextWriteNumber } from './sqlite-file.ts';

const MOST_STATEMENTS = 200;
const WRITES = /^(insert|update|delete|create) /;

export interface Writer {
  /**
   * Held for every write and checkpoint. SQLite before 3.51.3 can lose pages if one process checkpoints while another
   * writes (https://www.sqlite.org/wal.html#walresetbug), and its own locks allow that.
   */
  readonly lock: FileLock;
  readonly marker: LastWrite | undefined;
}

/** A connection as Kysely wants it. Without a `writer` it is only for reading. */
export class Connection implements SqliteDatabase {
  /** The write number of this connection's last commit. */
  lastCommit: number | undefined;
  private readonly writer: Writer | undefined;
  /** Kysely prepares each statement afresh, and libsql is slow to free them, so they are kept. */
  private readonly statements = new Map<string, SqliteStatement>();
  private userVersion: Database.Statement | undefined;

  constructor(
    private readonly database: Database.Database,
    writer?: Writer,
  ) {
    this.writer = writer;
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  get writeNumber(): number {
    this.userVersion ??= this.database.prepare('PRAGMA user_version');
    return (this.userVersion.get() as { user_version: number }).user_version;
  }

  prepare(sql: string): SqliteStatement {
    if (this.statements.size > MOST_STATEMENTS) this.statements.clear();
    const statement = this.statements.get(sql) ?? this.statementFor(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  /** Runs a pragma, without taking the write lock. */
  exec(pragma: string): void {
    this.database.exec(pragma);
  }

  /** For what must run outside a transaction, and may write or checkpoint. */
  locked<T>(work: (database: Database.Database) => T): T {
    this.writer?.lock.take();
    return this.releasing(() => work(this.database));
  }

  /** Joins the transaction that is open, if there is one. */
  transaction<T>(work: (database: Database.Database) => T): T {
    if (this.inTransaction) return this.releasing(() => work(this.database));
    this.begin();
    try {
      const result = work(this.database);
      this.commit();
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  /** Inside a transaction: if the work throws, it alone is undone. */
  savepoint<T>(work: () => T): T {
    this.database.exec('SAVEPOINT work');
    try {
      const result = work();
      this.database.exec('RELEASE work');
      return result;
    } catch (error) {
      if (this.inTransaction) this.undoSavepoint();
      throw error;
    }
  }

  /** libsql keeps the file open until its statements are collected, so this neither merges nor removes the log. */
  close(): void {
    this.statements.clear();
    this.userVersion = undefined;
    this.database.close();
    this.writer?.marker?.flush();
    this.writer?.lock.close();
  }

  /**
   * libsql never resets a prepared statement that found the database locked, and from then on the connection commits
   * nothing. So SQLite's lock is taken first, by `exec`, which does clean up, and no statement can meet it.
   */
  private begin(): void {
    this.locked((database) => database.exec('BEGIN IMMEDIATE'));
  }

  private commit(): void {
    const writeNumber = nextWriteNumber(this.writeNumber);
    this.releasing(() => this.database.exec(`PRAGMA user_version = ${writeNumber}; COMMIT`));
    this.lastCommit = writeNumber;
    this.writer?.marker?.advance(writeNumber);
  }

  /** Half of the work must never be committed, so if it cannot be undone the whole transaction is. */
  private undoSavepoint(): void {
    try {
      this.database.exec('ROLLBACK TO work; RELEASE work');
    } catch {
      this.rollBack();
    }
  }

  private rollBack(): void {
    this.releasing(() => this.inTransaction && this.database.exec('ROLLBACK'));
  }

  /** Frees the lock if the work leaves no transaction open. Any statement may end one, as on a full disk. */
  private releasing<T>(work: () => T): T {
    try {
      return work();
    } finally {
      if (!this.inTransaction) this.writer?.lock.release();
    }
  }

  private statementFor(sql: string): SqliteStatement {
    const statement: SqliteStatement = this.database.prepare(sql);
    const execute = <T>(work: () => T): T =>
      WRITES.test(sql) ? this.transaction(work) : this.releasing(work);
    return {
      reader: statement.reader,
      all: (parameters) => execute(() => statement.all(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
      run: (parameters) => {
        if (sql === 'begin') this.begin();
        else if (sql === 'commit') this.commit();
        else if (sql === 'rollback') this.rollBack();
        else return execute(() => statement.run(parameters));
        return { changes: 0, lastInsertRowid: 0 };
      },
    };
  }
}
