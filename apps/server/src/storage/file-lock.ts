import Database from 'libsql';
import { makeFile } from './files.ts';

/** A lock between processes, which ends with its process however that ends. It is an empty SQLite database. */
export class FileLock {
  private readonly database: Database.Database;
  private hasJournal = true;

  constructor(path: string, timeoutMs = 0) {
    makeFile(path);
    this.database = new Database(path);
    this.database.exec(`PRAGMA busy_timeout = ${timeoutMs}`);
  }

  /** Throws SQLITE_BUSY if another still holds it after the timeout. */
  take(): void {
    // Even this pragma can find the lock held, so it cannot run in the constructor.
    if (this.hasJournal) this.database.exec('PRAGMA journal_mode = OFF');
    this.hasJournal = false;
    this.database.exec('BEGIN EXCLUSIVE');
  }

  release(): void {
    if (this.database.inTransaction) this.database.exec('ROLLBACK');
  }

  close(): void {
    this.database.close();
  }
}
