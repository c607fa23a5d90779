import { LIBRARY_LIMITS } from '@sandtable/protocol';
import { dataUrl, png } from '@sandtable/systems/files/testing';
import { expect } from 'vitest';
import type { Visitor } from './visitor.ts';

export const PICTURE = dataUrl();
export const MAT = dataUrl(png({ bytes: 900_000 }));

export const crew = (name = 'Drovers', picture: string | undefined = PICTURE) => ({
  system: 'skirmish',
  draft: { name, models: [{ name: 'Boss', picture }] },
});

export const table = (mat = MAT) => ({ system: 'open', width: 1, depth: 1, file: { name: 'Flats', mat } });

/** `item` is such as `force/a`. */
export function save(visitor: Visitor, item: string, contents: unknown, more = {}) {
  return visitor.call(`me/library/${item}`, { contents, ...more }, { method: 'PUT' });
}

export function remove(visitor: Visitor, item: string) {
  return visitor.call(`me/library/${item}`, undefined, { method: 'DELETE' });
}

export async function keysIn(visitor: Visitor, query = ''): Promise<string[]> {
  const keys = [];
  for (let after = ''; after !== null; ) {
    const { items, next } = await visitor.ok(`me/library?after=${after}&${query}`);
    keys.push(...items.map(({ key }) => key));
    after = next;
  }
  return keys;
}

/** Puts scenarios straight into the store, as `filler-1` and so on. The query suits both databases. */
export function filler(
  player: string,
  { count = 1, bytes = 2, deletedAt = 'NULL', name = 'filler' },
): string {
  return `
    INSERT INTO items (player, kind, key, version, text_bytes, picture_bytes, created_at, saved_at, deleted_at, past_versions, contents)
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    SELECT '${player}', 'scenario', '${name}-' || n, 'v', ${bytes}, 0, 0, 0, ${deletedAt}, 'v', '{}' FROM numbers`;
}

/** Two devices of one player, whose library is empty, save at the same moments. */
export async function checkRaces(devices: Visitor[], sql: (query: string) => unknown): Promise<void> {
  const [first] = devices;
  const together = async (ask: (device: Visitor, index: number) => Promise<{ status: number }>) =>
    (await Promise.all([...devices, ...devices].map(ask))).map(({ status }) => status);
  const pictures = [1, 2, 3, 4].map((width) => dataUrl(png({ width })));

  expect(await together((device) => save(device, 'force/a', crew(), { version: 'v1' }))).toEqual([
    200, 200, 200, 200,
  ]);
  const edits = await together((device, index) =>
    save(device, 'force/a', crew(`Edit ${index}`, pictures[index]), { replaces: 'v1' }),
  );
  expect(edits.toSorted()).toEqual([200, 409, 409, 409]);
  const { share } = await first.ok('me/library/force/a/share', {});
  const winner = edits.indexOf(200);
  expect((await devices[1].ok(`shared/${share}`)).contents).toEqual(crew(`Edit ${winner}`, pictures[winner]));

  await sql(filler(first.id, { count: LIBRARY_LIMITS.items - 2 }));
  const additions = await together((device, index) => save(device, `force/new-${index}`, crew()));
  expect(additions.toSorted()).toEqual([200, 413, 413, 413]);
}

/** One browser comes to have two players, whose libraries share some keys. */
export async function checkMerge(first: Visitor, second: Visitor): Promise<void> {
  for (const [index, visitor] of [first, second].entries()) {
    await save(visitor, 'force/same', crew('Same'));
    await save(visitor, 'force/differs', crew(`Differs ${index}`));
    await save(visitor, 'unsaved-table/open 1 1', { ...table(PICTURE), source: `${index}` });
  }
  for (const visitor of [first, second]) await save(visitor, 'scenario/shared', { text: 'name: Raid' });
  const { share } = await second.ok('me/library/scenario/shared/share', {});
  for (const cookie of second.cookies) first.cookies.set(...cookie);
  const { library } = await first.ok('me/download');
  const of = (kind: string) => library.filter((item) => item.kind === kind).map((item) => item.contents);
  expect((await first.call(`shared/${share}`)).status).toBe(200);
  expect(of('force')).toHaveLength(3);
  expect(of('force')).toEqual(
    expect.arrayContaining(['Same', 'Differs 0', 'Differs 1'].map((name) => crew(name))),
  );
  expect([of('table'), of('unsaved-table')]).toMatchObject([[table(PICTURE)], [table(PICTURE)]]);
}
