import { expect, test } from 'vitest';
import { secretOf, tableOfTwo } from '../../test/testing/event-tables.ts';
import { Organiser } from '../../test/testing/tournaments.ts';
import { eventually } from '../../test/testing/venue.ts';
import { play, Site, sit } from './testing/site.ts';

const LIST = { system: 'skirmish', force: 'dust-drovers' };

test('two servers make each of a round’s games once, and either tells how a table stands', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const bots = await Organiser.create(a.url, { scenarios: ['trapped'], paceMs: 3_600_000 });
  await bots.addBots(12);
  await Promise.all([bots, bots.at(b.url)].map((organiser) => organiser.ok('rounds', { round: 1 })));
  const { tables } = (await bots.view()).rounds[0];
  const stored = (await site.sql('SELECT id FROM games')).map(({ id }) => id);
  expect(stored.sort()).toEqual(tables.map(({ game }) => game).sort());
  for (const { program } of [a, b]) expect(program.output).not.toContain('could not be made');

  const terms = { scenarios: ['trapped'], clockMinutes: 30, delaySeconds: 600, roundMinutes: 60 };
  const { organiser, people, game } = await tableOfTwo(a.url, terms, LIST);
  const atB = organiser.at(b.url);
  const tableIn = async (view) => (await view).rounds[0].tables[0];
  expect((await tableIn(atB.view())).progress).toEqual({ status: 'waiting', arrived: [false, false] });
  expect(await site.holderOf(game), 'asking wakes no game').toBeUndefined();

  const secrets = [await secretOf(people[0], game), await secretOf(people[1], game)];
  const players = [await sit(a, game, secrets[0]), await sit(b, game, secrets[1])];
  for (const { player } of players) expect(await player.ask({ type: 'arrive' })).toEqual({});
  await eventually(() => expect(players[0].store.state.value).not.toBeNull());
  await play(players, 2);
  const { stage, awaiting } = players[0].store.state.value;
  const progress = { status: 'playing', stage, awaiting: awaiting.seat, clocks: { paused: false } };
  await eventually(async () => expect(await tableIn(atB.view())).toMatchObject({ progress }));
  expect((await tableIn(atB.publicView())).progress).toEqual({ status: 'waiting', arrived: [false, false] });

  expect(await site.holderOf(game)).toBe(a.url);
  await players[0].player.ask({ type: 'concede' });
  expect((await tableIn(atB.view())).result).toMatchObject({ winner: 1, ending: 'forfeit' });
  expect((await tableIn(atB.publicView())).result).toBeUndefined();
});
