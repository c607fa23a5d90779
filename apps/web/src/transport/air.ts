import type {
  AirView,
  EventStationChange,
  OwnStation,
  OwnStationChange,
  StationView,
} from '@sandtable/protocol';
import { call, hasStatus } from './call.ts';
import { tournamentPath } from './tournaments.ts';
import { type Live, useLive } from './useLive.ts';

/** Short, since a caster waits for it, and so that a station's overlays change together. */
const REFRESH_MS = 1000;

/** What a station is showing, kept current. Null if there is no such station. */
export function useAir(id: string): Live<AirView | null> {
  return useLive(
    (signal) =>
      call<AirView>(`air/${id}`, undefined, signal).catch((error: unknown) =>
        hasStatus(error, 404) ? null : Promise.reject(error),
      ),
    REFRESH_MS,
  );
}

export function featureAsCaster(id: string, secret: string, game: string | null): Promise<AirView> {
  return call(`air/${id}/feature`, { secret, game });
}

export function changeEventStation(id: string, change: EventStationChange): Promise<StationView> {
  return call(`${tournamentPath(id)}/air`, change);
}

/** Changes the player's own station, or only reads it. */
export async function ownStation(change?: OwnStationChange): Promise<StationView | null> {
  return (await call<OwnStation>('me/air', change)).station;
}

export function deskSecretOf({ links }: StationView): string {
  return new URL(links.desk).hash.slice(1);
}
