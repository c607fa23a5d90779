import { LIBRARY_LIMITS } from '@sandtable/protocol';
import { dataUrl, png } from '@sandtable/systems/files/testing';
import { expect, test } from 'vitest';
import {
  checkMerge,
  checkRaces,
  crew,
  filler,
  keysIn,
  MAT,
  PICTURE,
  remove,
  save,
  table,
} from './testing/library.ts';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const DAY_MS = 24 * 60 * 60_000;
const REFERENCE = expect.stringMatching(/^picture:[\da-f]{64}$/);

async function open(options = {}) {
  const venue = await Venue.open(options);
  return { venue, ann: await Visitor.script(venue.url) };
}

test('a save names the version that it replaces, and can be sent twice', async () => {
  const { ann } = await open();
  const first = { version: 'first', createdAt: 5, savedAt: 6 };
  expect((await save(ann, 'force/a', crew(), first)).body.version).toBe('first');
  expect(await ann.ok('me/library/force/a')).toMatchObject({
    ...first,
    contents: crew('Drovers', REFERENCE),
  });
  expect((await save(ann, 'force/a', crew('Other'))).status).toBe(409);

  let replaces = 'first';
  for (let count = 0; count < 40; count += 1)
    replaces = (await save(ann, 'force/a', crew(`Edit ${count}`), { replaces, version: `v${count}` })).body
      .version;
  expect((await save(ann, 'force/a', crew('Stale'), { replaces: 'first' })).status).toBe(409);
  expect((await save(ann, 'force/a', crew(), first)).status).toBe(200);
  expect((await save(ann, 'force/a', crew('Edit 30'), { replaces: 'v29', version: 'v30' })).status).toBe(200);
  expect(await ann.ok('me/library/force/a')).toMatchObject({
    version: 'v39',
    createdAt: 5,
    contents: { draft: { name: 'Edit 39' } },
  });
});

test('saves that come together neither overwrite each other nor pass a limit', async () => {
  const { venue, ann } = await open();
  await checkRaces([ann, ann], (query) => venue.sql(query));
});

test('merging two players keeps every item that differs', async () => {
  const { url } = await Venue.open();
  await checkMerge(await Visitor.player(url), await Visitor.player(url));
});

test('a picture is sent once, listed by reference, and deleted with its last use', async () => {
  const { venue, ann } = await open();
  const { version, pictures } = (await save(ann, 'table/a', table())).body;
  const light = table(`picture:${pictures[0]}`);
  expect((await ann.ok('me/library?kind=table&system=open')).items[0].contents).toEqual(light);
  expect((await save(ann, 'table/b', light)).status).toBe(200);
  await save(ann, 'table/a', table(PICTURE), { replaces: version });
  expect(venue.sql(`SELECT key FROM item_pictures WHERE id = '${pictures[0]}'`)).toEqual([{ key: 'b' }]);

  const served = await ann.fetch(`${venue.url}api/me/pictures/${pictures[0]}`);
  expect(dataUrl(Buffer.from(await served.arrayBuffer()))).toBe(MAT);
  expect(Object.fromEntries(served.headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
  });
  await remove(ann, 'table/b?forever=true');
  expect((await save(ann, 'table/c', light)).status).toBe(422);
});

test.each([
  dataUrl(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'svg+xml'),
  dataUrl(Buffer.from('<!doctype html>')),
  PICTURE.replace('image/png', 'text/html'),
  dataUrl(png({ width: 513 })),
])('what a game would not take as a picture is kept as text (%#)', async (url) => {
  const { ann } = await open();
  expect((await save(ann, 'force/a', crew('Drovers', url))).body.pictures).toEqual([]);
  expect((await ann.ok('me/library/force/a')).contents).toEqual(crew('Drovers', url));
});

