// What this browser stores for a game that it has a seat in, and how that is recovered when it is corrupt.
import type { Seat } from '@sandtable/engine';
import type { Invitation } from '@sandtable/protocol';
import type { DiceCommitment, DiceDigest } from '@sandtable/record';
import { gameKey } from './game-keys.ts';
import { readLocal, writeLocal } from './local.ts';
import { flag, listOf, number, objectOf, oneOf, parse, recordOf, text, token } from './parsers.ts';

export type LegacyForce = Readonly<{ key: string; seat: Seat; savedAt?: number; isTold?: boolean }>;

export interface StoredGame {
  /** Newest first. A secret is dropped only when the server refuses it, so a bad link costs nothing. */
  readonly secrets: readonly string[];
  /** The host's invitation link, of which the server keeps only a hash. */
  readonly invitation?: Invitation;
  /** The secret that we offered the server on pressing Join, until it is known to hold the seat. */
  readonly offered?: string | undefined;
  /** By secret: the saved force that each seat brought. Only 0.1.0 wrote this. */
  readonly fielded?: Readonly<Record<string, LegacyForce | undefined>>;
  /** By secret: the server's commitment and the players' shares, for this game's dice and for a rematch's. */
  readonly pledges?: Readonly<Record<string, DiceCommitment>>;
  readonly rematchPledges?: Readonly<Record<string, DiceCommitment>>;
  /** By secret: the older secrets that it replaced, newest first. A restored server may know only one of those. */
  readonly replaced?: Readonly<Record<string, readonly string[]>>;
  /** By secret: the seat that it opens, where that is known. One seat may have several. */
  readonly opens?: Readonly<Record<string, Seat>>;
  readonly witness?: DiceDigest;
  readonly time: number;
}

/** The form that the server requires of a guest's secret. */
const OFFERABLE = /^[\w-]{22,200}$/;

const COMMITMENTS = recordOf(
  objectOf<DiceCommitment>({ commitment: text, share: token, other: text }, ['commitment']),
);

const STORED_GAME = objectOf<Partial<StoredGame>>({
  secrets: listOf(token),
  invitation: objectOf<Invitation>({ link: text, serial: number }, ['link', 'serial']),
  offered: (value) => text(value)?.match(OFFERABLE)?.[0],
  fielded: recordOf(
    objectOf<LegacyForce>({ key: text, savedAt: number, seat: oneOf(0, 1), isTold: flag }, ['key', 'seat']),
  ),
  pledges: COMMITMENTS,
  rematchPledges: COMMITMENTS,
  replaced: recordOf(listOf(token)),
  opens: recordOf(oneOf(0, 1)),
  witness: objectOf<DiceDigest>({ draws: number, digest: text }, ['draws', 'digest']),
  time: number,
});

/** Where a secret appears in the JSON: in `secrets`, in `offered`, or as the key of a commitment or a force. */
const SECRET_PLACES = /"(?:secrets|offered)":(\[[^\]:]*|"[^"]*")|("[^"]*"):\{"(?:commitment|key)"/g;

/** Finds secrets in JSON that is cut short or has lost its list. A wrong guess is dropped when the server refuses it. */
function salvageSecrets(json: string): string[] {
  const found = [...json.matchAll(SECRET_PLACES)].flatMap(
    ([, values, key]) => (values ?? key)?.match(/[\w-]{22,200}/g) ?? [],
  );
  return [...new Set(found)];
}

export function parseStoredGame(json = '{}'): StoredGame {
  const { secrets = [], time = 0, ...others } = parse(json, STORED_GAME) ?? {};
  // The secrets are written first, where they are most likely to survive.
  return { secrets: secrets.length > 0 ? secrets : salvageSecrets(json), ...others, time };
}

export function readStoredGame(id: string): StoredGame {
  return parseStoredGame(readLocal(gameKey('game', id)));
}

export function updateStoredGame(id: string, changes: Partial<StoredGame>): void {
  writeLocal(gameKey('game', id), JSON.stringify({ ...readStoredGame(id), ...changes }));
}
