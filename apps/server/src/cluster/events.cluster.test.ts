import { expect, test } from 'vitest';
import { checkMergedEntries, Organiser } from '../../test/testing/tournaments.ts';
import { Site } from './testing/site.ts';

const TERMS = { scenarios: ['trapped', 'trapped'], public: true };

test('two servers change one event at once, lose no entry, and start its round once', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const atA = await Organiser.create(a.url, TERMS);
  const doors = [atA, atA.at(b.url)];
  const { forces } = await atA.visitor.ok('scenarios/trapped');
  const list = { system: 'skirmish', force: forces[0].id };
  await Promise.all([...'ABCDEFGH'].map((name, index) => doors[index % 2].signUp(name, list)));

  const answers = await Promise.all(doors.map((door) => door.call('rounds')));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const [first, second] = await Promise.all(doors.map((door) => door.publicView()));
  expect(first.rounds.map(({ tables }) => tables.length)).toEqual([4]);
  expect(second.rounds).toEqual(first.rounds);
  expect(await site.sql('SELECT id FROM games')).toHaveLength(4);
  expect(await doors[1].visitor.ok('events')).toMatchObject([{ status: 'playing', entrants: 8 }]);

  await checkMergedEntries(a.url, b.url, TERMS, list);
});
