import { newSeed } from './dice-stream.ts';
import type { Lobby, SeatSetup } from './lobby-state.ts';
import type { Context, Match, Update } from './match.ts';
import { recordStep } from './revise.ts';

/** A share that was offered for the rematch went with the old seed's commitment, so the players must ask again. */
function withNewRematchSeed(lobby: Lobby): Lobby {
  const unasked = (setup: SeatSetup): SeatSetup => ({ ...setup, rematchShare: null });
  return { ...lobby, rematchSeed: newSeed(), chairs: [unasked(lobby.chairs[0]), unasked(lobby.chairs[1])] };
}

/**
 * For a game from a backup. It may have been played on after the backup was made, and its seeds published, so every
 * seed that has dice left to give is replaced. The players are told in a revision of its own, or else in the first.
 */
export function giveFreshDice(match: Match, context: Context): Update {
  const { play } = match;
  if (match.lobby.rematch) return { match };
  const lobby = withNewRematchSeed(match.lobby);
  if (play?.state.result) return { match: { ...match, lobby } };

  const revision = (play?.revision ?? 0) + 1;
  const used = lobby.newSeeds?.filter((each) => each.revision < revision) ?? [];
  const reseeded = { ...match, lobby: { ...lobby, newSeeds: [...used, { revision, seed: newSeed() }] } };
  if (!play) return { match: reseeded };
  const { state, dicePosition } = play;
  return recordStep(
    reseeded,
    play,
    { action: { kind: 'restore' }, state, events: [], dicePosition },
    context,
  );
}
