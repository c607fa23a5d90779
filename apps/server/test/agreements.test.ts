import { PLANT, ROLL, stepTo } from '@sandtable/match/testing';
import { verify } from '@sandtable/record';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chooseAudience, createGame, getGame, getRecord, joinGame } from '../../web/src/transport/api.ts';
import { Storage } from '../src/storage/storage.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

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
  expect(verify(await getRecord(id))).toEqual({ draws: 2, turnedUp: 0 });
});

test('a takeback goes back past later snapshots, and reads no earlier one than it needs', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame();
  const walk = async ({ player }, steps) => {
    for (let x = 1; x <= steps; x += 1) await player.command(stepTo(x));
  };
  await walk(host, 100);
  const before = host.store.state.value;
  await host.player.command(ROLL);
  await inStep(host, guest);
  await walk(guest, 50);
  await inStep(guest, host);
  venue.sql(`DELETE FROM snapshots WHERE game = '${id}' AND revision = 0`);

  expect(await host.player.propose({ kind: 'takeback' })).toBeNull();
  await eventually(() => expect(guest.store.match.value.proposal).toMatchObject({ undoes: 102 }));
  expect(await guest.player.answer(guest.store.match.value.proposal.id, true)).toBeNull();
  expect(guest.store.state.value).toEqual(before);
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

test('a flood of stale answers reads no history, and a seat has one allowance over all its connections', async () => {
  const venue = await Venue.open();
  const { id, secrets, host } = await venue.startGame();
  await host.player.command(PLANT);
  const past = vi.spyOn(Storage.prototype, 'past');
  onTestFinished(() => past.mockRestore());
  const rooms = [await venue.bareRoom(id, secrets[1]), await venue.bareRoom(id, secrets[1])];
  // The allowance is for ten seconds, so on a slow machine the flood may have to go on into the next.
  await eventually(async () => {
    const ask = (index) =>
      rooms[index % 2].room.request('ask', { type: 'answer', proposal: 'x', agrees: true });
    const answers = await Promise.all(Array.from({ length: 1100 }, (_, index) => ask(index)));
    expect(answers.at(-1).refusal.text).toMatch(/Too many requests/);
  });
  expect(past).not.toHaveBeenCalled();

  await eventually(async () => {
    const answers = await Promise.all(
      Array.from({ length: 30 }, () => host.player.propose({ kind: 'takeback' })),
    );
    expect(answers.at(-1)?.text).toMatch(/Too many requests/);
  });
  expect(await host.player.command(ROLL)).toBeNull();
});

test('an offer that is withdrawn on another device is not taken for a no', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame();
  const phone = await venue.sit(id, secrets[0]);
  async function offerDraw(answerer) {
    await host.player.propose({ kind: 'draw' });
    const { id: proposal } = host.store.match.value.proposal;
    await answerer.player.answer(proposal, false);
    await eventually(() => expect(host.store.match.value.proposal).toBeNull());
    return proposal === host.store.match.value.declined;
  }
  expect([await offerDraw(phone), await offerDraw(guest)]).toEqual([false, true]);
});

test.each([{ delaySeconds: 0 }, { public: true }])(
  'a guest must look again after the host chooses %o',
  async (choice) => {
    await Venue.open();
    const { id, links } = await createGame({ scenario: 'sprint', delaySeconds: 60 });
    const { edition, audience } = (await getGame(id)).match;
    expect(audience.delaySeconds).toBe(60);
    await chooseAudience(id, secretIn(links.seat), { chat: false });
    await chooseAudience(id, secretIn(links.seat), choice);
    await expect(joinGame(id, secretIn(links.invite), { edition })).rejects.toMatchObject({
      status: 412,
      message: expect.stringContaining('just changed the game'),
    });
    expect(await joinGame(id, secretIn(links.invite), { edition: edition + 1 })).toBe('seated');
  },
);
