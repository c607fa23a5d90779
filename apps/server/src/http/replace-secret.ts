import { accessBy, accessesTo, hashSecret } from '@sandtable/match';
import { HttpError } from '../common/http-error.ts';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import { TOO_FAST } from '../games/refusals.ts';
import { sumUpFrom } from '../players/seats.ts';
import { type Replacement, readSeatLinks, replaceLink } from '../storage/seat-secrets.ts';
import { NO_SEAT } from './games.ts';

const NOT_NEW = new HttpError(400, 'The new secret must be one that this game has not had');

interface Request extends Pick<Replacement, 'asker'> {
  readonly old: string;
  readonly fresh: string;
}

/**
 * Gives a seat a new secret in a game and all its rematches, and disconnects whoever came in by any other. Its owner may
 * have come by the old link, so the seat now belongs to the player who asked, or to nobody.
 */
export async function replaceSecret(
  games: Games,
  game: LiveGame,
  { old, fresh, asker }: Request,
): Promise<void> {
  const { db } = games.storage;
  const [by, to] = [hashSecret(old), hashSecret(fresh)];
  const links = await readSeatLinks(db, game.series, [by, to]);
  const [access, taken] = [by, to].map((hash) => accessBy(game.match, links, hash));
  // The same request again, because its answer was lost.
  if (access?.seat === undefined && taken?.seat !== undefined) return;
  if (access?.seat === undefined) throw NO_SEAT;

  const isOriginal = accessesTo(game.match).some(({ originalHash }) => originalHash === to);
  if (taken || isOriginal || game.isRevoked(to)) throw NOT_NEW;
  if (!game.limits[access.seat].connects.allows()) throw new HttpError(429, TOO_FAST.refusal.text);
  const { originalHash } = access;
  const from = links.replaced.get(originalHash) ?? originalHash;
  if (asker) await sumUpFrom(games.storage, game.match);
  await replaceLink(db, { series: game.series, original_hash: originalHash }, { by, from, to, asker });
  await games.revocations.enforce();
  if (!(await game.accessBy(fresh))) throw NO_SEAT;
}
