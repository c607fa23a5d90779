// A game has its own copy of a force or a table. The copy's id says which saved item it was made from, and which
// version of it, whatever device asks and however many rematches later.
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

/** Whether it was made from the item with that key, in any version. */
export function isCopyOf(id: string, key: string): boolean {
  return COPY_ID.exec(id)?.[1] === digest(key);
}

/** Whether the first was made before the second was saved, and is the same. */
export function isUnsavedCopyOf(id: string, savedId: string): boolean {
  return id === `${UNSAVED}-${COPY_ID.exec(savedId)?.[2]}`;
}
