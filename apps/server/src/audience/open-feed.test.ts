import { once } from 'node:events';
import timers from 'node:timers';
import { loadSystems } from '@sandtable/systems/catalogue';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createGame } from '../../../web/src/transport/api.ts';
import { eventually, inStep, Venue } from '../../test/testing/venue.ts';

/** Speaks Socket.IO by hand, where 40 joins and 41 leaves. */
async function openBare(venue: Venue) {
  const socket = new WebSocket(`${venue.url}socket.io/?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  const heard: string[] = [];
  socket.on('message', (message) => heard.push(`${message}`));
  await once(socket, 'message');
  const snapshots = () => heard.filter((message) => message.startsWith('42["snapshot"')).length;
  return { socket, snapshots, closed: once(socket, 'close') };
}

test('a connection that joins many times at once is closed', async () => {
  const venue = await Venue.open();
  const { id } = await createGame({ scenario: 'sprint' });
  const { socket, snapshots, closed } = await openBare(venue);
  socket._socket.cork();
  for (let join = 0; join < 200; join += 1) socket.send(`40{"game":"${id}"}`);
  socket._socket.uncork();
  await closed;
  expect(snapshots()).toBeLessThanOrEqual(1);
});

test('so is one that leaves and joins again', async () => {
  const venue = await Venue.open();
  const { id, host } = await venue.startGame();
  const { socket, snapshots, closed } = await openBare(venue);
  socket.send(`40{"game":"${id}"}`);
  await eventually(() => expect(host.store.match.value.viewers).toBe(1));
  socket.send('41');
  await eventually(() => expect(host.store.match.value.viewers).toBe(0));
  socket.send(`40{"game":"${id}"}`);
  await closed;
  expect(snapshots()).toBe(1);
});

test('Socket.IO’s own client can still leave and come back, or try again after a refusal', async () => {
  const venue = await Venue.open();
  const { id } = await createGame({ scenario: 'sprint' });
  const socket = io(venue.url, { auth: { game: 'unknown' }, forceNew: true, reconnection: false });
  onTestFinished(() => void socket.disconnect());
  await once(socket, 'connect_error');
  socket.auth = { game: id };
  await once(socket.connect(), 'snapshot');
  const [{ match }] = await once(socket.disconnect().connect(), 'snapshot');
  expect(match.id).toBe(id);
});

test('an upgrade from long polling waits for a poll that is slow to arrive', async () => {
  const venue = await Venue.open();
  const { id } = await createGame({ scenario: 'sprint' });
  const url = `${venue.url}socket.io/?EIO=4&transport=`;
  const { sid } = JSON.parse((await (await fetch(`${url}polling`)).text()).slice(1));

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  // Engine.IO takes its timers from this module, which Vitest leaves alone.
  const faked = vi.spyOn(timers, 'setTimeout').mockImplementation(setTimeout);
  onTestFinished(() => {
    faked.mockRestore();
    vi.useRealTimers();
  });
  const socket = new WebSocket(`${url}websocket&sid=${sid}`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send('2probe');
  await once(socket, 'message');
  vi.advanceTimersByTime(30_000);

  for (const message of ['5', `40{"game":"${id}"}`]) socket.send(message);
  const [answer] = await Promise.race([once(socket, 'message'), once(socket, 'close')]);
  expect(`${answer}`).toMatch(/^40/);
});

test('a long game is packed for a viewer who asks, as it stands when they come, and plain for one who does not', async () => {
  const venue = await Venue.open({ systems: await loadSystems() });
  const { id, host } = await venue.startGame({ scenario: 'push' });
  await inStep(host, await venue.watch(id));
  await host.player.concede();
  await inStep(host, await venue.watch(id, { overlay: true }));
  const packed = venue.network.heard.filter((chunks) => Buffer.concat(chunks).includes('"packed-snapshot"'));
  expect(packed).toHaveLength(2);

  const socket = io(venue.url, { auth: { game: id }, forceNew: true });
  onTestFinished(() => void socket.disconnect());
  const [{ state, log }] = await once(socket, 'snapshot');
  expect([state, log]).toEqual([host.store.state.value, host.store.log.value]);
});
