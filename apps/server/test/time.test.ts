import { PASS, PLANT } from '@sandtable/match/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getGame } from '../../web/src/transport/api.ts';
import { now } from '../src/common/time.ts';
import { eventually, Venue } from './testing/venue.ts';

const DAY_MS = 86_400_000;
const revisionAired = async (id) => (await getGame(id)).revision;

/** Sets the machine's clock this far from the server's time, until the test ends. */
function stepClock(milliseconds: number): void {
  const step = now() + milliseconds - performance.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => Math.round(performance.now() + step));
  onTestFinished(() => clock.mockRestore());
}

test('with the machine’s clock set back, a chess clock still runs out and a delay still airs', async () => {
  const venue = await Venue.open();
  const { id, host } = await venue.startGame({ clockMinutes: 0.02, delaySeconds: 0.1 });
  stepClock(-DAY_MS);
  await eventually(() => expect(host.store.state.value.result?.reason).toMatch(/ran out of time/));
  await eventually(async () => expect((await getGame(id)).winner).toBe(1));
});

test('what has aired stays aired when a server starts on a clock that was set back', async () => {
  const venue = await Venue.open();
  const { id, secrets } = await venue.startGame({ clockMinutes: 60, delaySeconds: 0.05 });
  await eventually(async () => expect(await revisionAired(id)).toBe(1));
  await venue.stop();
  for (const [table, column] of [
    ['pulse', 'alive_at'],
    ['revisions', 'time'],
  ]) {
    venue.sql(`UPDATE ${table} SET ${column} = ${column} + ${DAY_MS}`);
  }
  await venue.start();

  expect(await revisionAired(id)).toBe(1);
  const host = await venue.sit(id, secrets[0]);
  await host.player.command(PASS);
  expect(host.store.state.value.clocks.left[0]).toBeLessThan(3_600_000);
  await eventually(async () => expect(await revisionAired(id)).toBe(2));
});

test('a day asleep, or a clock set a day forward, costs no time and airs nothing early', async () => {
  const venue = await Venue.open();
  const { id, host } = await venue.startGame({ clockMinutes: 60, delaySeconds: 1800 });
  stepClock(DAY_MS);
  expect(await host.player.command(PLANT)).toBeNull();
  expect(Math.round(host.store.state.value.clocks.left[0] / 600_000)).toBe(6);
  expect(await revisionAired(id)).toBe(0);
});
