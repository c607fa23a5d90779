import type { Seat } from '@sandtable/engine';
import { forfeiterOf, locationOf, type Match } from '@sandtable/match';
import type { Chronicle } from '@sandtable/systems/files';
import type { Storage } from '../../storage/storage.ts';

/** A finished game, for the story of the force in a seat. `timezoneOffset` is its owner's, in minutes behind UTC. */
export async function chronicleOf(
  storage: Storage,
  { id, lobby, play }: Match,
  seat: Seat,
  timezoneOffset = 0,
): Promise<Chronicle> {
  if (!play?.state.result) throw new Error('That game is not over');
  const [ending] = await storage.revisions(id, play.revision - 1, play.revision);
  return {
    id,
    date: new Date(play.time - timezoneOffset * 60_000).toISOString().slice(0, 10),
    scenario: lobby.scenario.name,
    location: locationOf(lobby),
    seat,
    hasConceded: !!ending && forfeiterOf(play.state, ending.action) === seat,
    initial: (await storage.snapshotBy(id, 0)).state,
    state: play.state,
  };
}
