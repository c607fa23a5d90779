import { deflateRawSync } from 'node:zlib';
import { ENTRY_DICTIONARY, type LogEntry } from '@sandtable/protocol';

// An entry is a few hundred bytes, so zlib's usual 256 KB of tables would cost more to clear than to use.
const OPTIONS = { dictionary: Buffer.from(ENTRY_DICTIONARY), windowBits: 12, memLevel: 4, chunkSize: 1024 };

export function packEntry(entry: LogEntry): Uint8Array {
  return deflateRawSync(JSON.stringify(entry), OPTIONS);
}
