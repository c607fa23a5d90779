// Reads the older kind of link, whose fragment holds the scenario itself: `1.<deflated text>.<checksum>`.
import { fromBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { textOf } from '@sandtable/systems/files';
import { inflateSync, strToU8 } from 'fflate';

const VERSION = '1';
const CHECKSUM_LENGTH = 8;
export const LINK_LIMITS = { characters: 32_000, bytes: 256 * 1024 } as const;

const ASK_AGAIN = 'Ask for it again, or for the exported file.';
const FAULTS = {
  cut: `Its end is missing. Some chat and mail programs cut a long link short, or split it over two lines. ${ASK_AGAIN}`,
  damaged: `It was changed on its way here. ${ASK_AGAIN}`,
  large: 'It holds more than a link may. Ask for the exported file.',
  newer: 'It was made by a newer Sandtable. Ask for the exported file.',
};

/** fflate checks nothing as it unpacks. Being last, this also shows that the link is whole. */
export function checksumOf(packed: string): string {
  return bytesToHex(sha256(strToU8(packed))).slice(0, CHECKSUM_LENGTH);
}

/** Anything after the checksum is ignored, such as the full stop of the sentence that the link was in. */
export function unpackScenario(fragment: string): { text: string } | { fault: string } {
  const [version = '', packed = '', rest = ''] = fragment.split('.', 3);
  if (/^\d+$/.test(version) && Number(version) > Number(VERSION)) return { fault: FAULTS.newer };
  if (packed.length > LINK_LIMITS.characters) return { fault: FAULTS.large };
  if (rest.length < CHECKSUM_LENGTH) return { fault: FAULTS.cut };
  if (version !== VERSION || !rest.startsWith(checksumOf(packed))) return { fault: FAULTS.damaged };
  try {
    // fflate drops what does not fit a buffer that it is given, so a small link cannot fill the memory.
    const bytes = inflateSync(fromBase64url(packed), { out: new Uint8Array(LINK_LIMITS.bytes + 1) });
    return bytes.length > LINK_LIMITS.bytes ? { fault: FAULTS.large } : { text: textOf(bytes) };
  } catch {
    return { fault: FAULTS.damaged };
  }
}
