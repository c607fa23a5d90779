// Which saved force each of this browser's seats is playing, so that the game can be added to its story.
import type { Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import { keep, kept, rememberedGames, secretsFor } from './seats.ts';

/** A force on the shelf, as it was at one time. */
export interface SavedForce {
  readonly key: string;
  readonly savedAt: number;
}

export interface Fielded extends SavedForce {
  readonly seat: Seat;
  readonly isTold?: boolean;
}

export function fieldedIn(id: string, secret = secretsFor(id)[0] ?? ''): Fielded | undefined {
  return kept(id).fielded?.[secret];
}

export function rememberFielded(id: string, secret: string, fielded: Fielded | undefined): void {
  keep(id, { fielded: { ...kept(id).fielded, [secret]: fielded } });
}

/** For this tab's seat. A ready-made force has nothing `saved`. */
export function field(id: string, seat: Seat, saved: SavedForce | undefined): void {
  rememberFielded(id, secretsFor(id)[0] ?? '', saved && { ...saved, seat });
}

/** The same force plays the rematch, on the other side unless that is the table's. */
export function carryFielded({ id, seats }: MatchView, rematch: string, secret: string): void {
  const fielded = fieldedIn(id, secret);
  if (!fielded || fieldedIn(rematch, secret)) return;
  const seat = seats[1].occupant === 'table' || fielded.seat === 1 ? 0 : 1;
  rememberFielded(rematch, secret, { ...fielded, seat, isTold: false });
}

/** Oldest first. */
export function untoldGames(): { id: string; secret: string }[] {
  return rememberedGames()
    .reverse()
    .flatMap((id) => secretsFor(id).map((secret) => ({ id, secret })))
    .filter(({ id, secret }) => fieldedIn(id, secret) && !fieldedIn(id, secret)?.isTold);
}
