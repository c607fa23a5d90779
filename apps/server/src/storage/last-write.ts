import { readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { giveToFolderOwner, makeFile, makeFolder, syncFolder } from './files.ts';

/** Renames are late and not synced, so a crash may leave the marker behind the database, but never by this many writes. */
const MOST_LAG = 1_000_000;
const DELAY_MS = 20;
const UNNUMBERED = 'new';

function identityOf(path: string): string {
  const { ino, birthtimeNs } = statSync(path, { bigint: true });
  return `${ino}:${birthtimeNs}`;
}

function hasIdentity(path: string, identity: string): boolean {
  const actual = identityOf(path);
  if (actual === identity) return true;
  if (actual.split(':')[0] !== identity.split(':')[0]) return false;
  // Where Node cannot read a birth time it gives the time of the last change, and then only the inode can be compared.
  utimesSync(path, new Date(), new Date());
  const { birthtimeNs, ctimeNs } = statSync(path, { bigint: true });
  return birthtimeNs === ctimeNs;
}

/**
 * An empty file beside the database, named for the number of its last write. It shows up a restore in two ways: an
 * older database is behind it, and in a copy of the whole folder it has another inode or birth time.
 */
export class LastWrite {
  private readonly folder: string;
  private name: string | undefined;
  private nextName: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'last-write');
    makeFolder(this.folder);
    giveToFolderOwner(this.folder);
  }

  /** Whether this folder has seen writes that a database with this write number lacks. */
  isAheadOf(writeNumber: number): boolean {
    const numbers = readdirSync(this.folder).filter((name) => /^-?\d+$/.test(name));
    return numbers.some((name) => (writeNumber - Number(name)) >>> 0 > MOST_LAG);
  }

  exists(identity: string): boolean {
    return this.find(identity) !== undefined;
  }

  /** Makes a new marker, and returns its identity. It counts for nothing until the database has stored that. */
  create(): string {
    const path = join(this.folder, UNNUMBERED);
    rmSync(path, { force: true });
    makeFile(path);
    syncFolder(this.folder);
    return identityOf(path);
  }

  /** Goes on with the marker that has this identity, and removes any other. */
  use(identity: string): void {
    this.name = this.find(identity);
    const others = readdirSync(this.folder).filter((name) => name !== this.name);
    for (const name of others) rmSync(join(this.folder, name), { recursive: true });
    if (others.length > 0) syncFolder(this.folder);
  }

  /** The rename comes a little later, so that no command waits for it and many share one. */
  advance(writeNumber: number): void {
    this.nextName = `${writeNumber}`;
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS).unref();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.name || !this.nextName) return;
    try {
      renameSync(join(this.folder, this.name), join(this.folder, this.nextName));
      this.name = this.nextName;
    } catch {
      // A marker that lags does no harm, and the next write tries again.
    }
  }

  private find(identity: string): string | undefined {
    return readdirSync(this.folder).find((name) => hasIdentity(join(this.folder, name), identity));
  }
}
