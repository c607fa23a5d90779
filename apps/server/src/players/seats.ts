// How a player comes to own a seat whose secret they have, and to have a secret for a seat that they own.

import { accessBy, accessesTo, hashSecret, type Match, newSecret } from '@sandtable/match';
import type { ClaimStatus, OwnSecrets } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import { HttpError } from '../common/http-error.ts';
import type { LiveGame } from '../games/live-game.ts';
import { TOO_FAST } from '../games/refusals.ts';
import { commit } from '../storage/commit.ts';
import { claimSeat, ownerAt } from '../storage/seat-owners.ts';
import { addDeviceSecret, readSeatLinks } from '../storage/seat-secrets.ts';
import type { Storage } from '../storage/storage.ts';
import { hasSummary, writeMissingSummary } from '../storage/summaries.ts';
import type { Tables } from '../storage/tables.ts';
import type { Caller } from './players.ts';

export interface Claim {
  readonly game: string;
  readonly secret: string;
}

/** Sums up a game from 0.1.0, and its rematches, which a browser that was away when they began has never heard of. */
export async function sumUpFrom(storage: Storage, first: Match): Promise<void> {
  const { db } = storage;
  for (let match: Match | undefined = first; match; ) {
    await commit(db, [...writeMissingSummary(db, match)]);
    const next: string | null = match.lobby.rematch;
    match = next && !(await hasSummary(db, next)) ? (await storage.load(next))?.match : undefined;
  }
}

/**
 * It reads the game from storage, so any server can do it. `claimant` is called only for a secret that opens the game,
 * since it may make a player.
 */
export async function claim(
  storage: Storage,
  { game, secret }: Claim,
  claimant: () => Promise<Caller | undefined>,
): Promise<ClaimStatus> {
  const { db } = storage;
  const match = (await storage.load(game))?.match;
  if (!match) return 'missing';
  const [series, secretHash] = [match.lobby.hostHash, hashSecret(secret)];
  const access = accessBy(match, await readSeatLinks(db, series, [secretHash]), secretHash);
  if (!access) return 'refused';
  const caller = await claimant();
  if (!caller) return 'failed';

  const seat = { series, original_hash: access.originalHash };
  await sumUpFrom(storage, match);
  await commit(db, claimSeat(db, seat, { ...caller, secretHash }));
  return (await ownerAt(db, seat)) === caller.player ? 'owned' : 'borrowed';
}

/** Gives the caller's device a secret of its own for each place in a game that their player owns. */
export async function giveSecrets(db: Kysely<Tables>, game: LiveGame, caller: Caller): Promise<OwnSecrets> {
  let given: OwnSecrets = { seats: [] };
  for (const { originalHash, seat, isHost } of accessesTo(game.match)) {
    const key = { series: game.series, original_hash: originalHash };
    if ((await ownerAt(db, key)) !== caller.player) continue;
    if (!game.limits[seat ?? 1].connects.allows()) throw new HttpError(429, TOO_FAST.refusal.text);
    const secret = newSecret();
    if (!(await addDeviceSecret(db, key, { ...caller, secretHash: hashSecret(secret) }))) continue;
    if (seat !== undefined) given = { ...given, seats: [...given.seats, { seat, secret }] };
    else given = { ...given, [isHost ? 'host' : 'applicant']: secret };
  }
  // A player who has both seats is most likely to want the one that must decide.
  return game.match.play?.state.awaiting?.seat === 1 ? { ...given, seats: given.seats.toReversed() } : given;
}
