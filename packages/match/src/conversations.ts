import { fingerprint } from '@sandtable/record';
import type { SeatSetup } from './lobby-state.ts';
import { originalHashOf } from './seat-links.ts';

/** The id of a lobby's conversation with whoever would take its seat with the secret that has this hash. */
export function conversationFor(secretHash: string): string {
  return fingerprint(secretHash).slice(0, 16);
}

/** The same, for a guest who has applied or been seated. */
export function conversationOf(guest: SeatSetup | undefined): string | undefined {
  const hash = originalHashOf(guest);
  return hash && conversationFor(hash);
}
