import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listedBy, post, take } from './testing/challenges.ts';
import { folder, run } from './testing/command-line.ts';
import { linkSecret, sameBrowser } from './testing/devices.ts';
import { crew, keysIn, save } from './testing/library.ts';
import { gameBetween } from './testing/own-games.ts';
import { oldFolder, textIn } from './testing/stores.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

test('beside a running server, the operator finds a player, removes their name, and then them', async () => {
  const venue = await Venue.open();
  const [rude, ada] = [await Visitor.player(venue.url, 'Very Rude'), await Visitor.player(venue.url, 'Ada')];
  const { id } = await gameBetween(rude, ada, { name: 'Very Rude' });
  const hostsName = async () => (await ada.ok(`games/${id}`)).match.seats[0].name;
  expect(await hostsName()).toBe('Very Rude');
  const players = (...args) => run(['players', ...args, '--data', venue.folder]);
  expect(players('list', 'rude').stdout).toMatch(new RegExp(`^${rude.id}   1  [\\d: -]{16}  Very Rude\n$`));
  await Visitor.player(venue.url, 'Bystander');
  expect(JSON.parse(players('list', '--game', id, '--json').stdout)).toMatchObject([
    { id: rude.id },
    { id: ada.id },
  ]);
  expect(players('remove', rude.id, 'nobody')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no player nobody, so nothing was removed.'),
  });

  expect(players('remove-name', rude.id).stdout).toBe('Removed 1 name.\n');
  expect((await rude.ok('me')).name).toBe('');
  await eventually(async () => expect(await hostsName()).toBe(''));
  expect(players('remove', rude.id).stdout).toBe('Removed 1 player.\n');
  expect([(await rude.call('me')).status, (await ada.call('me')).status]).toEqual([401, 200]);
  await venue.stop();
  expect(textIn(venue.folder)).not.toContain('Very Rude');
});

test('a store of 0.1.0 has no players', () => {
  expect(run(['players', 'list', '--json', '--data', oldFolder()]).stdout).toBe('[]\n');
});

test('a backup keeps players, libraries and recovery links, but no device link', async () => {
  const venue = await Venue.open();
  const ada = await Visitor.player(venue.url);
  await save(ada, 'force/a', crew());
  const [device, recovery] = [await linkSecret(ada, 'device'), await linkSecret(ada, 'recovery')];
  expect(run(['backup', 'saved', '--data', venue.folder]).status).toBe(0);

  const { url } = await Venue.open({ dataDir: join(folder, 'saved') });
  expect(await keysIn(sameBrowser(ada, url))).toEqual(['a']);
  expect((await new Visitor(url).call('links/use', { secret: device })).status).toBe(404);
  expect(await new Visitor(url).ok('links/use', { secret: recovery })).toEqual({ id: ada.id });
});

test('a challenge leaves the list with its poster’s name, or with its poster', async () => {
  const venue = await Venue.open();
  const posters = await Promise.all([1, 2, 3].map(() => Visitor.player(venue.url)));
  const posted = await Promise.all(posters.map((poster) => post(poster, { clockDays: 1 })));
  for (const [index, command] of ['remove-name', 'remove'].entries())
    expect(run(['players', command, posters[index].id, '--data', venue.folder]).status).toBe(0);
  expect(await listedBy(posters[2])).toEqual([posted[2].id]);
  expect((await take(posters[2], posted[0].id)).status).toBe(409);
});
