import { expect, test } from 'vitest';
import { Organiser } from './testing/tournaments.ts';
import { Venue } from './testing/venue.ts';

test('a round pairs a person and bots, and the next waits for its games', async () => {
  const { url } = await Venue.open();
  const event = await Organiser.create(url);
  const ann = await event.signUp('Ann');
  await event.addBots(3);
  const { tables } = await event.startRound();
  expect(tables).toHaveLength(2);
  expect((await ann.entry()).pairing.table.game).toBe(
    tables.find(({ entrants }) => entrants.includes(ann.id)).game,
  );
  expect((await event.publicView()).status).toBe('playing');
  expect((await event.call('rounds')).status).toBe(409);
});
