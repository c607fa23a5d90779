// Whoever can read the database can foresee the dice, so its files are for their owner alone.

import {
  chmodSync,
  chownSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

const PRIVATE_FILE = 0o600;

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string }).code;
}

/** A folder that exists keeps its mode, since it may hold more than our files. */
export function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** What root makes in a server's folder, as with `sudo sandtable games delete`, must not shut the server out. */
export function giveToFolderOwner(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  try {
    if (uid !== 0) chownSync(path, uid, gid);
  } catch (error) {
    // In a container or on a network disk, root may lack the right. The file still serves this process.
    if (codeOf(error) !== 'EPERM') throw error;
  }
}

/** Makes an empty file. One that exists is not even opened, since closing it would drop this process's locks on it. */
export function makeFile(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE });
    giveToFolderOwner(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

export function makePrivate(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (mode & 0o077) chmodSync(path, PRIVATE_FILE);
}

export function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncFile(path: string): void {
  withFile(path, 'r+', fsyncSync);
}

/** Flushes a folder's entries to the disk. Windows has no such call. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') withFile(folder, 'r', fsyncSync);
}
