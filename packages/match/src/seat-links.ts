import { SEATS, type Seat } from '@sandtable/engine';
import type { SeatSetup } from './lobby-state.ts';
import type { Match } from './match.ts';

/**
 * What has become of a game's secrets. A game shares these with its rematches, so they are stored apart from it. Its
 * lobby keeps only the hash that each seat began with, which therefore names the seat in all those games.
 */
export interface SeatLinks {
  /** The hash of each secret that has replaced another, by the original hash. */
  readonly replaced: ReadonlyMap<string, string>;
  /** The original hash of the seat that a device's secret opens, by that secret's hash. */
  readonly ofDevices: ReadonlyMap<string, string>;
}

/** What a secret lets its holder be in a game. */
export interface Access {
  readonly originalHash: string;
  /** An applicant has none, and nor has the host of a game of bots. */
  readonly seat: Seat | undefined;
  readonly isHost: boolean;
}

export function originalHashOf(setup: SeatSetup | undefined): string | undefined {
  return setup?.occupant.kind === 'human' ? setup.occupant.secretHash : undefined;
}

/** One for each person in a game: its players, its applicant and its host. */
export function accessesTo({ lobby }: Match): Access[] {
  const seated = lobby.chairs.map(originalHashOf);
  return [...new Set([...seated, originalHashOf(lobby.applicant), lobby.hostHash])].flatMap(
    (originalHash) => {
      const seat = SEATS.find((each) => seated[each] === originalHash);
      return originalHash ? { originalHash, seat, isHost: originalHash === lobby.hostHash } : [];
    },
  );
}

export function accessBy(
  match: Match,
  { replaced, ofDevices }: SeatLinks,
  secretHash: string,
): Access | undefined {
  return accessesTo(match).find(
    ({ originalHash }) =>
      (replaced.get(originalHash) ?? originalHash) === secretHash ||
      ofDevices.get(secretHash) === originalHash,
  );
}
