import type { Refusal, Seat } from '@sandtable/engine';
import {
  GAME_CHANGED,
  hashSecret,
  NO_HOST,
  NOT_OPEN,
  type Owner,
  SEAT_TAKEN,
  WRONG_INVITATION,
} from '@sandtable/match';
import { NO_SUCH_GAME } from '@sandtable/protocol';
import { HttpError } from '../common/http-error.ts';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import { FAULT, HAS_BEGUN, NOT_STORED, REMOVED } from '../games/refusals.ts';
import { CHALLENGES_OFF, TOO_MANY_CHALLENGES } from '../players/challenges.ts';
import type { Caller } from '../players/players.ts';

const STATUSES = new Map<Refusal, number>([
  [WRONG_INVITATION, 403],
  [NO_HOST, 403],
  [CHALLENGES_OFF, 403],
  [REMOVED, 404],
  [SEAT_TAKEN, 409],
  [NOT_OPEN, 409],
  [HAS_BEGUN, 409],
  [GAME_CHANGED, 412],
  [TOO_MANY_CHALLENGES, 429],
  [FAULT, 500],
  [NOT_STORED, 503],
]);

export const NO_SEAT = new HttpError(403, 'That link does not hold a seat in this game');

export function errorFor(refused: Refusal): HttpError {
  return new HttpError(STATUSES.get(refused) ?? 400, refused.refusal.text);
}

/** For the change that gives a secret its place in a game. */
export function ownersFor(caller: Caller | undefined, secret: string): Owner[] {
  return caller ? [{ secretHash: hashSecret(secret), player: caller.player, device: caller.device }] : [];
}

/** Saying that the seat is taken would tell a delayed audience that play had begun. */
export function refusalToJoin({ broadcast }: LiveGame, refused: Refusal): Refusal {
  return refused === SEAT_TAKEN && broadcast.view.status === 'waiting' ? WRONG_INVITATION : refused;
}

export async function gameAt(games: Games, id: string): Promise<LiveGame> {
  const game = await games.find(id);
  if (!game) throw new HttpError(404, NO_SUCH_GAME);
  return game;
}

/** The game at `id`, and the seat in it that `secret` holds. */
export async function seatAt(
  games: Games,
  id: string,
  secret: string,
): Promise<{ game: LiveGame; seat: Seat; originalHash: string }> {
  const game = await gameAt(games, id);
  const access = await game.accessBy(secret);
  if (access?.seat === undefined) throw NO_SEAT;
  return { game, seat: access.seat, originalHash: access.originalHash };
}
