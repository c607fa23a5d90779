import type { Match, SeatSetup } from './match.ts';

/**
 * The hash of each secret that has replaced another, by the hash of the secret that the seat began with. A game shares
 * them with its rematches, so they are stored apart from it, and its lobby keeps the first hashes.
 */
export type SeatLinks = ReadonlyMap<string, string>;

/** The match to check a secret against. It is for that alone, and is never stored. */
export function withSeatLinks(match: Match, links: SeatLinks): Match {
  const { lobby } = match;
  const current = (hash: string): string => links.get(hash) ?? hash;
  const relinked = (chair: SeatSetup): SeatSetup =>
    chair.occupant.kind === 'human'
      ? { ...chair, occupant: { kind: 'human', secretHash: current(chair.occupant.secretHash) } }
      : chair;
  const chairs = [relinked(lobby.chairs[0]), relinked(lobby.chairs[1])] as const;
  return { ...match, lobby: { ...lobby, chairs, hostHash: current(lobby.hostHash) } };
}

/** The hash of the secret that holds a chair, unless nobody or a program sits there. */
export function secretHashOf({ occupant }: SeatSetup): string | undefined {
  return occupant.kind === 'human' ? occupant.secretHash : undefined;
}
