import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';

/** Puts a dump in place of a stopped server's store. */
export function replaceStore(dataDir: string, dump: string): void {
  rmSync(dataDir, { recursive: true });
  mkdirSync(dataDir);
  const database = new Database(join(dataDir, 'sandtable.db'));
  // In any other journal mode it would be taken for a backup.
  database.exec(`PRAGMA journal_mode = WAL; BEGIN; ${dump} COMMIT`);
  database.close();
}