test('a list comes in pages, and is not sent again until it changes', async () => {
  const { venue, ann } = await open();
  for (const key of 'cab') await save(ann, `scenario/${key}`, { text: key.repeat(300_000) });
  await save(ann, 'force/z', crew());
  expect(await ann.ok('me/library')).toMatchObject({ next: 'scenario/b' });
  expect([await keysIn(ann), await keysIn(ann, 'key=c')]).toEqual([['z', 'a', 'b', 'c'], ['c']]);

  const { headers } = await ann.call('me/library?kind=force');
  // Without a `cache-control` of its own, `fetch` adds one that asks for the whole list.
  const again = { headers: { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' } };
  const status = async () => (await ann.fetch(`${venue.url}api/me/library?kind=force`, again)).status;
  expect(await status()).toBe(304);
  await ann.ok('me/library/force/z/share', {});
  expect(await status()).toBe(200);
});

test('nobody else reads or changes an item, except to read it while it is shared', async () => {
  const { venue, ann } = await open();
  const [bob, nobody] = [await Visitor.script(venue.url), new Visitor(venue.url)];
  const { version, pictures } = (await save(ann, 'force/a', crew())).body;
  const attempts = (visitor: Visitor) =>
    Promise.all([
      visitor.call('me/library/force/a'),
      visitor.call(`me/pictures/${pictures[0]}`),
      visitor.call('me/library/force/a/share', {}),
      visitor.call('me/library/force/a/restore', {}),
      save(visitor, 'force/a', crew('Mine'), { replaces: version }),
      remove(visitor, 'force/a'),
    ]).then((answers) => answers.map(({ status }) => status));
  expect(await attempts(bob)).toEqual([404, 404, 404, 404, 409, 200]);
  expect(await attempts(nobody)).toEqual([401, 401, 401, 401, 401, 401]);
  expect((await save(bob, 'force/b', crew('Mine', `picture:${pictures[0]}`))).status).toBe(422);
  expect([await keysIn(bob), await keysIn(nobody, 'optional=true'), nobody.cookies.size]).toEqual([
    [],
    [],
    0,
  ]);
  const elsewhere = new Visitor(venue.url, { ...ann.headers, origin: 'http://example.org' });
  expect((await remove(elsewhere, 'force/a')).status).toBe(400);

  for (const ending of ['force/a/share', 'force/a']) {
    const { share } = await ann.ok('me/library/force/a/share', {});
    expect(await ann.ok('me/library/force/a/share', {})).toEqual({ share });
    expect(await nobody.ok(`shared/${share}`)).toEqual({ kind: 'force', contents: crew() });
    await remove(ann, ending);
    await ann.ok('me/library/force/a/restore', {});
    expect((await nobody.call(`shared/${share}`)).status).toBe(404);
  }
});

test('a deleted item can be restored for 30 days, and is then purged with its pictures', async () => {
  const { venue, ann } = await open();
  // A connection that was kept open would be cut by the restart.
  ann.headers.connection = 'close';
  for (const key of 'ab') {
    await save(ann, `force/${key}`, crew(), { version: 'v' });
    await remove(ann, `force/${key}`);
  }
  expect((await save(ann, 'force/a', crew('Late'), { replaces: 'v' })).body.error).toMatch(/in the bin/);
  await venue.stop();
  venue.sql(`UPDATE items SET deleted_at = deleted_at - (CASE key WHEN 'a' THEN 29 ELSE 31 END) * ${DAY_MS}`);
  await venue.start();
  expect([await keysIn(ann), await keysIn(ann, 'deleted=true')]).toEqual([[], ['a']]);
  expect(venue.sql('SELECT key FROM item_pictures')).toEqual([{ key: 'a' }]);
  await ann.ok('me/library/force/a/restore', {});
  expect(await keysIn(ann)).toEqual(['a']);
});

test('a full library can shrink, deleting makes room, and the bin has limits of its own', async () => {
  const { venue, ann } = await open();
  await save(ann, 'table/a', table(), { version: 'v' });
  const { bytes } = await ann.ok('me/library/usage');
  venue.sql(filler(ann.id, { bytes: LIBRARY_LIMITS.bytes - bytes }));
  const full = { status: 413, body: { error: expect.stringContaining('it may hold 50 MB') } };
  expect(await save(ann, 'force/b', crew())).toMatchObject(full);
  expect(await save(ann, 'table/a', { ...table(), more: 1 }, { replaces: 'v' })).toMatchObject(full);

  venue.sql(filler(ann.id, { name: 'old', count: 2, bytes: LIBRARY_LIMITS.bytes / 2, deletedAt: 'n' }));
  await remove(ann, 'table/a');
  expect(await keysIn(ann, 'deleted=true')).toEqual(['old-2', 'a']);
  await save(ann, 'force/b', crew(), { version: 'v' });
  expect(await ann.call('me/library/table/a/restore', {})).toMatchObject(full);

  venue.sql(filler(ann.id, { name: 'merged', count: LIBRARY_LIMITS.items, bytes: 10_000 }));
  expect((await save(ann, 'force/c', crew())).body.error).toContain('it may hold 500 items');
  expect((await save(ann, 'force/b', crew('D'), { replaces: 'v' })).status).toBe(200);
});

test.each([
  ['scenario/a', JSON.stringify({ contents: { text: 'x'.repeat(4_000_000) } }), 413, /at most 3 MB/],
  ['scenario/a', '['.repeat(3_000_000), 413, /nested at most 16 deep/],
  ['scenario/a', `[${'0,'.repeat(1_000_000)}0]`, 413, /at most 50,000 values/],
  [
    'force/a',
    JSON.stringify({ contents: Array(401).fill({ picture: PICTURE }), unchecked: true }),
    413,
    /400 pictures/,
  ],
  ['scenario/a', '{"contents": {"text": 7}}', 400, /contents.text/],
  ['scenario/a', '{"unchecked": true}', 400, /contents/],
  ['scenario/a%00', '{"contents": {"text": ""}}', 400, /key/],
  ['dice/a', '{"contents": {}}', 400, /kind/],
])('a bad save is refused with its cause (%#)', async (item, body, status, cause) => {
  const { ann } = await open();
  const answer = await ann.call(`me/library/${item}`, undefined, { method: 'PUT', body });
  expect(answer).toMatchObject({ status, body: { error: expect.stringMatching(cause) } });
});

test('text stays as it is, a damaged item is kept on request, and an address may save only so much', async () => {
  const { ann } = await open({ limits: { savedMegabytesInAnHour: 1 } });
  const text = `${'["\\'.repeat(100)}\0\ud800 ${PICTURE}`;
  await save(ann, 'scenario/a', { text });
  await save(ann, 'scenario/b', null, { unchecked: true });
  expect((await ann.ok('me/library')).items.map(({ contents }) => contents)).toEqual([{ text }, null]);
  expect((await save(ann, 'table/c', table())).status).toBe(429);
});
