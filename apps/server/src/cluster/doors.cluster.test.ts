import { expect, test } from 'vitest';
import { H2C, NOT_UPGRADED, reserve, send, WEBSOCKET } from '../../test/testing/upgrade.ts';
import { type Door, Site, startGame } from './testing/site.ts';

const LARGE = '4'.repeat(5_000_000);
const ELSEWHERE = { origin: 'http://other.invalid' };

/** What nginx logs of a server that it will count as down. */
const UPSTREAM_FAILURE = /\[error\].*upstream: /;

test('no refusal makes nginx take a server for one that is down', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const proxy = await site.proxy(a, b);
  for (const [name, path, headers, status] of NOT_UPGRADED)
    expect((await send(proxy.url + path, headers)).status, name).toBe(status);
  // One of these two is passed on.
  for (const door of [a, b]) {
    const { id, secrets } = await startGame(door, door);
    const path = await reserve(proxy.url, id, secrets[0], H2C);
    expect((await send(proxy.url + path, WEBSOCKET)).status).toBe(101);
    expect((await send(proxy.url + path, WEBSOCKET)).status).toBe(410);
    expect((await send(`${proxy.url}api/games/${id}/connect`, {}, LARGE)).status).toBe(413);
    expect((await send(`${proxy.url}api/games/${id}/join`, ELSEWHERE, LARGE)).status).toBe(400);
  }
  expect((await send(`${proxy.url}no/such/place`, {}, LARGE)).status).toBe(404);

  async function openPolling(): Promise<string> {
    const url = `${proxy.url}socket.io/?EIO=4&transport=polling`;
    return `${url}&sid=${JSON.parse((await send(url, {})).text.slice(1)).sid}`;
  }
  for (const [body, status] of [
    ['1', 200],
    ['nonsense', 200],
    [LARGE, 413],
  ])
    expect((await send(await openPolling(), {}, body)).status).toBe(status);
  // The ping is never answered, and so no other follows it.
  const polling = await openPolling();
  for (const _poll of [1, 2]) expect((await send(polling, {})).status).toBe(200);
  expect(proxy.program.output).not.toMatch(UPSTREAM_FAILURE);
});

test('a reservation for a server that has stopped, died or frozen is refused with a status', async () => {
  const site = await Site.open();
  const [door, ...holders] = await Promise.all([1, 2, 3, 4].map(() => site.serve()));
  for (const [index, signal] of (['SIGTERM', 'SIGKILL', 'SIGSTOP'] as const).entries()) {
    const { url, program } = holders[index];
    const { id, secrets } = await startGame(holders[index], holders[index]);
    const path = await reserve(url, id, secrets[0]);
    if (signal === 'SIGSTOP') program.child.kill(signal);
    else await program.stop(signal);
    // It is 503 for as long as that server's lease lasts.
    expect([410, 503], signal).toContain((await send(door.url + path, WEBSOCKET)).status);
  }
});

test('a request that is passed on counts against its own client, though no server is a trusted proxy', async () => {
  const site = await Site.open();
  // The door trusts its proxy, which is this test. The holder trusts nobody.
  const [holder, door] = await Promise.all([site.serve({ TRUST_PROXY: 'none' }), site.serve()]);
  const { id } = await startGame(holder, holder);
  async function requestsMade({ url }: Door, headers: Record<string, string>): Promise<number> {
    const answer = (await fetch(`${url}api/games/${id}`, { headers })).headers;
    return Number(answer.get('ratelimit-limit')) - Number(answer.get('ratelimit-remaining'));
  }
  const [ann, bob] = [{ 'x-forwarded-for': '198.51.100.1' }, { 'x-forwarded-for': '198.51.100.2' }];
  expect([
    await requestsMade(door, ann),
    await requestsMade(door, ann),
    await requestsMade(door, bob),
  ]).toEqual([1, 2, 1]);

  const posing = { 'x-sandtable-client': '198.51.100.3' };
  expect(await requestsMade(door, { ...ann, ...posing })).toBe(3);
  const own = await requestsMade(holder, {});
  expect(await requestsMade(holder, { ...posing, 'x-sandtable-passed-on': crypto.randomUUID() })).toBe(
    own + 1,
  );
});
