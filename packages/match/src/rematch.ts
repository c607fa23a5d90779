import { SEATS, type Seat } from '@sandtable/engine';
import { newSeed } from './dice-stream.ts';
import {
  type Context,
  isAutomatic,
  type Lobby,
  type Match,
  type Outcome,
  refuse,
  statusOf,
  withChair,
} from './match.ts';
import { start } from './play.ts';
import { newGameId } from './secrets.ts';

/**
 * Once both seats have asked, the same players start the same game again with fresh dice.
 * A bot or the table always agrees.
 */
export function askRematch(match: Match, seat: Seat, share: string, context: Context): Outcome {
  if (statusOf(match) !== 'finished') return refuse('Finish this game first');
  if (match.lobby.rematch) return { match };

  // The first share stands, since that is the one that a browser has kept.
  const lobby = withChair(match.lobby, seat, {
    rematchShare: match.lobby.chairs[seat].rematchShare ?? share,
  });
  const agreed = lobby.chairs.every(
    ({ occupant, rematchShare }) => rematchShare !== null || isAutomatic(occupant),
  );
  if (!agreed) return { match: { ...match, lobby } };

  const reseeded: Lobby = {
    ...lobby,
    version: context.version,
    seed: lobby.rematchSeed,
    rematchSeed: newSeed(),
    fastForward: false,
  };
  const next = SEATS.reduce(
    (fresh, each) =>
      withChair(fresh, each, { share: lobby.chairs[each].rematchShare ?? '', rematchShare: null }),
    reseeded,
  );
  const sequel = start(newGameId(), next, context);
  return {
    match: { ...match, lobby: { ...lobby, rematch: sequel.match.id, rematchTime: context.time } },
    sequel,
  };
}
