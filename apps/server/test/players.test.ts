import { expect, test } from 'vitest';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

test('a script is given a key, which it sends as a bearer', async () => {
  const { url } = await Venue.open();
  const made = await new Visitor(url, {}).call('players', { name: ' Ada ' });
  expect(made).toMatchObject({ status: 201, body: { id: expect.any(String), secret: expect.any(String) } });
  expect(made.headers.getSetCookie()).toEqual([]);
  const script = new Visitor(url, { authorization: `Bearer ${made.body.secret}` });
  expect(await script.ok('me')).toMatchObject({ id: made.body.id, name: 'Ada' });
  expect((await fetch(`${url}api/players`, { method: 'POST' })).status).toBe(201);

  for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
    expect((await new Visitor(url, headers).call('me')).status).toBe(401);
    expect((await new Visitor(url, headers).call('me', { name: 'Eve' })).status).toBe(401);
  }
});

test('a browser is given a player by its first save, and none for looking', async () => {
  const venue = await Venue.open();
  const browser = new Visitor(venue.url);
  for (const page of ['', 'me', 'watch/abc', 'overlay/abc', 'api/games'])
    await browser.fetch(venue.url + page);
  expect(await browser.ok('whoami')).toEqual({ player: null });
  expect([browser.cookies.size, venue.sql('SELECT * FROM players')]).toEqual([0, []]);

  const { headers, body } = await browser.call('me', { name: 'Ada' });
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(
      /^sandtable-\w+=\w{32}; Max-Age=34560000; Path=\/; Expires=[^;]+; HttpOnly; SameSite=Strict$/,
    ),
  ]);
  expect(await browser.ok('me', { name: 'Ada L' })).toEqual({ ...body, name: 'Ada L' });
  expect((await browser.ok('whoami')).player).toEqual({ ...body, name: 'Ada L' });
});
