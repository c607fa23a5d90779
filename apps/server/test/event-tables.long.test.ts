import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadSystems } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { openTable, tableOfTwo } from './testing/event-tables.ts';
import { ServerProcess } from './testing/server-process.ts';
import { Organiser } from './testing/tournaments.ts';
import { eventually, Venue } from './testing/venue.ts';

const TABLES = 128;
const systems = await loadSystems();
const duels = systems.flatMap((system) => system.scenarios.find(({ roles }) => roles.length === 2) ?? []);

test('a server that is killed again and again while it makes a round makes each game once', async () => {
  const server = new ServerProcess();
  const venue = await Venue.open({ launch: server.launch });
  const organiser = await Organiser.create(venue.url, { scenarios: ['trapped'], paceMs: 3_600_000 });
  await organiser.addBots(2 * TABLES);
  const seeds = () => venue.sql(`select id, json_extract(lobby, '$.seed') as seed from games order by id`);

  const pressed = organiser.call('rounds', { round: 1 }).catch(() => {});
  let before = [];
  for (let kills = 0; kills < 3; kills += 1) {
    while (venue.sql('select id from games').length < before.length + 5) await nextTurn();
    await venue.stop();
    await pressed;
    const made = seeds();
    expect(made.length, 'it was killed midway').toBeLessThan(TABLES);
    expect(made).toEqual(expect.arrayContaining(before));
    expect(venue.sql('select game from tournament_games where made = 1')).toHaveLength(made.length);
    before = made;
    await venue.start();
  }

  const { rounds } = await organiser.ok('rounds', { round: 1 });
  expect(rounds).toHaveLength(1);
  expect(seeds().map(({ id }) => id)).toEqual(rounds[0].tables.map(({ game }) => game).sort());
  expect(seeds()).toEqual(expect.arrayContaining(before));
  expect(server.log).not.toMatch(/"level":(50|"error")/);
});

test.each(duels)('two people play a round of $system, and agree its result', async (scenario) => {
  const venue = await Venue.open({ systems });
  const system = systems.find(({ id }) => id === scenario.system);
  const force = system.forces.at(-1).id;
  const { organiser, people, game } = await tableOfTwo(
    venue.url,
    { scenarios: [scenario.id] },
    { system: system.id, force },
  );
  const [first, second] = [await openTable(venue, people[0], game), await openTable(venue, people[1], game)];
  await first.arrive();
  await second.arrive();
  expect(second.store.match.value.seats.map((seat) => seat.force)).toEqual([force, force]);

  const request = system.rules.edit ? { kind: 'result', winner: 1 } : { kind: 'draw' };
  await eventually(() => expect(first.store.match.value.status).toBe('playing'));
  expect(await first.player.ask({ type: 'propose', request })).toEqual({});
  await second.player.ask({ type: 'answer', proposal: first.store.match.value.proposal.id, agrees: true });
  const [{ result }] = (await organiser.roundEnded()).rounds[0].tables;
  expect(result).toMatchObject({ winner: request.winner ?? null, ending: 'played' });
  const story = await people[0].visitor.ok(`games/${game}/story`, { secret: first.secret });
  expect(story).toEqual({ canKeep: false, isDue: false });
});
