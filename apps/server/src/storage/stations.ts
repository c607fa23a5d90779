// A station's id is its event's or, for a player's, a random one. Its desk's secret is stored as it is, since its owner
// is shown it again, and it can only steer a stream.

import { newSecret } from '@sandtable/match';
import type { AirChoice } from '@sandtable/protocol';
import type { Compilable, Kysely } from 'kysely';
import { commit } from './commit.ts';
import { randomId } from './items.ts';
import type { Tables } from './tables.ts';

export type Station = Tables['stations'];
export type StationOwner = { readonly tournament: string } | { readonly player: string };

export function findStation(
  db: Kysely<Tables>,
  which: StationOwner | { id: string },
): Promise<Station | undefined> {
  return db
    .selectFrom('stations')
    .selectAll()
    .where((row) => row.and(which))
    .executeTakeFirst();
}

/** It does nothing if the owner has one. */
export function insertStation(db: Kysely<Tables>, owner: StationOwner): Compilable {
  const id = 'tournament' in owner ? owner.tournament : randomId();
  return db
    .insertInto('stations')
    .values({ id, desk_secret: newSecret(), ...owner })
    .onConflict((row) => row.doNothing());
}

export function deleteStation(db: Kysely<Tables>, player: string): Compilable {
  return db.deleteFrom('stations').where('player', '=', player);
}

export function replaceDeskSecret(db: Kysely<Tables>, id: string): Compilable {
  return db.updateTable('stations').set({ desk_secret: newSecret() }).where('id', '=', id);
}

/** The last choice to air, of those that do so by a time. */
export async function latestChoice(
  db: Kysely<Tables>,
  station: string,
  time = Number.MAX_SAFE_INTEGER,
): Promise<AirChoice | null> {
  const choice = await db
    .selectFrom('station_choices')
    .select(['game', 'airs_at as airsAt'])
    .where('station', '=', station)
    .where('airs_at', '<=', time)
    .orderBy('airs_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return choice ?? null;
}

/** Also forgets the choices that have been overtaken by `time`, and any that would undo this one by airing after it. */
export async function saveChoice(
  db: Kysely<Tables>,
  station: string,
  { game, airsAt }: AirChoice,
  time: number,
): Promise<void> {
  const current = await latestChoice(db, station, time);
  const forget = db.deleteFrom('station_choices').where('station', '=', station);
  await commit(db, [
    forget.where('airs_at', '<', current?.airsAt ?? 0),
    forget.where('airs_at', '>', airsAt),
    db
      .insertInto('station_choices')
      .values({ station, game, airs_at: airsAt })
      .onConflict((row) => row.columns(['station', 'airs_at']).doUpdateSet({ game })),
  ]);
}
