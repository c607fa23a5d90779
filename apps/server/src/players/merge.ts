import type { Compilable, Kysely } from 'kysely';
import { moveDevices } from '../storage/devices.ts';
import { deletePlayer, inheritName, lockPlayers } from '../storage/players.ts';
import type { Tables } from '../storage/tables.ts';
import { PARTS } from './parts.ts';

/** The queries that give `into` all that `from` has, devices included, and then delete `from`. */
export function mergerOf(db: Kysely<Tables>, from: string, into: string): Compilable[] {
  if (from === into) return [];
  return [
    ...lockPlayers(db, [from, into]),
    ...PARTS.flatMap((part) => part.merge(db, from, into)),
    moveDevices(db, from, into),
    inheritName(db, from, into),
    deletePlayer(db, from),
  ];
}
