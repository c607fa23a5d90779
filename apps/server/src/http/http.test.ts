import { join } from 'node:path';
import { dash } from '@sandtable/match/testing';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGame, getGame, getScenario, listScenarios } from '../../../web/src/transport/api.ts';
import { botPoolFor } from '../../test/testing/bot-pool.ts';
import { secretIn, Venue } from '../../test/testing/venue.ts';
import { startServer } from '../server.ts';
import { siteOf } from './site.ts';

function post(venue, path, body, headers = {}) {
  return fetch(venue.url + path, {
    method: 'POST',
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

test('says that it is healthy, and what can be played', async () => {
  const venue = await Venue.open();
  expect((await fetch(`${venue.url}healthz`)).status).toBe(200);
  expect(await listScenarios()).toMatchObject([{ id: 'sprint', name: 'Sprint', system: 'dash', seats: 2 }]);
  expect(await getScenario('sprint')).toMatchObject({ scenario: dash.scenarios[0], forces: dash.forces });
  await expect(getScenario('constructor')).rejects.toMatchObject({ status: 404 });
});

test('a new game has absolute links, and opening the invitation takes nothing', async () => {
  const venue = await Venue.open();
  const response = await post(venue, 'api/games', { scenario: 'sprint', delaySeconds: 0 });
  const { id, links } = await response.json();
  expect(response.status).toBe(201);
  expect(links).toEqual({
    seat: `${venue.url}play/${id}#${secretIn(links.seat)}`,
    invite: `${venue.url}join/${id}#${secretIn(links.invite)}`,
    watch: `${venue.url}watch/${id}`,
    overlay: `${venue.url}overlay/${id}`,
  });

  for (const link of [...Object.values(links), venue.url, `${venue.url}rules/sprint`]) {
    expect(await (await fetch(link)).text()).toContain('<head><base href="/">');
  }
  expect(await getGame(id)).toMatchObject({
    id,
    scenario: 'sprint',
    status: 'waiting',
    revision: 0,
    score: [0, 0],
  });
});

test('an unknown address is a 404: a page for people, and a sentence for programs', async () => {
  const venue = await Venue.open();
  const [page, api] = [await fetch(`${venue.url}nowhere`), await fetch(`${venue.url}api/nowhere`)];
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('<base')]);
  expect([api.status, await api.json()]).toEqual([404, { error: 'There is nothing at this address.' }]);
});

test('of several who press Join at once, one gets the seat and a secret of their own', async () => {
  const venue = await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint' });
  const body = { invitation: secretIn(links.invite) };
  const responses = await Promise.all([1, 2, 3].map(() => post(venue, `api/games/${id}/join`, body)));
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409, 409]);

  const joined = await responses.find(({ ok }) => ok).json();
  expect((await venue.sit(id, secretIn(joined.links.seat))).store.seat.value).toBe(1);
});

test.each([
  ['api/games', '{', 400, /not a JSON object/],
  ['api/games', '', 400, /not valid/],
  ['api/games', { scenario: 'chess' }, 400, /no such scenario. Choose from: sprint/],
  ['api/games', { scenario: 'sprint', seats: ['human', 'oracle'] }, 400, /oracle/],
  ['api/games', { scenario: 'sprint', paceMs: 19 }, 400, /paceMs/],
  ['api/games', { scenario: 'sprint', delaySeconds: 1801 }, 400, /delaySeconds/],
  ['api/games', { scenario: 'sprint', name: 'x'.repeat(41) }, 400, /name/],
  ['api/games', { scenario: 'sprint', padding: 'x'.repeat(7_000_000) }, 413, /too large/],
  ['api/games/nowhere/join', { invitation: 'x' }, 404, /no such game/],
  ['api/games/%00/join', { invitation: 'x' }, 404, /no such game/],
  ['api/games/%zz/join', { invitation: 'x' }, 400, /cannot make sense/],
  ['matchmake/create/game', {}, 404, /nothing at this address/],
])('POST /%s, case %#, is answered with a sentence', async (path, body, status, error) => {
  const venue = await Venue.open();
  const response = await post(venue, path, body);
  expect([response.status, await response.json()]).toEqual([status, { error: expect.stringMatching(error) }]);
  expect(venue.sql('SELECT id FROM games')).toEqual([]);
});

test('the security headers are strict, and ask for https only where there is https', async () => {
  const venue = await Venue.open();
  const plain = (await fetch(venue.url)).headers;
  expect(plain.get('content-security-policy')).toContain("default-src 'self'");
  expect(plain.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  const overlay = (await fetch(`${venue.url}overlay/any`)).headers.get('content-security-policy');
  expect(overlay.split(';').filter((directive) => directive.includes('unsafe'))).toEqual([
    "style-src 'self' 'unsafe-inline'",
  ]);
  expect(plain.get('x-content-type-options')).toBe('nosniff');
  expect(plain.has('strict-transport-security')).toBe(false);
  expect(Object.fromEntries((await fetch(`${venue.url}api/games`)).headers)).toMatchObject({
    'content-security-policy': "default-src 'none';frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });

  const secure = await Venue.open({ publicUrl: new URL('https://table.example/') });
  expect((await fetch(secure.url)).headers.has('strict-transport-security')).toBe(true);
});

test('a page of another site can neither make a game nor watch one', async () => {
  const venue = await Venue.open();
  const origin = 'https://elsewhere.example';
  const refused = await post(venue, 'api/games', { scenario: 'sprint' }, { origin });
  expect([refused.status, refused.headers.has('access-control-allow-origin')]).toEqual([400, false]);
  const { id } = await (
    await post(venue, 'api/games', { scenario: 'sprint' }, { origin: new URL(venue.url).origin })
  ).json();

  const socket = io(venue.url, {
    auth: { game: id },
    transports: ['websocket'],
    extraHeaders: { origin },
    forceNew: true,
  });
  onTestFinished(() => void socket.disconnect());
  const outcome = new Promise((resolve) =>
    socket.on('connect', () => resolve('in')).on('connect_error', () => resolve('out')),
  );
  expect(await outcome).toBe('out');
});

describe('links for others', () => {
  const shared = (host, remoteAddress, listensOn) =>
    siteOf({ headers: { host }, socket: { remoteAddress } }, { host: listensOn }, () => '192.168.1.5').shared;

  test('have the machine’s network address when the host opened localhost', () => {
    expect(shared('localhost:2567', '127.0.0.1', '0.0.0.0')).toBe('http://192.168.1.5:2567/');
  });

  test('are left alone when that would not work, or is not needed', () => {
    expect(shared('localhost:2567', '127.0.0.1', '127.0.0.1')).toBe('http://localhost:2567/');
    expect(shared('localhost:2567', '172.17.0.1', '0.0.0.0')).toBe('http://localhost:2567/');
    expect(shared('den.local:2567', '192.168.1.9', '0.0.0.0')).toBe('http://den.local:2567/');
  });
});

test('a port in use or a data folder that cannot be made is explained', async () => {
  const venue = await Venue.open();
  const options = {
    host: '127.0.0.1',
    port: 0,
    dataDir: join(venue.folder, 'other'),
    webDir: venue.folder,
    systems: [dash],
    botPool: botPoolFor([dash]),
  };
  const port = venue.network.target;
  await expect(startServer({ ...options, port })).rejects.toThrow(`Port ${port} is already in use.`);
  const dataDir = join(venue.folder, 'web/index.html/games');
  await expect(startServer({ ...options, dataDir })).rejects.toThrow(`Cannot keep games in ${dataDir}`);
});
