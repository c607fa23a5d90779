import { type Expression, type SqlBool, sql } from 'kysely';
import { findStation, latestChoice } from '../storage/stations.ts';
import type { PlayerPart } from './part.ts';

function hasStation(player: Expression<string> | string): Expression<SqlBool> {
  return sql`exists (select 1 from stations as owned where owned.player = ${player})`;
}

/** The permanent overlay link. It shows unlisted games, so a download says only that there is one. */
export const stationPart: PlayerPart = {
  name: 'overlayLink',
  async download(db, player) {
    const station = await findStation(db, { player });
    return station ? { pinned: (await latestChoice(db, station.id))?.game ?? null } : null;
  },
  isHeldBy: (_db, player) => hasStation(player),
  // If both have one, that of `from` is deleted with them.
  merge: (db, from, into) => [
    db
      .updateTable('stations')
      .set({ player: into })
      .where('player', '=', from)
      .where((row) => row.not(hasStation(into))),
  ],
};
