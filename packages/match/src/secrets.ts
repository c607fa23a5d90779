import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { fingerprint } from '@sandtable/record';

export function newSecret(): string {
  return bytesToHex(randomBytes(16));
}

/** Long enough that a game cannot be found by guessing, since its id is all that a spectator needs. */
export function newGameId(): string {
  return bytesToHex(randomBytes(8));
}

/** Secrets are random, not chosen by people, so a fast hash with no salt is enough. */
export function hashSecret(secret: string): string {
  return fingerprint(secret);
}
