// A game has its own copy of a force or a table. The copy's id is a digest of the saved item's key and one of its
// contents, so any device can tell which item and version it came from, even in a rematch.
import { fingerprint } from '@sandtable/record';

const COPY_ID = /^([\da-f]{16}|unsaved)-([\da-f]{16})$/;
const UNSAVED = 'unsaved';

function digest(text: string): string {
  return fingerprint(text).slice(0, 16);
}

/** The file to send to a game. `key` is that of the saved item, if it is one. */
export function withCopyId<File extends object>(file: File, key?: string): File & { id: string } {
  const version = digest(JSON.stringify({ ...file, id: undefined }));
  return { ...file, id: `${key === undefined ? UNSAVED : digest(key)}-${version}` };
}

export function isCopyId(id: string): boolean {
  return COPY_ID.test(id);
}

/** Whether the copy with this id was made from any version of the saved item with this key. */
export function isCopyOf(id: string, key: string): boolean {
  return COPY_ID.exec(id)?.[1] === digest(key);
}

/** Whether `id` is a copy, made before saving, with the same contents as the copy `savedId`. */
export function isUnsavedCopyOf(id: string, savedId: string): boolean {
  return id === `${UNSAVED}-${COPY_ID.exec(savedId)?.[2]}`;
}
