// Gets this browser into the games that are its player's, when it has no secret for them.
import type { Seat } from '@sandtable/engine';
import type { OwnSecrets } from '@sandtable/protocol';
import { rememberHostSecret } from '../storage/hosting.ts';
import { noteSeatOpenedBy, rememberOffer, rememberSeat, seatOpenedBy, secretsFor } from '../storage/seats.ts';
import { gamePath } from './api.ts';
import { call } from './call.ts';

/** Stores new secrets for whatever the player has in a game. With both seats, the first becomes this tab's. */
export async function fetchOwnSecrets(id: string, signal?: AbortSignal): Promise<void> {
  const { seats, applicant, host } = await call<OwnSecrets>(`${gamePath(id)}/secrets`, {}, signal);
  for (const { seat, secret } of [...seats].reverse()) {
    rememberSeat(id, secret);
    noteSeatOpenedBy(id, secret, seat);
  }
  if (applicant && seats.length === 0) rememberOffer(id, applicant);
  if (host) rememberHostSecret(id, host);
}

interface Wanted {
  /** For a player who may have both. */
  readonly seat: Seat | null;
  readonly refused?: ReadonlySet<string>;
  readonly signal?: AbortSignal;
}

/** The best secret to try. The server is asked only if this browser has none that may do. */
export async function findSecret(id: string, { seat, refused, signal }: Wanted): Promise<string | undefined> {
  const usable = (): string[] => secretsFor(id).filter((secret) => !refused?.has(secret));
  const fitting = (): string | undefined =>
    usable().find((secret) => seat === null || (seatOpenedBy(id, secret) ?? seat) === seat);
  if (!fitting()) await fetchOwnSecrets(id, signal);
  return fitting() ?? usable()[0];
}
