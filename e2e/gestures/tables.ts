// A game of each system, at its first decision, which is Ann's.

import type { Player } from '../harness/player.ts';
import type { Seated } from '../harness/seated.ts';
import type { Server } from '../harness/server.ts';
import type { Venue } from '../harness/venue.ts';
import { dealing } from '../systems/disks/faces.ts';
import { SMALL_OUTFITS } from '../systems/disks/small-outfits.ts';
import { SMALL_ARMIES } from '../systems/regiments/small-armies.ts';
import { SMALL_CREWS } from '../systems/skirmish/small-crews.ts';

export const SMALL_FORCES = { ...SMALL_CREWS, ...SMALL_OUTFITS, ...SMALL_ARMIES };

/** Ann has won the Roll Off. */
export async function cattleDrive(venue: Venue, server: Server): Promise<[Player, Player]> {
  await server.loadDice(2, 7);
  return venue.seatPlayers({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
}

export async function ghostCreek(venue: Venue, server: Server): Promise<Player> {
  // The first six Deeds of the deck, and then the garrison's joker.
  await server.loadDice(1, 1, 1, 1, 1, 1, 1, 1);
  return venue.seatAlone({ scenario: 'ghost-creek', force: 'posse', rival: 'squatters' });
}

/** The defence will act last. */
export function dealLowCards(server: Server): Promise<void> {
  return server.loadDice(...dealing('3', '2'));
}

export async function push(venue: Venue, server: Server): Promise<[Player, Player]> {
  await server.loadDice(6, 1);
  return venue.seatPlayers({ scenario: 'push', layout: 'two-farms', forces: ['hunters', 'carriers'] });
}

export async function hoarder(venue: Venue, server: Server): Promise<[Player, Player]> {
  await server.loadDice(1, 6);
  return venue.seatPlayers({
    scenario: 'hoarder',
    layout: 'fallen-city',
    forces: ['survey-marines', 'glass-choir'],
  });
}

type Presser = Seated & { presses(button: string): Promise<void> };

/** Which ends Hoarder's first turn. */
export async function discardAllPoints(players: [Presser, Presser]): Promise<void> {
  const { game } = players[0];
  while (game.state.awaiting && game.state.stage === 'Turn 1 of 3')
    await players[game.state.awaiting.seat].presses('Discard a point');
}
