import { expect, test } from 'vitest';
import { advanceTo, now } from '../src/common/time.ts';
import { judgeOf } from './testing/judge.ts';
import { Organiser, refusal } from './testing/tournaments.ts';
import { Venue } from './testing/venue.ts';

const OVER = refusal(409, 'The event is over');

async function eventOf(count: number, terms: object) {
  const { url } = await Venue.open();
  const event = await Organiser.create(url, terms);
  const people = new Map();
  while (people.size < count) {
    const person = await event.signUp(`Player ${people.size}`);
    people.set(person.id, person);
  }
  return {
    event,
    people,
    /** The first seat wins at every table. Gives each table's entrants. */
    async playRound() {
      const { tables } = await event.startRound();
      for (const { game } of tables) await judgeOf(event, game).rules('no-show', { seat: 1 });
      return tables.map(({ entrants }) => entrants);
    },
    async deletePlayer(entrant: string) {
      const { visitor } = people.get(entrant);
      await visitor.ok('me/delete', { id: (await visitor.ok('me')).id });
    },
    async outcome() {
      const { status, standings } = await event.view();
      return { status, standings: standings.map(({ name: _name, ...standing }) => standing) };
    },
  };
}

test('no change to its entrants reopens a finished league, or changes its standings', async () => {
  const { event, people, playRound, deletePlayer, outcome } = await eventOf(5, { format: 'league' });
  const late = await event.signUp('Late', null);
  const [[leaver], [deleted, stayer]] = await playRound();
  await people.get(leaver).entry({ dropOut: true });
  await deletePlayer(deleted);
  while ((await outcome()).status === 'playing') await playRound();
  const final = await outcome();
  expect(final.standings.find(({ entrant }) => entrant === stayer).lines).toContainEqual(
    expect.objectContaining({ round: null, opponent: leaver }),
  );

  expect(await event.call(`entrants/${stayer}`, { action: 'drop' })).toMatchObject(OVER);
  expect(await event.call(`entrants/${leaver}`, { action: 'reinstate' })).toMatchObject(OVER);
  expect(await late.visitor.call(late.path, { list: { system: 'dash', force: 'red' } })).toMatchObject(OVER);
  await event.ok(`entrants/${late.id}`, { action: 'remove' });
  await event.ok(`entrants/${stayer}`, { action: 'rename', name: 'Champion' });
  await deletePlayer(stayer);
  expect(await outcome()).toEqual(final);
  await event.ok('finish');
  expect(await outcome()).toEqual(final);
});

test('a deleted player gives walkovers in a league that is then ended early, but not once it has been', async () => {
  const { event, playRound, deletePlayer, outcome } = await eventOf(4, { format: 'league' });
  const [[before], [after]] = await playRound();
  await deletePlayer(before);
  const { standings } = await outcome();
  expect(standings[0]).toMatchObject({ entrant: after, points: 6 });
  await event.ok('finish');
  await deletePlayer(after);
  expect(await outcome()).toEqual({ status: 'finished', standings });
});

test('when one deletion has ended a league, a second changes nothing', async () => {
  const { playRound, deletePlayer, outcome } = await eventOf(3, { format: 'league' });
  const [[first], [second]] = [await playRound(), await playRound()];
  const [leaver, stayer] = [
    first.find((id) => !second.includes(id)),
    second.find((id) => !first.includes(id)),
  ];
  await deletePlayer(leaver);
  const final = await outcome();
  expect(final.status).toBe('finished');
  expect(final.standings.find(({ entrant }) => entrant === stayer).lines.at(-1)).toMatchObject({
    round: null,
  });
  await deletePlayer(stayer);
  expect(await outcome()).toEqual(final);
});

test('the organiser can undo the drop that ended an event, unless they have ended it too', async () => {
  const { event, playRound } = await eventOf(4, { format: 'knockout' });
  const [[finalist]] = await playRound();
  const path = `entrants/${finalist}`;
  expect((await event.ok(path, { action: 'drop' })).status).toBe('finished');
  expect((await event.ok(path, { action: 'reinstate' })).status).toBe('playing');
  await event.ok(path, { action: 'drop' });
  await event.ok('finish');
  expect(await event.call(path, { action: 'reinstate' })).toMatchObject(OVER);
});

test('a drop-out between the last result and its airing airs with the end', async () => {
  const { event, people, playRound } = await eventOf(2, { format: 'league', delaySeconds: 600 });
  const [[, loser]] = await playRound();
  advanceTo(now() + 300_000);
  await people.get(loser).entry({ dropOut: true });
  advanceTo(now() + 301_000);
  const { status, entrants } = await event.publicView();
  expect([status, entrants.find(({ id }) => id === loser).hasDroppedOut]).toEqual(['finished', true]);
});

test('a knockout waits for a list that was sent back, and does not go on without its owner', async () => {
  const { event, people, playRound } = await eventOf(6, { format: 'knockout' });
  const [[winner, loser]] = await playRound();
  for (const id of [winner, loser]) await event.ok(`entrants/${id}`, { action: 'send-back' });
  expect(await event.call('rounds')).toMatchObject(
    refusal(409, 'is in the knockout, and has no accepted list'),
  );
  await people.get(winner).entry({ list: { system: 'dash', force: 'blue' } });
  const { tables, bye } = await event.startRound();
  expect([...tables[0].entrants, bye]).toContain(winner);
});

test('the more rounds of Swiss there are, the fewer may enter', async () => {
  const { event } = await eventOf(0, { scenarios: Array(64).fill('sprint') });
  await event.addBots(64);
  expect(await event.call('entrants', { bot: 'random' })).toMatchObject(
    refusal(409, 'full, with 64 entrants'),
  );
  await event.ok('terms', { scenarios: Array(63).fill('sprint') });
  await event.addBots(1);
  expect(await event.call('terms', { scenarios: Array(64).fill('sprint') })).toMatchObject(
    refusal(409, 'at most 64 entrants'),
  );
});
