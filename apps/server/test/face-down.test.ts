import { verify } from '@sandtable/record';
import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, onTestFinished, test } from 'vitest';
import { createGame, getRecord } from '../../web/src/transport/api.ts';
import { JudgeConnection } from '../../web/src/transport/judge-table.ts';
import { openTable, tableOfTwo } from './testing/event-tables.ts';
import { judgeOf } from './testing/judge.ts';
import { toldTo } from './testing/told-to.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

const systems = [await loadSystem('skirmish'), await loadSystem('regiments')];

/** The state's face-down values that are filled in, with whom each is for. */
const valuesIn = ({ pieces }) =>
  Object.values(pieces).flatMap(({ id, faceDown }) =>
    faceDown?.value === undefined ? [] : [{ id, ...faceDown }],
  );

test('the owner is told on every connection, after a restart and after a restore, and the record agrees', async () => {
  const venue = await Venue.open({ systems });
  const { id, secrets, host, guest } = await venue.startGame({ scenario: 'stockpile-raid' });
  const told = await toldTo(id, secrets[1]);
  expect(told.map((values) => Object.values(values).sort())).toEqual([[0, 0, 0, 0, 1, 1]]);
  expect(await toldTo(id, secrets[0])).toEqual([]);
  expect([host, guest].map(({ store }) => valuesIn(store.state.value).length)).toEqual([0, 6]);
  for (const connection of [host, guest]) connection.close();

  for (const restored of [0, 1]) {
    await venue.stop();
    venue.sql(`UPDATE games SET restored = ${restored}`);
    await venue.start();
    expect(await toldTo(id, secrets[1])).toEqual(told);
  }

  const { player, store } = await venue.sit(id, secrets[0]);
  await player.concede();
  for (const [piece, value] of Object.entries(told[0]))
    expect(store.state.value.pieces[piece].value).toBe(value);
  const record = await getRecord(id);
  expect([record.newSeeds.length, verify(record).turnedUp]).toEqual([1, 6]);
});

test('an event’s judge is told no value', async () => {
  const venue = await Venue.open({ systems });
  const list = { system: 'skirmish', force: systems[0].forces[0].id };
  const { organiser, people, game } = await tableOfTwo(venue.url, { scenarios: ['stockpile-raid'] }, list);
  const judge = new JudgeConnection({ game, secret: organiser.secret });
  onTestFinished(() => judge.close());
  const owner = await openTable(venue, people[1], game);
  await inStep(owner, judge);
  await judgeOf(organiser, game).rules('start');
  await eventually(() => expect(valuesIn(owner.store.state.value)).toHaveLength(6));
  await inStep(owner, judge);
  expect(valuesIn(judge.store.state.value)).toEqual([]);
});

test('a bot, a hint and “Place for me” are each told only their own seat’s values', async () => {
  const asked = [];
  const { rules } = systems[1];
  async function think({ state }, purpose) {
    asked.push({ purpose, values: valuesIn(state), seat: state.awaiting.seat });
    return rules.decision(state).fallback;
  }
  const venue = await Venue.open({ systems, botPool: { think, async close() {} } });
  const { id, links } = await createGame({
    scenario: 'fools-gold',
    seats: ['human', 'tactician'],
    paceMs: 20,
  });
  const { player, store } = await venue.sit(id, secretIn(links.seat));
  for (let turns = 0; turns < 4; turns += 1) {
    await eventually(() => expect(store.state.value.awaiting.seat).toBe(0));
    if (turns % 2) expect((await player.hint()).hint).toBeDefined();
    expect(await player.command(rules.decision(store.state.value).fallback)).toBeNull();
  }

  const informed = asked.filter(({ values }) => values.length > 0);
  expect(new Set(informed.map(({ purpose, seat }) => `${purpose} ${seat}`))).toEqual(
    new Set(['advice 0', 'opponent 1']),
  );
  for (const { seat, values } of informed)
    expect(values.map(({ knownTo }) => knownTo)).toEqual(Array(4).fill(seat));
});
