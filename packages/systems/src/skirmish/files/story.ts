import type { Force, GameState, Seat } from '@sandtable/engine';
import type { Stories } from '../../files/formats.ts';
import type { Crew } from '../crew.ts';
import { scoutingSpent } from '../stash.ts';
import type { SkirmishState } from '../state.ts';
import { reconcile } from './reconcile.ts';
import { redact } from './redact.ts';
import { gamesOf, storyOf } from './story-file.ts';
import { withPoints } from './winnings.ts';

const forRematch: Stories['forRematch'] = (crew, { id, seat, state }) => {
  if (!storyOf(crew).turn) return undefined;
  const isTold = gamesOf(crew).some((game) => game.id === id);
  return { ...redact(crew), ...(!isTold && { chems: (state as SkirmishState).stashes[seat].chems }) };
};

export const stories: Stories = {
  forRematch,
  reconcile,
  gamesOf,
  redact,
  progressOf: (crew) => gamesOf(crew).length + (storyOf(crew).turn ?? 0),
  loadCampaign: async () => (await import('../campaign/index.ts')).campaign,
};

/** A player's own crew goes on with the Chems and Scouting Points that it has left. What it had for that game alone is gone. */
export function afterGame(force: Force, state: GameState, seat: Seat, location: string): Crew {
  const { edge: _edge, scoutingInUse: _inUse, scouting = [], ...rest } = force as Crew;
  const spent = scoutingSpent(force as Crew, state as SkirmishState, seat, location);
  const left = withPoints(scouting, location, -spent).filter(({ points }) => points > 0);
  return {
    ...rest,
    chems: (state as SkirmishState).stashes[seat].chems,
    ...(left.length > 0 && { scouting: left }),
  };
}
