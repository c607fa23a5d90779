// What this browser keeps, with its seats, to hold a game's record to at the end.
import { opponent, type Seat } from '@sandtable/engine';
import type { LogEntry, MatchView } from '@sandtable/protocol';
import { type DiceCommitment, fingerprint, NOTHING_SEEN, type Witness, witness } from '@sandtable/record';
import { randomToken } from '../browser/random.ts';
import { secretsFor } from './seats.ts';
import { keep, kept } from './stored-game.ts';

/** A bot or the table gives no share. */
export function noShare(): string {
  return fingerprint('');
}

export function pledgeFor(id: string, secret = secretsFor(id)[0] ?? ''): DiceCommitment | undefined {
  return kept(id).pledges?.[secret];
}

export function rememberPledge(id: string, secret: string, pledge: DiceCommitment): void {
  keep(id, { pledges: { ...kept(id).pledges, [secret]: pledge } });
}

/** The share for a rematch. It is made once, so that asking again offers the same. */
export function pledgeRematch({ id, seats, rematchCommitment }: MatchView, seat: Seat): DiceCommitment {
  const [secret = ''] = secretsFor(id);
  const { occupant, rematchShareHash } = seats[opponent(seat)];
  const other = occupant === 'human' ? (rematchShareHash ?? undefined) : noShare();
  const { rematchPledges } = kept(id);
  const made = rematchPledges?.[secret];
  // A game that is restored from a backup has a new seed for its rematch.
  const pledge =
    made?.commitment === rematchCommitment
      ? made
      : { commitment: rematchCommitment, share: randomToken(), other };
  keep(id, { rematchPledges: { ...rematchPledges, [secret]: pledge } });
  return pledge;
}

/** The share that stood may be another device's, and then only the commitment is ours to compare. */
export function carryPledge({ id, seats }: MatchView, seat: Seat, rematch: string, secret: string): void {
  const pledge = kept(id).rematchPledges?.[secret];
  if (!pledge) return;
  const hasStood = fingerprint(pledge.share ?? '') === seats[seat].rematchShareHash;
  rememberPledge(rematch, secret, hasStood ? pledge : { commitment: pledge.commitment });
}

export function witnessFor(id: string): Witness {
  return kept(id).witness ?? NOTHING_SEEN;
}

/** Notes the dice in these entries that have not been seen before. */
export function witnessDice(id: string, entries: readonly LogEntry[]): void {
  const before = witnessFor(id);
  const after = witness(
    before,
    entries.flatMap(({ reports }) => reports),
  );
  if (after !== before) keep(id, { witness: after });
}
