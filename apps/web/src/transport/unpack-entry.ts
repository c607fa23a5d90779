import { ENTRY_DICTIONARY, type LogEntry } from '@sandtable/protocol';
import { inflateSync, strFromU8, strToU8 } from 'fflate';

const dictionary = strToU8(ENTRY_DICTIONARY);

export function unpackEntry(packed: Uint8Array): LogEntry {
  return JSON.parse(strFromU8(inflateSync(packed, { dictionary })));
}
