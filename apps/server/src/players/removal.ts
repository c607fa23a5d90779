// Removing a name, a player, and the players who have left nothing. The operator's commands do so with no server.

import type { Compilable, Kysely } from 'kysely';
import { DAY_MS } from '../operator/game-admin.ts';
import { commit } from '../storage/commit.ts';
import { deleteIdlePlayers, deletePlayer, setName } from '../storage/players.ts';
import type { Tables } from '../storage/tables.ts';
import { listDevices, removalOf } from './devices.ts';
import { hasSomethingToLose, PARTS } from './parts.ts';

const IDLE_DAYS = 30;

async function nameRemoval(db: Kysely<Tables>, player: string): Promise<Compilable[]> {
  return (await Promise.all(PARTS.map((part) => part.forgetName?.(db, player) ?? []))).flat();
}

export async function removeName(db: Kysely<Tables>, player: string): Promise<void> {
  await commit(db, [...(await nameRemoval(db, player)), setName(db, player, '')]);
}

export async function removePlayer(db: Kysely<Tables>, player: string): Promise<void> {
  const devices = (await listDevices(db, player)).map(({ id }) => id);
  await commit(db, [
    ...(await nameRemoval(db, player)),
    ...(await removalOf(db, player, devices)),
    deletePlayer(db, player),
  ]);
}

/** Deletes those who have nothing and have not returned, and says how many. */
export function clearIdlePlayers(db: Kysely<Tables>, time: number): Promise<number> {
  return deleteIdlePlayers(db, time - IDLE_DAYS * DAY_MS, hasSomethingToLose(db));
}
