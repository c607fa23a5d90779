import type { Snapshot } from '@sandtable/protocol';
import { inflateSync, strFromU8, strToU8 } from 'fflate';

/** Reads the second argument of a `packed-snapshot`. */
export function unpackGame(packed: string): Omit<Snapshot, 'match'> {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
}
