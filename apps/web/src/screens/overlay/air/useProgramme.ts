import type { AirView, TournamentView } from '@sandtable/protocol';
import { useEffect } from 'preact/hooks';
import { useAir } from '../../../transport/air.ts';
import { call } from '../../../transport/call.ts';
import { tournamentPath } from '../../../transport/tournaments.ts';
import { type Live, useLive } from '../../../transport/useLive.ts';

interface Programme {
  readonly air: Live<AirView | null>;
  /** The public's view of the station's event, once it has arrived. */
  readonly event: TournamentView | undefined;
}

/** What a station is showing, and the event that it belongs to. */
export function useProgramme(station: string): Programme {
  const air = useAir(station);
  const { event: id, game } = air.value ?? {};
  const { value, reload } = useLive(async (signal) =>
    id ? call<TournamentView>(tournamentPath(id), undefined, signal) : undefined,
  );
  useEffect(reload, [id, game]);
  return { air, event: value?.id === id ? value : undefined };
}
