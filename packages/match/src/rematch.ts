import { type Force, type ForceChange, opponent, type Seat } from '@sandtable/engine';
import { fingerprint } from '@sandtable/record';
import { bring, type Found } from './choices.ts';
import { newSeed } from './dice-stream.ts';
import type { Lobby, SeatSetup } from './lobby-state.ts';
import {
  type Context,
  isAutomatic,
  isSolo,
  locationOf,
  type Match,
  type Outcome,
  refuse,
  statusOf,
  withSeatSetup,
} from './match.ts';
import { extractPictures } from './pictures.ts';
import { start } from './play.ts';
import { newGameId } from './secrets.ts';

/** A changed force keeps its id, by which its seat knows whose story it is in. */
function forceAfter(
  { lobby, play }: Match,
  seat: Seat,
  { system }: Context,
  changed: Found<Force> | undefined,
): Force {
  const { force } = lobby.chairs[seat];
  if (changed && !changed.refusal) return { ...changed.item, id: force.id };
  return (force.custom && play && system.afterGame?.(force, play.state, seat, locationOf(lobby))) || force;
}

function listOf({ pictures: _pictures, ...list }: Force): Force {
  return list;
}

type ShownList = Pick<SeatSetup, 'rematchForce' | 'rematchChanges'>;

const NOTHING_SHOWN: ShownList = { rematchForce: undefined, rematchChanges: undefined };

/** The list that a seat would field, if its opponent is a person who has yet to be shown something in it that matters. */
function unseenList(
  match: Match,
  seat: Seat,
  context: Context,
  changed: Found<Force> | undefined,
): ShownList | undefined {
  const { lobby } = match;
  if (isAutomatic(lobby.chairs[opponent(seat)].occupant) || changed?.refusal) return undefined;
  const played = forceAfter(match, seat, context, undefined);
  const list = listOf(forceAfter(match, seat, context, changed));
  const changesSince = (seen: Force): ForceChange[] =>
    context.system.changesTo?.(seen, list, locationOf(lobby)) ?? [];
  if (changesSince(lobby.chairs[seat].rematchForce ?? played).length === 0) return undefined;
  return { rematchForce: list, rematchChanges: changesSince(played) };
}

interface Terms {
  /** The hash of the opponent's share, from one who is answering a request. */
  readonly accepts?: string | undefined;
  /** By seat, the file of a force that has changed since this game. */
  readonly lists?: readonly (object | undefined)[];
}

/**
 * Once both seats have asked, the same players start again with their own forces, fresh dice and each other's sides.
 * A bot or the table always agrees. A person agrees only to a list that they have been shown.
 */
export function askRematch(
  match: Match,
  seat: Seat,
  share: string,
  context: Context,
  { accepts, lists = [] }: Terms = {},
): Outcome {
  if (match.lobby.fixture) return refuse('An event’s game has no rematch');
  if (statusOf(match) !== 'finished') return refuse('Finish this game first');
  if (match.lobby.rematch) return { match };
  // Their browser has kept that hash, and would take dice made with any other share for cheating.
  const offered = match.lobby.chairs[opponent(seat)].rematchShare;
  if (accepts !== undefined && (offered === null || fingerprint(offered) !== accepts))
    return refuse('That request for a rematch has been withdrawn');

  const changed = lists.map((list) => list && bring('force', () => context.system.readForce(list)));
  const own = changed[seat];
  if (own?.refusal) return own;

  // In both of these cases the share is not taken, since it was chosen to go with the one that was offered.
  const theirList = offered !== null && unseenList(match, opponent(seat), context, changed[opponent(seat)]);
  if (theirList)
    return {
      match: { ...match, lobby: withSeatSetup(match.lobby, opponent(seat), theirList) },
    };
  const ownList = unseenList(match, seat, context, own);
  const shown = ownList ? withSeatSetup(match.lobby, seat, ownList) : match.lobby;
  if (ownList && offered !== null)
    return { match: { ...match, lobby: withSeatSetup(shown, opponent(seat), { rematchShare: null }) } };

  // The first share stands, since that is the one that a browser has kept.
  const lobby = withSeatSetup(shown, seat, {
    rematchShare: match.lobby.chairs[seat].rematchShare ?? share,
  });
  const agreed = lobby.chairs.every(
    ({ occupant, rematchShare }) => rematchShare !== null || isAutomatic(occupant),
  );
  if (!agreed) return { match: { ...match, lobby } };

  if (changed[opponent(seat)]?.refusal)
    return refuse('Your opponent’s force has a mistake in it, which they must mend first');

  const fresh = (each: Seat): SeatSetup => ({
    ...lobby.chairs[each],
    force: forceAfter(match, each, context, changed[each]),
    share: lobby.chairs[each].rematchShare ?? '',
    rematchShare: null,
    ...NOTHING_SHOWN,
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
  const full = extractPictures(next);
  const sequel = { ...start(newGameId(), full.lobby, context), pictures: full.pictures };
  return {
    match: { ...match, lobby: { ...lobby, rematch: sequel.match.id, rematchTime: context.time } },
    sequel,
  };
}

export function withdrawRematch(match: Match, seat: Seat): Outcome {
  if (match.lobby.rematch) return refuse('The rematch has already begun');
  if (match.lobby.chairs[seat].rematchShare === null) return { match };
  return {
    match: {
      ...match,
      lobby: withSeatSetup(match.lobby, seat, { rematchShare: null, ...NOTHING_SHOWN }),
    },
  };
}
