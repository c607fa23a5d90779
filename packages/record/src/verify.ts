import { diceKey, faceAt, fingerprint } from './dice.ts';
import type { GameRecord } from './record.ts';

/** What a browser saw and gave before the game began. */
export interface Pledge {
  readonly commitment: string;
  readonly share: string;
}

export type Verdict = { readonly draws: number; readonly problem?: undefined } | { readonly problem: string };

/** Checks the seed against its commitment, and then every draw against the seed, up to the first that is wrong. */
export function verify({ seed, commitment, seats, revisions }: GameRecord): Verdict {
  if (fingerprint(seed) !== commitment)
    return { problem: 'The seed is not the one that the commitment was made to.' };
  const key = diceKey(
    seed,
    seats.map(({ share }) => share),
  );

  let draws = 0;
  for (const { revision, events } of revisions) {
    for (const { rule, roll } of events) {
      for (const { position, face } of roll?.dice ?? []) {
        const place = `Draw ${draws + 1}, in revision ${revision} (${rule})`;
        // A server that could skip a place in the stream could pick and choose its dice.
        if (position !== draws)
          return { problem: `${place}, is out of order: it is numbered ${position + 1}.` };
        const due = faceAt(key, position, roll?.sides ?? 1);
        if (face !== due)
          return { problem: `${place}, shows ${face}, but the seed and the shares give ${due}.` };
        draws += 1;
      }
    }
  }
  return { draws };
}

/** Why a record is not of the game that a browser was promised, if it is not. */
export function checkPledge({ commitment, seats }: GameRecord, pledge: Pledge): string | undefined {
  if (commitment !== pledge.commitment)
    return 'The commitment is not the one that this browser was given before the game.';
  if (!seats.some(({ share }) => share === pledge.share))
    return 'This browser’s share of randomness was not used.';
  return undefined;
}
