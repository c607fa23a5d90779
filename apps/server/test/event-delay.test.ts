import { expect, test } from 'vitest';
import { advanceTo, now } from '../src/common/time.ts';
import { openTable } from './testing/event-tables.ts';
import { judgeOf } from './testing/judge.ts';
import { Organiser } from './testing/tournaments.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const MINUTE_MS = 60_000;
const DELAY = 30;

/** An event with the longest delay, in which time passes only when a test says so. */
async function delayedEvent(names: string[], terms: object) {
  const venue = await Venue.open();
  const event = await Organiser.create(venue.url, { delaySeconds: DELAY * 60, public: true, ...terms });
  const people = [];
  for (const name of names) people.push(await event.signUp(name));
  const start = now();
  const personWith = (entrant: string) => people.find(({ id }) => id === entrant);

  return {
    venue,
    event,
    personWith,
    /** Moves on to this many minutes after the start. */
    at: (minutes: number) => advanceTo(start + minutes * MINUTE_MS),
    /** The second seat concedes. */
    async play({ game, entrants }) {
      const seats = [];
      for (const id of entrants) seats.push(await openTable(venue, personWith(id), game));
      for (const seat of seats) await seat.arrive();
      await eventually(() => expect(seats[1].store.match.value.status).toBe('playing'));
      expect(await seats[1].player.concede()).toBeNull();
      for (const seat of seats) seat.close();
    },
    /** All that a stranger can learn, apart from the time and the tables' progress, which each game airs itself. */
    async told() {
      // Any change drops the answers that the server has kept.
      await event.ok('terms');
      const get = (path: string) => fetch(`${venue.url}api/events${path}`);
      const { time: _time, ...view } = await (await get(`/${event.id}`)).json();
      for (const table of view.rounds.flatMap(({ tables }) => tables)) table.progress = undefined;
      return {
        view,
        csv: await (await get(`/${event.id}/standings.csv`)).text(),
        listed: await (await get('')).json(),
      };
    },
  };
}

test('the public hears of results, byes, drop-outs, pairings and the end in their order, each after the delay', async () => {
  const hidden = { scenario: { system: 'dash', name: 'Night Sprint' }, hidden: true };
  const { event, personWith, at, play, told } = await delayedEvent(['Ann', 'Bob', 'Cy', 'Dee', 'Eve'], {
    scenarios: ['sprint', hidden],
  });
  const first = await event.startRound();
  const atStart = await told();
  expect(atStart.view.rounds).toHaveLength(1);

  await play(first.tables[0]);
  at(5);
  await play(first.tables[1]);
  at(10);
  const leaver = personWith(first.tables[1].entrants[1]);
  expect((await leaver.entry({ dropOut: true })).entrant.hasDroppedOut).toBe(true);
  const afterFirst = await event.view();
  await event.ok('draft');
  at(15);
  const second = await event.startRound();
  expect((await personWith(first.bye).entry()).pairing).toMatchObject({
    round: 2,
    plan: { scenario: { name: 'Night Sprint' } },
  });
  for (const table of second.tables) await play(table);
  const atEnd = await event.view();
  expect(atEnd.status).toBe('finished');
  at(DELAY - 1);
  expect(await told()).toEqual(atStart);

  at(DELAY + 4);
  const { view } = await told();
  expect(view.rounds[0].tables.map(({ result }) => result?.winner)).toEqual([0, undefined]);

  at(DELAY + 9);
  const beforeDrop = await told();
  expect(beforeDrop.view.rounds).toEqual([afterFirst.rounds[0]]);
  expect(JSON.stringify(beforeDrop)).not.toMatch(/"hasDroppedOut":true|dropped out|Night Sprint/);

  at(DELAY + 14);
  const paired = await told();
  expect(paired.view).toMatchObject({
    status: 'playing',
    standings: afterFirst.standings,
    plans: atEnd.plans,
  });
  expect(paired.view.rounds[1].tables).toEqual(
    second.tables.map(({ game, entrants }) => ({ game, entrants })),
  );
  expect(paired.listed).toMatchObject([{ status: 'playing', round: 2, entrants: 4 }]);

  at(DELAY + 19);
  const last = await told();
  expect(last.view).toMatchObject({ status: 'finished', standings: atEnd.standings, rounds: atEnd.rounds });
  expect(last.listed).toMatchObject([{ status: 'finished' }]);
});

test('neither a round count, a refusal nor an early finish tells of what has not aired', async () => {
  const { venue, event, personWith, at, play, told } = await delayedEvent(['Ann', 'Bob', 'Cy'], {
    format: 'league',
  });
  const { tables, bye } = await event.startRound();
  await play(tables[0]);
  for (const id of [bye, tables[0].entrants[1]]) await personWith(id).entry({ dropOut: true });
  expect(await event.view()).toMatchObject({ status: 'finished', roundCount: 1 });
  await event.ok('finish');
  at(DELAY - 1);
  expect((await told()).view).toMatchObject({ status: 'playing', roundCount: 3, isSignUpOpen: true });
  const signUp = (name: string) => new Visitor(venue.url).call(`events/${event.id}/entry`, { name });
  expect((await signUp('Dee')).status).toBe(200);

  at(DELAY + 4);
  expect((await told()).view).toMatchObject({ status: 'finished', roundCount: 1, isSignUpOpen: false });
  expect((await signUp('Eve')).status).toBe(409);
});

test('a ruling airs a delay after it was made, and the pairings that rest on it wait for it', async () => {
  const { event, at, play, told } = await delayedEvent(['Ann', 'Bob', 'Cy', 'Dee'], { format: 'knockout' });
  const { tables } = await event.startRound();
  await play(tables[0]);
  await judgeOf(event, tables[1].game).rules('no-show', { seat: 1 });
  at(10);
  await judgeOf(event, tables[0].game).rules('amend', { result: { winner: 1 }, reason: 'Loaded dice' });
  await event.startRound();
  const heard = async () => {
    const { rounds, rulings } = (await told()).view;
    return [rounds.length, rounds[0].tables.map(({ result }) => result?.winner), rulings.length];
  };
  at(DELAY - 1);
  expect(await heard()).toEqual([1, [undefined, undefined], 0]);
  at(DELAY + 9);
  expect(await heard()).toEqual([1, [0, 0], 1]);
  at(DELAY + 14);
  expect(await heard()).toEqual([2, [1, 0], 2]);
  expect((await told()).view.rounds[1].tables[0].entrants).toContain(tables[0].entrants[1]);
});

test('an ETag changes with what has aired, and with nothing else', async () => {
  const { venue, event, at, play } = await delayedEvent(['Ann', 'Bob'], {});
  const [table] = (await event.startRound()).tables;
  const get = (headers = {}) => fetch(`${venue.url}api/events/${event.id}`, { headers });
  const etag = async () => (await get()).headers.get('etag');
  const hashIn = (tag: string) => tag.split('.')[0];
  const first = await etag();
  await play(table);
  await event.ok('draft');
  await event.startRound();
  expect(hashIn(await etag())).toBe(hashIn(first));
  await eventually(async () =>
    expect((await get({ 'if-none-match': await etag(), 'cache-control': 'max-age=0' })).status).toBe(304),
  );
  expect((await (await get({ 'accept-encoding': 'identity' })).json()).rounds).toHaveLength(1);
  at(DELAY + 4);
  await eventually(async () => expect(hashIn(await etag())).not.toBe(hashIn(first)));
});
