import type { TournamentView } from '@sandtable/protocol';
import { call } from './call.ts';
import { type Live, useLive } from './useLive.ts';

export function tournamentPath(id: string): string {
  return `events/${encodeURIComponent(id)}`;
}

/** What the public may know of an event, kept current. */
export function useTournament(id: string): Live<TournamentView> {
  return useLive((signal) => call(tournamentPath(id), undefined, signal));
}
