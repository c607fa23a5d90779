import type { Force, Seat } from '@sandtable/engine';
import { newSeed } from './dice-stream.ts';
import type { Lobby, SeatSetup } from './lobby-state.ts';
import {
  type Context,
  isAutomatic,
  isSolo,
  type Match,
  type Outcome,
  refuse,
  statusOf,
  withSeatSetup,
} from './match.ts';
import { start } from './play.ts';
import { newGameId } from './secrets.ts';

function forceAfter({ lobby, play }: Match, seat: Seat, { system }: Context): Force {
  const { force } = lobby.chairs[seat];
  return (force.custom && play && system.afterGame?.(force, play.state, seat)) || force;
}

/**
 * Once both seats have asked, the same players start again with their own forces, fresh dice and each other's sides.
 * A bot or the table always agrees.
 */
export function askRematch(match: Match, seat: Seat, share: string, context: Context): Outcome {
  if (statusOf(match) !== 'finished') return refuse('Finish this game first');
  if (match.lobby.rematch) return { match };

  // The first share stands, since that is the one that a browser has kept.
  const lobby = withSeatSetup(match.lobby, seat, {
    rematchShare: match.lobby.chairs[seat].rematchShare ?? share,
  });
  const agreed = lobby.chairs.every(
    ({ occupant, rematchShare }) => rematchShare !== null || isAutomatic(occupant),
  );
  if (!agreed) return { match: { ...match, lobby } };

  const fresh = (each: Seat): SeatSetup => ({
    ...lobby.chairs[each],
    force: forceAfter(match, each, context),
    share: lobby.chairs[each].rematchShare ?? '',
    rematchShare: null,
  });
  const next: Lobby = {
    ...lobby,
    // A solo scenario's second side is the table's.
    chairs: isSolo(lobby.scenario) ? [fresh(0), fresh(1)] : [fresh(1), fresh(0)],
    version: context.version,
    seed: lobby.rematchSeed,
    rematchSeed: newSeed(),
    fastForward: false,
    proposal: null,
    newSeeds: undefined,
    declined: undefined,
    notices: undefined,
  };
  const sequel = start(newGameId(), next, context);
  return {
    match: { ...match, lobby: { ...lobby, rematch: sequel.match.id, rematchTime: context.time } },
    sequel,
  };
}
