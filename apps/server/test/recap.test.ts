import { applyEvents } from '@sandtable/engine';
import { PASS, PLANT } from '@sandtable/match/testing';
import { expect, test } from 'vitest';
import { eventually, inStep, Venue } from './testing/venue.ts';

/** Comes to the table, and gives the revision that the seat is told it last saw. */
async function look(connection): Promise<number | null> {
  connection.look(true);
  // Its answer is stored first, and so comes after that of the look.
  await connection.player.chat('Here');
  return connection.store.missedAfter.value;
}

const recap = async ({ player }, after) => (await player.ask({ type: 'recap', after })).recap;

test('a seat is told what it missed on any device, once, and no command stores that', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame({ delaySeconds: 1800 });
  expect(await look(guest)).toBeNull();
  await host.player.command(PLANT);
  expect(venue.sql('SELECT * FROM seat_marks')).toEqual([]);
  guest.close();
  await eventually(() => expect(venue.sql('SELECT revision FROM seat_marks')).toEqual([{ revision: 2 }]));
  await host.player.command(PASS);
  await venue.stop();
  await venue.start();

  const phone = await venue.sit(id, secrets[1]);
  expect(await look(phone)).toBe(2);
  const { state, revisions } = await recap(phone, 2);
  expect(revisions.map(({ revision }) => revision)).toEqual([3]);
  expect(applyEvents(state, revisions[0].events)).toEqual(phone.store.state.value);
  expect(await look(await venue.sit(id, secrets[1]))).toBeNull();
});

test('a hidden tab has seen nothing, a reload has missed nothing, and a seat has seen its own moves', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame();
  await look(guest);
  guest.look(false);
  await guest.player.chat('Back soon');
  await host.player.command(PASS);
  await inStep(host, guest);
  expect(await look(guest)).toBe(1);

  guest.close();
  await eventually(() => expect(host.store.match.value.seats[1].online).toBe(false));
  const reloaded = await venue.sit(id, secrets[1]);
  expect(await look(reloaded)).toBeNull();
  await reloaded.player.command(PLANT);
  expect(await recap(reloaded, 0)).toBeUndefined();
  expect((await recap(host, 0)).revisions.map(({ revision }) => revision)).toEqual([3]);
});
