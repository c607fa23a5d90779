import { expect, test } from 'vitest';
import { H2C, NOT_UPGRADED, reserve, send, WEBSOCKET } from './testing/upgrade.ts';
import { Venue } from './testing/venue.ts';

test('whatever is not upgraded is answered with a status', async () => {
  const { url } = await Venue.open();
  for (const [name, path, headers, status] of NOT_UPGRADED)
    expect((await send(url + path, headers)).status, name).toBe(status);
});

test('a request that offers h2c is served with its body', async () => {
  const { url } = await Venue.open();
  const { status, text } = await send(`${url}api/games`, H2C, JSON.stringify({ scenario: 'sprint' }));
  expect([status, JSON.parse(text)]).toEqual([201, expect.objectContaining({ id: expect.any(String) })]);
});

test('a reservation is good once, and not after a restart', async () => {
  const venue = await Venue.open();
  const { id, secrets } = await venue.startGame();
  const [first, second] = await Promise.all(secrets.map((secret) => reserve(venue.url, id, secret)));
  const expired = { status: 410, text: expect.stringContaining('has been used or has expired') };
  expect((await send(venue.url + first, WEBSOCKET)).status).toBe(101);
  expect(await send(venue.url + first, WEBSOCKET)).toEqual(expired);
  await venue.stop();
  await venue.start();
  expect(await send(venue.url + second, WEBSOCKET)).toEqual(expired);
});

test('a reservation that is taken up beyond the limit on connections is told so', async () => {
  const venue = await Venue.open({ limits: { connections: 3 } });
  const { id, secrets } = await venue.startGame();
  const path = await reserve(venue.url, id, secrets[0]);
  await venue.bareRoom(id, secrets[0]);
  expect(await send(venue.url + path, WEBSOCKET)).toEqual({
    status: 429,
    text: expect.stringContaining('3 connections open already'),
  });
});
