// Reads a database and its write-ahead log as bytes, by https://www.sqlite.org/fileformat2.html. Opening them is not a
// safe way to look: SQLite applies any log that it finds, and deletes the log of an empty file.

import { readSync, statSync } from 'node:fs';
import { Failure } from '../common/failure.ts';
import { withFile } from './files.ts';

const MAGIC = 'SQLite format 3\0';
const HEADER = { size: 100, pageSize: 16, writeVersion: 18, pageCount: 28, userVersion: 60 };
const LOG_HEADER = { size: 32, salt: 16 };
const FRAME_HEADER = { size: 24, pageNumber: 0, salt: 8 };
const WAL_MODE = 2;

export interface Header {
  readonly pageSize: number;
  /** In bytes, as the header has it. */
  readonly size: number;
  /** A server's file is always in WAL mode, and a backup never is. */
  readonly isBackup: boolean;
  /** SQLite's `user_version`, which each of our transactions raises by one. 0.1.0 left it at 0. */
  readonly writeNumber: number;
}

/** It has 32 bits, and wraps. */
export function nextWriteNumber(writeNumber: number): number {
  return (writeNumber + 1) | 0;
}

export function logOf(file: string): string {
  return `${file}-wal`;
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

export function unusable(file: string, problem: string): Failure {
  return new Failure(
    `${file} ${problem}. Put a backup in its place, or move it away to start with no games.`,
  );
}

function read(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
}

export function readHeader(file: string): Header {
  const bytes = withFile(file, 'r', (descriptor) => read(descriptor, 0, HEADER.size));
  if (bytes.length === 0) throw unusable(file, 'is empty, as after a copy that failed');
  if (!MAGIC.startsWith(bytes.toString('latin1', 0, MAGIC.length)))
    throw unusable(file, 'is not a SQLite database, or is a backup that was never finished');
  if (bytes.length < HEADER.size) throw unusable(file, `is cut short, at ${bytes.length} bytes`);
  const pageSize = bytes.readUInt16BE(HEADER.pageSize);
  return {
    pageSize,
    size: pageSize * bytes.readUInt32BE(HEADER.pageCount),
    isBackup: bytes[HEADER.writeVersion] !== WAL_MODE,
    writeNumber: bytes.readInt32BE(HEADER.userVersion),
  };
}

/** The write number in each copy of the first page that a log holds. */
function writeNumbersIn(log: string, pageSize: number): number[] {
  return withFile(log, 'r', (descriptor) => {
    const salt = read(descriptor, LOG_HEADER.salt, 8);
    const length = FRAME_HEADER.size + HEADER.size;
    const numbers: number[] = [];
    for (let position = LOG_HEADER.size; ; position += FRAME_HEADER.size + pageSize) {
      const frame = read(descriptor, position, length);
      // A frame with another salt is left over from before the log last started again.
      if (frame.length < length || !salt.equals(frame.subarray(FRAME_HEADER.salt, FRAME_HEADER.salt + 8)))
        return numbers;
      if (frame.readUInt32BE(FRAME_HEADER.pageNumber) === 1)
        numbers.push(frame.readInt32BE(FRAME_HEADER.size + HEADER.userVersion));
    }
  });
}

/** Whether the log beside a file was written for another. A file's own log holds its last write, or the next. */
export function hasStaleLog(file: string, { isBackup, pageSize, writeNumber }: Header): boolean {
  if (sizeOf(logOf(file)) === 0) return false;
  if (isBackup) return true;
  const numbers = writeNumbersIn(logOf(file), pageSize);
  return (
    numbers.length > 0 && !numbers.includes(writeNumber) && !numbers.includes(nextWriteNumber(writeNumber))
  );
}
