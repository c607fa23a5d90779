import { listOwnGames, ownsAnyGame } from '../storage/own-games.ts';
import { nameRemovalFromSeats } from '../storage/seat-names.ts';
import type { PlayerPart } from './part.ts';

const ALL = { offset: 0, limit: Number.MAX_SAFE_INTEGER };

/** A player's seats. The games themselves are their opponents' too, so they outlast a player. */
export const gamesPart: PlayerPart = {
  name: 'games',
  download: (db, player) => listOwnGames(db, { player }, ALL),
  isHeldBy: (_db, player) => ownsAnyGame(player),
  merge: (db, from, into) => [db.updateTable('seat_owners').set({ player: into }).where('player', '=', from)],
  forgetName: nameRemovalFromSeats,
};
