// The dice commitments and rolls that this browser has seen, against which it checks a game's record at the end.
import { opponent, type Seat } from '@sandtable/engine';
import type { LogEntry, MatchView } from '@sandtable/protocol';
import {
  type DiceCommitment,
  type DiceDigest,
  digestDraws,
  fingerprint,
  type GameRecord,
  NOTHING_SEEN,
} from '@sandtable/record';
import { randomToken } from '../browser/random.ts';
import { secretsFor } from './seats.ts';
import { readStoredGame, updateStoredGame } from './stored-game.ts';

/** A bot or a solo scenario's automatic side adds no share to the seed, so its hash is that of empty text. */
export function emptyShareHash(): string {
  return fingerprint('');
}

export function commitmentFor(id: string, secret = secretsFor(id)[0] ?? ''): DiceCommitment | undefined {
  return readStoredGame(id).pledges?.[secret];
}

/**
 * What to check a record against. This browser may have given its share under a secret that it has since lost, but one
 * that is not in the record proves nothing then: the seat may have been taken from another of the player's devices.
 */
export function commitmentToCheck({ id, seats }: GameRecord): DiceCommitment | undefined {
  const wasUsed = ({ share }: DiceCommitment): boolean => seats.some((seat) => seat.share === share);
  return commitmentFor(id) ?? Object.values(readStoredGame(id).pledges ?? {}).find(wasUsed);
}

export function rememberCommitment(id: string, secret: string, dice: DiceCommitment): void {
  updateStoredGame(id, { pledges: { ...readStoredGame(id).pledges, [secret]: dice } });
}

/** Our share of a rematch's seed. It is stored, so that a repeated request offers the same share. */
export function commitToRematch({ id, seats, rematchCommitment }: MatchView, seat: Seat): DiceCommitment {
  const [secret = ''] = secretsFor(id);
  const { occupant, rematchShareHash } = seats[opponent(seat)];
  const other = occupant === 'human' ? (rematchShareHash ?? undefined) : emptyShareHash();
  const { rematchPledges } = readStoredGame(id);
  const existing = rematchPledges?.[secret];
  // A game that is restored from a backup has a new seed for its rematch. And the server knows a share that was
  // withdrawn, so it must not be used to accept one that the opponent has chosen since.
  const isCurrent = existing?.commitment === rematchCommitment && existing.other === other;
  const dice = isCurrent ? existing : { commitment: rematchCommitment, share: randomToken(), other };
  updateStoredGame(id, { rematchPledges: { ...rematchPledges, [secret]: dice } });
  return dice;
}

/** Copies our commitment to the rematch. If the server took another device's share, ours is left out. */
export function carryCommitment({ id, seats }: MatchView, seat: Seat, rematch: string, secret: string): void {
  const dice = readStoredGame(id).rematchPledges?.[secret];
  if (!dice) return;
  const wasAccepted = fingerprint(dice.share ?? '') === seats[seat].rematchShareHash;
  rememberCommitment(rematch, secret, wasAccepted ? dice : { commitment: dice.commitment });
}

export function seenDiceFor(id: string): DiceDigest {
  return readStoredGame(id).witness ?? NOTHING_SEEN;
}

/** Notes the dice in these entries that have not been seen before. */
export function recordSeenDice(id: string, entries: readonly LogEntry[]): void {
  const before = seenDiceFor(id);
  const after = digestDraws(
    before,
    entries.flatMap(({ reports }) => reports),
  );
  if (after !== before) updateStoredGame(id, { witness: after });
}
