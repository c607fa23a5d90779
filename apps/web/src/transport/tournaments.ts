import type { Force } from '@sandtable/engine';
import type {
  EntryRequest,
  EntryView,
  ListView,
  TournamentSummary,
  TournamentView,
} from '@sandtable/protocol';
import { call } from './call.ts';
import { ensurePlayer } from './me.ts';
import { type Live, useLive } from './useLive.ts';

const LISTS_REFRESH_MS = 5000;
/** For what seldom changes: a finished event may be amended, and a spectator may sign up on another device. */
const QUIET_REFRESH_MS = 30_000;

export function tournamentPath(id: string): string {
  return `events/${encodeURIComponent(id)}`;
}

/** What the public may know of an event, kept current. */
export function useTournament(id: string): Live<TournamentView> {
  return useLive<TournamentView>(
    (signal) => call(tournamentPath(id), undefined, signal),
    (view) => (view?.status === 'finished' ? QUIET_REFRESH_MS : undefined),
  );
}

export function useListedTournaments(): Live<TournamentSummary[]> {
  return useLive((signal) => call('events', undefined, signal), LISTS_REFRESH_MS);
}

/** Those that the player runs or plays in. */
export function useOwnTournaments(): Live<TournamentSummary[]> {
  return useLive((signal) => call('me/events', undefined, signal), LISTS_REFRESH_MS);
}

export interface LiveEntry extends Live<EntryView | null> {
  change(change: EntryRequest): Promise<void>;
}

/** The player's own part in an event. It is null if they have none. */
export function useEntry(id: string): LiveEntry {
  const path = `${tournamentPath(id)}/entry`;
  const entry = useLive<EntryView | null>(
    (signal) => call(path, undefined, signal),
    (value) => (value === null ? QUIET_REFRESH_MS : undefined),
  );
  async function change(body: EntryRequest): Promise<void> {
    // So that a browser which keeps no cookies is told, and leaves no entry that nobody can use.
    if (!entry.value) await ensurePlayer();
    entry.show(await call<EntryView>(path, body));
  }
  return { ...entry, change };
}

export async function getList(
  id: string,
  entrant: string,
  { system }: ListView,
  asOrganiser?: { secret: string | undefined },
): Promise<Force> {
  const path = `${tournamentPath(id)}/lists/${entrant}/${system}`;
  return (await call<{ force: Force }>(path, asOrganiser)).force;
}
