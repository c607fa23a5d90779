import { type Force, opponent, type Seat } from '@sandtable/engine';
import { fingerprint } from '@sandtable/record';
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
 * A bot or the table always agrees. `accepts` is the hash of the opponent's share, from one who is answering a request.
 */
export function askRematch(
  match: Match,
  seat: Seat,
  share: string,
  context: Context,
  accepts?: string,
): Outcome {
  if (match.lobby.fixture) return refuse('An event’s game has no rematch');
  if (statusOf(match) !== 'finished') return refuse('Finish this game first');
  if (match.lobby.rematch) return { match };
  // Their browser has kept that hash, and would take dice made with any other share for cheating.
  const offered = match.lobby.chairs[opponent(seat)].rematchShare;
  if (accepts !== undefined && (offered === null || fingerprint(offered) !== accepts))
    return refuse('That request for a rematch has been withdrawn');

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

export function withdrawRematch(match: Match, seat: Seat): Outcome {
  if (match.lobby.rematch) return refuse('The rematch has already begun');
  if (match.lobby.chairs[seat].rematchShare === null) return { match };
  return { match: { ...match, lobby: withSeatSetup(match.lobby, seat, { rematchShare: null }) } };
}
