import type { Report } from '@sandtable/engine';
import { fingerprint } from './fingerprint.ts';
import type { GameRecord } from './record.ts';

/** What a browser saw and gave before the game began. */
export interface Pledge {
  readonly commitment: string;
  /** Left out if another device of the same player gave the share. */
  readonly share?: string | undefined;
  /** The fingerprint of the other seat's share, if that was settled before this one was given. */
  readonly other?: string | undefined;
}

/** A running digest of the draws that a browser has been shown, so that a record cannot have others. */
export interface Witness {
  readonly draws: number;
  readonly digest: string;
}

export const NOTHING_SEEN: Witness = { draws: 0, digest: '' };

/** Adds the draws that it has not seen yet, up to a number of them in all. */
export function witness(before: Witness, reports: readonly Report[], most = Infinity): Witness {
  let { draws, digest } = before;
  for (const { roll } of reports) {
    for (const { position, face } of roll?.dice ?? []) {
      if (position < before.draws || draws >= most) continue;
      digest = fingerprint(`${digest} ${position} ${roll?.sides} ${face}`);
      draws += 1;
    }
  }
  return { draws, digest };
}

export function checkWitness({ revisions }: GameRecord, seen: Witness): string | undefined {
  const recorded = witness(
    NOTHING_SEEN,
    revisions.flatMap(({ events }) => events),
    seen.draws,
  );
  return recorded.digest === seen.digest
    ? undefined
    : 'The record’s dice are not those that this browser was shown.';
}

/** Why a record is not of the game that a browser was promised, if it is not. */
export function checkPledge({ commitment, seats }: GameRecord, pledge: Pledge): string | undefined {
  if (commitment !== pledge.commitment)
    return 'The commitment is not the one that this browser was given before the game.';
  if (pledge.share === undefined) return undefined;
  const own = seats.findIndex(({ share }) => share === pledge.share);
  if (own < 0) return 'This browser’s share of randomness was not used.';
  const isSwapped = pledge.other !== undefined && fingerprint(seats[1 - own]?.share ?? '') !== pledge.other;
  return isSwapped ? 'The other seat’s share was changed after this browser gave its own.' : undefined;
}
