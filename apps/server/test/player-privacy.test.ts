// These walk every route that the server declares, so a new one is covered as soon as it is added.

import { Router } from 'express';
import { expect, test, vi } from 'vitest';
import { deviceIdOf, linkSecret } from './testing/devices.ts';
import { crew, PICTURE, remove, save } from './testing/library.ts';
import { gameBetween, hostGame, opens } from './testing/own-games.ts';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

async function openWithRoutes() {
  const declare = vi.spyOn(Router.prototype, 'route');
  const venue = await Venue.open({ limits: { wrongLinksInAnHour: 1000 } });
  const routes = declare.mock.results.flatMap(({ value: { path, methods } }) =>
    typeof path === 'string' ? Object.keys(methods).map((method) => [method.toUpperCase(), path]) : [],
  );
  declare.mockRestore();
  return { venue, routes };
}

/** Ada has some of everything. Eve is her opponent in one game. */
async function withTwoPlayers() {
  const { venue, routes } = await openWithRoutes();
  const [ada, eve] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  for (const key of ['kept', 'binned']) await save(ada, `force/${key}`, crew(`Private ${key}`));
  await remove(ada, 'force/binned');
  const [shared, lobby] = [await gameBetween(ada, eve), await hostGame(ada)];
  const [device, [picture]] = [await deviceIdOf(ada), venue.sql('SELECT id FROM item_pictures')];

  const values = {
    id: [shared.id, lobby.id, device, picture.id, ada.id],
    kind: ['force'],
    key: ['kept', 'binned'],
  };
  const fill = (path: string): string[] => {
    const [param, name] = /:(\w+)/.exec(path) ?? [];
    return param
      ? (values[name] ?? [picture.id]).flatMap((value) => fill(path.replace(param, value)))
      : [path];
  };
  const requests = routes.flatMap(([method, route]) => fill(route).map((path) => ({ method, path })));

  /** Yields each answer. The body has what most routes need to do something. */
  async function* walk(visitor: Visitor, secret: string, { headers = {}, methods = /./ } = {}) {
    const fields = { id: ada.id, name: 'Changed', scenario: 'sprint', contents: crew('Changed', ''), secret };
    const body = JSON.stringify({ ...fields, seats: [{ game: shared.id, secret }] });
    for (const { method, path } of requests.filter((each) => methods.test(each.method))) {
      const url = `${venue.url}api${path}?player=${ada.id}`;
      const response = await visitor.fetch(url, { method, headers, body: method === 'GET' ? null : body });
      const text = Buffer.from(await response.arrayBuffer()).toString('latin1');
      yield { method, path, status: response.status, text: `${text} ${response.headers.getSetCookie()}` };
    }
  }
  return { venue, ada, eve, shared, lobby, device, walk };
}

function everythingIn(venue: Venue) {
  const tables = venue.sql(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'pulse'`);
  return tables.map(({ name }) => venue.sql(`SELECT * FROM ${name}`));
}

test('no route gives one player another’s library, games or key, or changes them', async () => {
  const { ada, eve, shared, lobby, device, walk } = await withTwoPlayers();
  const things = ['Private kept', 'Private binned', atob(PICTURE.split(',')[1]), lobby.id, device, ada.id];
  const links = [await linkSecret(ada, 'device'), await linkSecret(ada, 'recovery')];
  const secrets = [...ada.cookies.values(), ...links, shared.secrets[0], lobby.secret, lobby.invitation];
  const own = async () => {
    const { games, ...rest } = await ada.ok('me/download');
    return { ...rest, games: games.map(({ id }) => id).toSorted() };
  };
  const before = await own();

  let shownToAda = '';
  for await (const { text } of walk(ada, '', { methods: /GET/ })) shownToAda += text;
  expect(things.filter((thing) => !shownToAda.includes(thing))).toEqual([]);

  for (const visitor of [eve, await Visitor.script(ada.url), new Visitor(ada.url)]) {
    for await (const { method, path, text } of walk(visitor, shared.secrets[1])) {
      const leaks = [...things, ...secrets].filter((each) => text.includes(each) && !path.includes(each));
      expect(leaks, `${method} ${path}`).toEqual([]);
    }
  }
  expect(await own()).toEqual(before);
  expect([await opens(ada, shared.id, shared.secrets[0]), await opens(ada, lobby.id, lobby.secret)]).toEqual([
    true,
    true,
  ]);
});

test('a request from another origin changes nothing, and nor does any GET', async () => {
  const { venue, ada, lobby, walk } = await withTwoPlayers();
  const before = everythingIn(venue);
  const otherPort = Object.assign(new URL(venue.url), { port: 1 }).origin;
  for (const origin of ['https://elsewhere.example', 'null', otherPort]) {
    for await (const { method, path, status } of walk(ada, lobby.secret, { headers: { origin } }))
      expect(status, `${method} ${path}`).toBe(400);
  }

  // An image or a link on another site makes a GET that names no origin.
  const linked = Object.assign(new Visitor(venue.url, {}), { cookies: ada.cookies });
  for await (const { path, status } of walk(linked, '', { methods: /GET/ }))
    expect(status, path).toBeLessThan(500);
  expect((await linked.call('me', undefined, { headers: { 'sec-fetch-site': 'same-site' } })).status).toBe(
    401,
  );
  expect(everythingIn(venue)).toEqual(before);

  for await (const { path, status } of walk(ada, lobby.secret)) expect(status, path).toBeLessThan(500);
  expect(everythingIn(venue)).not.toEqual(before);
});
