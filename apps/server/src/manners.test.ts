import { PLANT, ROLL } from '@sandtable/match/testing';
import { verify } from '@sandtable/record';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getGame, getRecord } from '../../web/src/net/api.ts';
import { eventually, inStep, Venue } from './testing/venue.ts';

test('a takeback that was asked before a restart is agreed after it, reaches everyone, and stays on record', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame();
  const start = host.store.state.value;
  await host.player.command(ROLL);
  await guest.player.command(PLANT);
  await inStep(guest, host);
  expect(await host.player.propose({ kind: 'takeback' })).toBeNull();
  await venue.stop();
  await venue.start();

  const [back, viewer] = [await venue.sit(id, secrets[1]), await venue.watch(id)];
  const { proposal } = back.store.match.value;
  expect(proposal).toMatchObject({ kind: 'takeback', seat: 0, undoes: 2 });
  expect(await back.player.answer(proposal.id, true)).toBeNull();
  await inStep(back, host, viewer);
  expect(viewer.store.state.value).toEqual(start);

  await host.player.command(ROLL);
  await host.player.concede();
  expect(verify(await getRecord(id))).toEqual({ draws: 2 });
});

test('a delayed audience is not told of a proposal', async () => {
  const venue = await Venue.open();
  const { id, host } = await venue.startGame({ delaySeconds: 0.05 });
  await eventually(async () => expect((await getGame(id)).status).toBe('playing'));
  await host.player.propose({ kind: 'draw' });
  expect([host.store.match.value.proposal?.kind, (await getGame(id)).match.proposal]).toEqual(['draw', null]);
});

test('a clock runs out with nobody connected', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame({ clockMinutes: 0.01 });
  host.close();
  guest.close();
  await eventually(async () => expect((await getGame(id)).status).toBe('finished'));
  expect((await venue.watch(id)).store.state.value.result).toMatchObject({
    winner: 1,
    reason: expect.stringMatching(/ran out of time/),
  });
});

test('a day with the server down costs no time', async () => {
  const venue = await Venue.open();
  const { id, secrets } = await venue.startGame({ clockMinutes: 60 });
  await venue.stop();
  const [{ alive_at }] = venue.sql('SELECT alive_at FROM pulse');
  const [{ time }] = venue.sql('SELECT time FROM revisions');
  expect(alive_at).toBeGreaterThanOrEqual(time);
  for (const [table, column] of [
    ['pulse', 'alive_at'],
    ['revisions', 'time'],
    ['outages', 'up_at'],
  ]) {
    venue.sql(`UPDATE ${table} SET ${column} = ${column} - 86400000`);
  }
  await venue.start();

  const host = await venue.sit(id, secrets[0]);
  expect(await host.player.command(PLANT)).toBeNull();
  expect(Math.round(host.store.state.value.clocks.left[0] / 600_000)).toBe(6);
});

test('nor does a day asleep', async () => {
  const venue = await Venue.open();
  const { host } = await venue.startGame({ clockMinutes: 60 });
  const now = Date.now.bind(Date);
  const later = vi.spyOn(Date, 'now').mockImplementation(() => now() + 86_400_000);
  onTestFinished(() => later.mockRestore());
  expect(await host.player.command(PLANT)).toBeNull();
  expect(Math.round(host.store.state.value.clocks.left[0] / 600_000)).toBe(6);
});
