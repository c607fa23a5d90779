// A saved force may be in several games at once, but what it can spend there goes to only one of them.
import { SEATS, type Seat } from '@sandtable/engine';
import {
  type Context,
  type GameCount,
  locationOf,
  originalHashOf,
  start,
  type Update,
  withSeatSetup,
} from '@sandtable/match';
import type { Outing } from '@sandtable/systems/files';
import { findForce, storiesOf } from '../storage/saved-force.ts';
import type { Storage } from '../storage/storage.ts';
import { type BegunGame, type ForceKey, gamesBegunBy } from '../storage/story-games.ts';
import { fieldingOf, findStorySeat } from '../storage/story-seats.ts';

async function savedForceAt(
  { db }: Storage,
  { match, bringer }: Update,
  seat: Seat,
): Promise<ForceKey | undefined> {
  const fielding = fieldingOf(match.lobby, match.lobby.chairs[seat]);
  if (!fielding) return undefined;
  return bringer?.originalHash === fielding.original_hash ? bringer : findStorySeat(db, fielding);
}

async function outingsIn(storage: Storage, games: readonly BegunGame[]): Promise<Outing[]> {
  const outings: Outing[] = [];
  for (const { game: id, original_hash, force_id } of games) {
    // A game that is too damaged to load can spend nothing.
    const { lobby, play } = (await storage.load(id).catch(() => undefined))?.match ?? {};
    const seat = SEATS.find((each) => originalHashOf(lobby?.chairs[each]) === original_hash);
    if (!lobby || !play || seat === undefined) continue;
    const { force } = lobby.chairs[seat];
    if (force.id === force_id)
      outings.push({ id, location: locationOf(lobby), seat, force, state: play.state });
  }
  return outings;
}

export function startsGame({ initial, sequel }: Update): boolean {
  return !!(initial ?? sequel);
}

/** The same change, but a game that it starts gives each saved force only what its other games leave it. */
export async function withFreeStakes(storage: Storage, update: Update, context: Context): Promise<Update> {
  if (update.sequel) return { ...update, sequel: await withFreeStakes(storage, update.sequel, context) };
  const { id, lobby: agreed } = update.match;
  const stories = storiesOf(context.system);
  if (!update.initial || !stories || !agreed.chairs.some(({ force }) => force.custom)) return update;

  const [campaign, location] = [await stories.loadCampaign(), locationOf(agreed)];
  const gameCounts: GameCount[] = [];
  let lobby = agreed;
  for (const seat of SEATS) {
    const listed = lobby.chairs[seat].force;
    const owner = listed.custom && (await savedForceAt(storage, update, seat));
    if (!owner) continue;
    // The games are read first, so one that joins the story meanwhile is in both, and not in neither.
    const games = await gamesBegunBy(storage.db, owner);
    const hasStake = campaign.hasStake(listed, location);
    const others = await outingsIn(
      storage,
      games.filter(({ stage }) => stage === 'owed' || (stage === 'playing' && hasStake)),
    );
    // Its owner may have put it in both seats.
    if (gameCounts.some(({ player, key }) => player === owner.player && key === owner.key))
      others.push({ id, location, seat: 0, force: lobby.chairs[0].force, state: update.initial.state });
    const saved = (await findForce(storage.db, owner, context.system))?.contents.draft;
    const force = campaign.withFreeStake(listed, location, saved, others);
    if (force !== listed) lobby = withSeatSetup(lobby, seat, { force });
    if (hasStake) gameCounts.push({ player: owner.player, key: owner.key, begun: games.length });
  }
  return { ...update, ...(lobby !== agreed && start(id, lobby, context)), gameCounts };
}
