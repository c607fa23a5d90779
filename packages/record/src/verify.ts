import { faceAt } from './dice.ts';
import { fingerprint } from './fingerprint.ts';
import { type GameRecord, keyOf } from './record.ts';

export type Verdict = { readonly draws: number; readonly problem?: undefined } | { readonly problem: string };

/** Checks the seed against its commitment, and then every draw against the seed, up to the first that is wrong. */
export function verify(record: GameRecord): Verdict {
  if (fingerprint(record.seed) !== record.commitment)
    return { problem: 'The seed is not the one that the commitment was made to.' };
  const key = keyOf(record);

  let draws = 0;
  for (const { revision, events } of record.revisions) {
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
