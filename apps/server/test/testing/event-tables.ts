import { expect } from 'vitest';
import { arrive } from '../../../web/src/screens/lobby/fixture/arrive.ts';
import { rememberSeat } from '../../../web/src/storage/seats.ts';
import { Organiser } from './tournaments.ts';
import type { Venue } from './venue.ts';

/** An event whose first round has begun, with two people at its one table. They are in the order of their seats. */
export async function tableOfTwo(url: string, terms: object = {}, list?: object) {
  const organiser = await Organiser.create(url, terms);
  const entrants = [await organiser.signUp('Ann', list), await organiser.signUp('Bo', list)];
  const [table] = (await organiser.startRound()).tables;
  const people = table.entrants.map((id) => entrants.find((entrant) => entrant.id === id));
  return { organiser, people, game: table.game };
}

export async function secretOf({ visitor }, game: string): Promise<string> {
  return (await visitor.ok(`games/${game}/secrets`, {})).seats[0].secret;
}

/** Opens a person's table, as their browser would. `arrive` is what its waiting screen then does. */
export async function openTable(venue: Venue, person, game: string) {
  const secret = await secretOf(person, game);
  const connection = await venue.sit(game, secret);
  const { store, player } = connection;
  return {
    ...connection,
    secret,
    async arrive(): Promise<void> {
      rememberSeat(game, secret);
      expect(await arrive(store, player, store.match.value, store.seat.value)).toEqual({});
    },
  };
}
