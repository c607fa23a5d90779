import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import { connectToRead, connectToWrite } from './connect.ts';
import { codeOf, makeFolder } from './files.ts';
import { saveIdentity, storedIdentity } from './identity.ts';
import { LastWrite } from './last-write.ts';
import { checkSchema, migrate, type Schema } from './migrations/migrate.ts';
import { type Header, hasStaleLog, logOf, readHeader, sizeOf, unusable } from './sqlite-file.ts';
import {
  claimFolder,
  createDatabase,
  DATABASE_FILE,
  firstWriteNumber,
  isBeingServed,
  makeFilesPrivate,
  setLogAside,
} from './sqlite-folder.ts';
import { kyselyFor, SqliteStore } from './sqlite-store.ts';
import type { Tables } from './tables.ts';
import { WriterThread } from './writer-thread.ts';

function isSound(file: string): boolean {
  const connection = connectToRead(file);
  try {
    const [row] = connection.prepare('PRAGMA quick_check(1)').all([]) as [{ quick_check: string }];
    return row.quick_check === 'ok';
  } catch (error) {
    if (codeOf(error) === 'SQLITE_CORRUPT') return false;
    throw error;
  } finally {
    connection.close();
  }
}

/** Throws if the file is empty, cut short or no database. Changes nothing. */
function examine(file: string): Header & { readonly hasStaleLog: boolean } {
  const header = readHeader(file);
  const isStale = hasStaleLog(file, header);
  const size = sizeOf(file);
  // A crash may leave the file short, with the rest in its log, or with a journal that SQLite will roll back.
  const isRecoverable = (): boolean =>
    sizeOf(`${file}-journal`) > 0 || (sizeOf(logOf(file)) > 0 && !isStale && isSound(file));
  if (size < header.size && !isRecoverable())
    throw unusable(file, `is cut short, at ${size} of its ${header.size} bytes`);
  return { ...header, hasStaleLog: isStale };
}

/** A file of our own making has a write number before it has tables. */
async function checkTables(db: Kysely<Tables>, file: string, header: Header): Promise<Schema> {
  const schema = await checkSchema(db, 'sqlite');
  if (schema === 'none' && header.writeNumber === 0)
    throw unusable(
      file,
      `has none of Sandtable’s tables, as after an unfinished backup or a copy made without ${logOf(DATABASE_FILE)}`,
    );
  return schema;
}

/** A failure, as for want of disk space, must not keep the games from opening. The next start tries again. */
async function vacuumOnce(db: SqliteStore, logger?: Logger): Promise<void> {
  db.needsVacuum = !(await db.selectFrom('store').select('vacuumed').executeTakeFirstOrThrow()).vacuumed;
  if (!db.needsVacuum) return;
  try {
    await db.eraseDeleted();
    await db.updateTable('store').set({ vacuumed: 1 }).execute();
  } catch (error) {
    logger?.warn({ err: error }, 'Games that an older version deleted could not be erased from the file');
  }
}

/** Ties a database to this folder, for the first time or as a restored copy. */
async function adopt(db: SqliteStore, identity: string, isRestored: boolean, logger?: Logger): Promise<void> {
  // Until the new write number is in the file, a crash makes the log look stale, so the log must hold nothing else.
  await db.mergeLog();
  await db.transaction().execute(async (transaction) => {
    await saveIdentity(transaction, identity, isRestored, logger);
    await sql`PRAGMA user_version = ${sql.lit(firstWriteNumber())}`.execute(transaction);
  });
  await db.mergeLog();
}

/** Opens a folder to serve it: makes or upgrades its database, and marks the games if that is a restored copy. */
export async function openSqlite(folder: string, logger?: Logger, writerScript?: URL): Promise<SqliteStore> {
  const file = join(folder, DATABASE_FILE);
  makeFolder(folder);
  makeFilesPrivate(folder, logger);
  if (!existsSync(file)) createDatabase(file, logger);
  const header = examine(file);
  if (header.hasStaleLog) setLogAside(file, logger);

  const marker = new LastWrite(folder);
  const connection = connectToWrite(folder, marker);
  const db = new SqliteStore(connection, folder);
  try {
    const schema = await checkTables(db, file, header);
    const isBehind = marker.isAheadOf(connection.writeNumber);
    if (schema !== 'current') await migrate(db, 'sqlite');
    const stored = await storedIdentity(db);
    const isRestored = header.isBackup || isBehind || (stored !== null && !marker.exists(stored));
    const identity = stored === null || isRestored ? marker.create() : stored;
    if (identity !== stored || isRestored) await adopt(db, identity, isRestored, logger);
    marker.use(identity);
    // WAL mode is set only now: until a backup's games are marked, its journal mode is what shows that it is a backup.
    connection.locked((database) => database.exec('PRAGMA journal_mode = WAL'));
    await vacuumOnce(db, logger);
    // One merged write makes the file differ from every earlier copy, which this run's log would otherwise fit.
    connection.transaction(() => {});
    await db.tryMergeLog();
    marker.flush();
    if (writerScript) db.writer = await WriterThread.start(writerScript, folder, marker);
    return db;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Opens a database of this version or an older one, in such a way that it cannot be changed. */
export async function readSqlite(folder: string): Promise<Kysely<Tables>> {
  const file = join(folder, DATABASE_FILE);
  const header = examine(file);
  // A running server's log is its own, though a checkpoint between our two reads can make it look stale.
  const db = kyselyFor(connectToRead(file, header.hasStaleLog && !isBeingServed(folder)));
  await checkTables(db, file, header);
  return db;
}

/** Opens a database to delete games, beside a server or not. One of an older version is not upgraded. */
export async function editSqlite(folder: string): Promise<Kysely<Tables>> {
  const file = join(folder, DATABASE_FILE);
  const reader = await readSqlite(folder);
  const isCurrent = (await checkSchema(reader, 'sqlite').finally(() => reader.destroy())) === 'current';
  const isAlone = claimFolder(folder);
  // A restore must be noticed before these writes hide it.
  if (isAlone && isCurrent) return openSqlite(folder);
  if (isAlone && examine(file).hasStaleLog) setLogAside(file);

  const connection = connectToWrite(folder);
  if (isAlone || isCurrent)
    return Object.assign(new SqliteStore(connection, folder), { needsVacuum: !isCurrent });
  // A 0.1.0 server does not take the write lock, so the checkpoints must all be left to it.
  connection.exec('PRAGMA wal_autocheckpoint = 0');
  return kyselyFor(connection);
}
