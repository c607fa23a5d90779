import { expect, test } from 'vitest';
import { gameBetween } from '../../test/testing/own-games.ts';
import { Organiser } from '../../test/testing/tournaments.ts';
import { eventually, secretIn } from '../../test/testing/venue.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { Site } from './testing/site.ts';

test('any server says what a station shows, and takes its choices', async () => {
  const { a, b } = await Site.withTwoServers();
  const atB = new Visitor(b.url, {});
  const event = await Organiser.create(a.url, { scenarios: ['trapped'], paceMs: 3_600_000 });
  await event.addBots(4);
  const [top, second] = (await event.startRound()).tables;
  await eventually(async () => expect((await atB.ok(`air/${event.id}`)).game).toBe(top.game));
  const secret = secretIn((await event.ok('air')).links.desk);
  expect((await atB.ok(`air/${event.id}/feature`, { secret, game: second.game })).game).toBe(second.game);

  const ann = await Visitor.player(a.url);
  const { station } = await ann.ok('me/air', { link: 'make' });
  const first = await gameBetween(ann, atB, { scenario: 'trapped' });
  const later = await gameBetween(ann, atB, { scenario: 'trapped' });
  expect((await atB.ok(`air/${station.id}`)).game).toBe(later.id);
  await ann.ok('me/air', { pin: first.id });
  await eventually(async () => expect((await atB.ok(`air/${station.id}`)).game).toBe(first.id));
});
