import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { FileLock } from './file-lock.ts';
import type { LastWrite } from './last-write.ts';
import { Connection, type Writer } from './libsql.ts';
import { DATABASE_FILE, WRITE_LOCK } from './sqlite-folder.ts';

/** How long the server and an operator's command wait for each other's writes. */
export const BUSY_TIMEOUT_MS = 1000;

function connect(path: string, writer?: Writer): Connection {
  const connection = new Connection(new Database(path), writer);
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return connection;
}

export function connectToWrite(folder: string, marker?: LastWrite): Connection {
  const lock = new FileLock(join(folder, WRITE_LOCK), BUSY_TIMEOUT_MS);
  const connection = connect(join(folder, DATABASE_FILE), { lock, marker });
  // A command is on the disk itself before anyone hears of it.
  connection.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
  return connection;
}

/** `immutable` makes SQLite ignore the log. */
export function connectToRead(file: string, ignoresLog = false): Connection {
  return connect(`${pathToFileURL(file)}?${ignoresLog ? 'immutable=1' : 'mode=ro'}`);
}
