import { expect, test } from 'vitest';
import { addDevice } from '../../test/testing/devices.ts';
import {
  claimed,
  enter,
  gameBetween,
  hostGame,
  opens,
  rematchAfter,
  removeDevice,
  secretOn,
} from '../../test/testing/own-games.ts';
import { eventually, secretIn } from '../../test/testing/venue.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { Site } from './testing/site.ts';

test('any server lists and claims a player’s games, and a device that is removed at one is put out at another', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const [laptop, bob] = [await Visitor.player(a.url), new Visitor(a.url, {})];
  const { id, secrets } = await gameBetween(laptop, bob, { scenario: 'trapped' });
  const rematch = await rematchAfter([await enter(laptop, id, secrets[0]), await enter(bob, id, secrets[1])]);
  const plan = { scenario: 'trapped', seats: ['random', 'random'], paceMs: 3_600_000, delaySeconds: 60 };
  const bots = await hostGame(laptop, plan);
  const lost = await enter(laptop, rematch, secrets[0]);
  const { toMove } = await lost.summary();

  await site.sql('DELETE FROM summaries WHERE game <> $1', bots.id);
  await site.sql('UPDATE revisions SET awaited = NULL, progress = NULL');
  const bobAtB = new Visitor(b.url);
  expect(await claimed(bobAtB, id, secrets[1])).toBe('owned');
  expect(await bobAtB.ok('me/games?finished=false')).toMatchObject([{ id: rematch, yourTurn: toMove === 0 }]);
  const phone = await addDevice(laptop, b.url);
  expect(await phone.ok('me/games?finished=true')).toMatchObject([{ id, result: 'lost' }]);
  expect(await phone.ok('me/results')).toEqual({ won: 0, lost: 1, drawn: 0 });
  expect((await phone.ok('me/download')).games).toHaveLength(3);
  expect(await site.holderOf(rematch)).toBe(a.url);

  const onPhone = await secretOn(phone, rematch);
  const kept = await enter(phone, rematch, onPhone);
  await removeDevice(phone, laptop);
  await eventually(() => expect(lost.isOpen()).toBe(false));
  expect(await kept.ask({ type: 'chat', text: 'Hello' })).toEqual({});

  const { links } = await phone.ok(`games/${id}/seat-link`, { secret: onPhone });
  await eventually(() => expect(kept.isOpen()).toBe(false));
  const all = [secrets[0], onPhone, secretIn(links.seat)];
  expect(await Promise.all(all.map((secret) => opens(phone, rematch, secret)))).toEqual([false, false, true]);
  expect(await phone.ok('me/games')).toHaveLength(3);
});
