import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The SHA-256 of a text, in hex. That of a seed is the server's commitment to it. */
export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A public channel name that is derived from a secret, so that only the secret's holder can send on it. */
export function channelOf(secret: string): string {
  return fingerprint(secret).slice(0, 24);
}
