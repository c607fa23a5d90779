import { expect, test } from 'vitest';
import { checkMerge, checkRaces, filler, keysIn, remove } from '../../test/testing/library.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { Site } from './testing/site.ts';

test('a library keeps its versions, its limits and its bin, whichever server is asked', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const ann = await Visitor.script(a.url);
  const atB = new Visitor(b.url, ann.headers);
  await checkRaces([ann, atB], (query) => site.sql(query));

  await site.sql(filler(ann.id, { name: 'old', count: 500, deletedAt: 'n' }));
  await remove(atB, 'force/a');
  const bin = await keysIn(ann, 'deleted=true');
  expect([bin.length, bin.includes('a'), bin.includes('old-1')]).toEqual([500, true, false]);
  await ann.ok('me/library/force/a/restore', {});
  expect(await keysIn(atB, 'kind=force&system=skirmish')).toEqual(['a', expect.stringMatching(/^new-/)]);

  await checkMerge(await Visitor.player(a.url), await Visitor.player(b.url));
});
