// The files in a data folder, before any connection is made to them.

import { randomInt } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'libsql';
import type { Logger } from 'pino';
import { FileLock } from './file-lock.ts';
import { codeOf, makeFile, makeFolder, makePrivate, syncFolder } from './files.ts';
import { logOf, sizeOf } from './sqlite-file.ts';

export const DATABASE_FILE = 'sandtable.db';
export const WRITE_LOCK = 'write.lock';
const SERVER_LOCK = 'server.lock';

/** Keeps the locks reachable, since a lock ends when its connection is garbage-collected. */
const claims: FileLock[] = [];

function tryServerLock(folder: string): FileLock | undefined {
  const lock = new FileLock(join(folder, SERVER_LOCK));
  try {
    lock.take();
    return lock;
  } catch (error) {
    lock.close();
    if (codeOf(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/** Keeps other servers out of a folder until this process ends, however it ends. False if one is there already. */
export function claimFolder(folder: string): boolean {
  makeFolder(folder);
  const claim = tryServerLock(folder);
  if (claim) claims.push(claim);
  return claim !== undefined;
}

export function isBeingServed(folder: string): boolean {
  if (!existsSync(join(folder, SERVER_LOCK))) return false;
  const lock = tryServerLock(folder);
  lock?.close();
  return !lock;
}

/** Random, so that the logs of two stores, or of a store and its copy, cannot be taken for each other. */
export function firstWriteNumber(): number {
  return randomInt(2 ** 24, 2 ** 31);
}

/** The log is kept: it may hold the last moves of a database that was moved away without it. */
export function setLogAside(file: string, logger?: Logger): void {
  const kept = `${logOf(file)}.stale-${Date.now()}`;
  renameSync(logOf(file), kept);
  rmSync(`${file}-shm`, { force: true });
  syncFolder(dirname(file));
  logger?.warn(
    { file: basename(kept) },
    'The write-ahead log belonged to another database, and was set aside',
  );
}

/** The file gets its name only once it is complete, so an empty database file is never one of ours. */
export function createDatabase(file: string, logger?: Logger): void {
  if (sizeOf(logOf(file)) > 0) setLogAside(file, logger);
  const draft = `${file}.new`;
  rmSync(draft, { force: true });
  makeFile(draft);
  const database = new Database(draft);
  database.exec(`PRAGMA user_version = ${firstWriteNumber()}; PRAGMA journal_mode = WAL`);
  database.close();
  renameSync(draft, file);
}

/** SQLite gives a new log the mode of its database. */
export function makeFilesPrivate(folder: string, logger?: Logger): void {
  for (const name of [DATABASE_FILE, logOf(DATABASE_FILE), `${DATABASE_FILE}-shm`, SERVER_LOCK, WRITE_LOCK]) {
    try {
      makePrivate(join(folder, name));
    } catch (error) {
      logger?.warn({ err: error, file: name }, 'A file that other users can read could not be made private');
    }
  }
}
