import type { Kind } from '../items.ts';

/** An item's contents at one time, with its pictures as data URLs. */
export interface Snapshot {
  readonly version: string | null;
  readonly contents: unknown;
}

/** An item that has not been made yet, or has been deleted. */
export const NOTHING: Snapshot = { version: null, contents: undefined };

/** Where 0.1.0 kept an item, and what it had there. */
interface Origin {
  readonly key: IDBValidKey;
  readonly version: string;
  readonly createdAt: number | undefined;
  readonly savedAt: number | undefined;
}

/** One tab's work on one item. It holds all that another page needs to finish saving it. */
export interface Work {
  readonly id: string;
  readonly kind: Kind;
  readonly key: string;
  /** What the server last had, and `latest` was made from. */
  readonly base: Snapshot;
  /** A save that the server may or may not have stored. It is sent again before any other. */
  readonly sent?: Snapshot | undefined;
  readonly latest: Snapshot;
  readonly origin?: Origin | undefined;
  /** A random token, changed each time that a tab takes over the backup. */
  readonly takenBy?: string;
}

export function isSaved({ base, sent, latest }: Work): boolean {
  return !sent && latest.version === base.version;
}
