import { scoreOf } from '@sandtable/engine';
import { ROLL } from '@sandtable/match/testing';
import { verify } from '@sandtable/record';
import { expect, onTestFinished, test } from 'vitest';
import { rememberOrganiserSecret } from '../../web/src/storage/organising.ts';
import { getRulebook, getSetup } from '../../web/src/transport/api.ts';
import { JudgeConnection } from '../../web/src/transport/judge-table.ts';
import { advanceTo, now } from '../src/common/time.ts';
import { openTable, secretOf, tableOfTwo } from './testing/event-tables.ts';
import { judgeOf } from './testing/judge.ts';
import { openPushService } from './testing/push-service.ts';
import { Organiser } from './testing/tournaments.ts';
import { eventually, inStep, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const won = (winner) => ({ result: { winner, score: [4, 2] } });
const firstTable = (view) => view.rounds[0].tables[0];

async function playing(terms = {}) {
  const venue = await Venue.open();
  const { organiser, people, game } = await tableOfTwo(venue.url, terms);
  const seats = [await openTable(venue, people[0], game), await openTable(venue, people[1], game)];
  for (const seat of seats) await seat.arrive();
  await inStep(seats[0], seats[1]);
  return { venue, organiser, people, game, seats, judge: judgeOf(organiser, game) };
}

test('only the organiser is the judge, and only of their own event’s games', async () => {
  const { venue, game, seats, judge } = await playing();
  const stranger = new Visitor(venue.url);
  const other = await Organiser.create(venue.url);
  for (const secret of [undefined, seats[0].secret, other.secret]) {
    for (const route of ['', '/setup', '/rulebook', '/connect', '/rulings', '/chat', '/answer'])
      expect(
        (await stranger.call(`games/${game}/judge${route}`, { secret, id: 'a', kind: 'pause' })).status,
      ).toBe(403);
  }
  expect((await other.call(`tables/${game}/result`, { id: 'a', ...won(0) })).status).toBe(404);
  const { id, secrets } = await venue.startGame();
  expect((await stranger.call(`games/${id}/judge-call`, { secret: secrets[0] })).body.error).toMatch(
    /not part of an event/,
  );
  expect(await judge.tries('time', { seat: 0, seconds: 0 })).toMatchObject({
    status: 400,
    body: { error: expect.stringMatching(/seconds/) },
  });
  expect(await judge.tries('time', { seat: 0, seconds: 60 })).toMatchObject({
    status: 409,
    body: { error: 'This game has no clocks.' },
  });
});

test('a pause and added time are made once, and outlast a restart', async () => {
  const { venue, organiser, seats, judge } = await playing({ clockMinutes: 10 });
  const { clocks } = await judge.rules('pause', { reason: 'Fire alarm' });
  const extra = { id: 'tap', seat: 1, seconds: 600 };
  await Promise.all([judge.rules('time', extra), judge.rules('time', extra)]);
  await venue.stop();
  await venue.start();
  const view = await judge.rules('time', extra);
  expect([view.pausedBy, view.clocks.left]).toEqual(['judge', [clocks.left[0], 1_200_000]]);
  await eventually(async () => {
    const { refusal } = await seats[0].player.ask({ type: 'command', command: ROLL });
    expect(refusal?.text).toBe('The judge has paused the game');
  });
  expect((await organiser.publicView()).rulings).toMatchObject([
    { round: 1, table: 1, text: 'The judge pauses the game', reason: 'Fire alarm' },
    { text: `The judge gives 10 minutes to ${view.match.seats[1].name}`, reason: '' },
  ]);
});

test('the judge sits at the table with no delay, talks and corrects, and nothing of it is public early', async () => {
  const { venue, organiser, game, seats, judge } = await playing({ delaySeconds: 600 });
  const connection = new JudgeConnection({ game, secret: organiser.secret });
  onTestFinished(() => connection.close());
  await seats[0].player.ask({ type: 'command', command: ROLL });
  await inStep(seats[0], connection);
  const [before] = scoreOf(connection.store.state.value);
  const correction = { kind: 'score', seat: 0, points: 2 };
  expect(
    await connection.judge.ask({ type: 'propose', request: { kind: 'correction', correction } }),
  ).toEqual({});
  await connection.judge.ask({ type: 'chat', text: 'Play on' });
  await seats[1].player.ask({ type: 'chat', text: 'Thanks' });
  await eventually(() => {
    expect(scoreOf(seats[1].store.state.value)[0]).toBe(before + 2);
    for (const { store } of [connection, ...seats])
      expect(store.chat.value).toMatchObject([
        { seat: null, text: 'Play on' },
        { seat: 1, text: 'Thanks' },
      ]);
  });
  await judge.rules('call-time');
  expect(firstTable(await organiser.view())).toMatchObject({
    isRuled: true,
    result: { ending: 'played', score: [before + 2, 0] },
  });
  const shown = await organiser.publicView();
  expect([shown.rulings, firstTable(shown).result]).toEqual([[], undefined]);

  // The result has aired, and the amendment has not.
  const visitor = new Visitor(venue.url);
  const later = async (seconds) => {
    await venue.stop();
    advanceTo(now() + 1000 * seconds);
    await venue.start();
  };
  await later(700);
  await judge.rules('amend', won(1));
  const lastText = (record) => record.revisions.at(-1).events[0].text.join('');
  expect(lastText(await visitor.ok(`games/${game}/record`))).toBe('The judge calls time.');
  expect(firstTable(await organiser.publicView()).result.score).toEqual([before + 2, 0]);
  await later(700);
  const record = await visitor.ok(`games/${game}/record`);
  expect([lastText(record), verify(record).problem]).toEqual([
    expect.stringMatching(/^The judge amends/),
    undefined,
  ]);
  expect(firstTable(await organiser.publicView()).result.score).toEqual([4, 2]);
});

test('a call reaches the organiser’s page and devices once, until it is answered', async () => {
  const service = await openPushService();
  const venue = await Venue.open({ push: { fetch: service.fetch } });
  const [maker, inbox] = [await Visitor.player(venue.url), service.newInbox()];
  await maker.ok('notices/subscribe', inbox.subscription);
  const organiser = await Organiser.create(venue.url, {}, maker);
  const [ann] = [await organiser.signUp('Ann'), await organiser.signUp('Bo')];
  const [{ game, entrants }] = (await organiser.startRound()).tables;
  const [seat, secret] = [entrants.indexOf(ann.id), await secretOf(ann, game)];
  const calling = (body) => ann.visitor.call(`games/${game}/judge-call`, { secret, ...body });

  await Promise.all([calling({ text: 'Bo is not here' }), calling({ text: 'Bo is not here' })]);
  expect((await organiser.view()).calls).toMatchObject([{ game, seat, text: 'Bo is not here' }]);
  expect(JSON.stringify([await organiser.publicView(), await maker.ok(`games/${game}`)])).not.toContain(
    'not here',
  );
  await eventually(() =>
    expect(inbox.notices).toMatchObject([{ title: 'Table 1 calls the judge', page: `judge/${game}` }]),
  );
  // The maker's own device needs no secret.
  await maker.ok(`games/${game}/judge/answer`, { seat });
  expect((await organiser.view()).calls).toEqual([]);
  expect((await calling({ text: 'Hello?' })).status).toBe(429);
  expect(inbox.notices).toHaveLength(1);
});

test('an amendment re-ranks an earlier round, but cannot change who went through a knockout', async () => {
  const venue = await Venue.open();
  for (const format of ['swiss', 'knockout']) {
    const organiser = await Organiser.create(venue.url, { format });
    for (const name of ['Ann', 'Bo', 'Cy', 'Di']) await organiser.signUp(name);
    const { tables } = await organiser.startRound();
    const judges = tables.map(({ game }) => judgeOf(organiser, game));
    for (const judge of judges)
      expect((await judge.rules('no-show', { seat: 1 })).match.status).toBe('finished');
    await judges[1].rules('amend', won(1));
    await organiser.startRound();
    const pointsOf = async () => {
      const { standings } = await organiser.view();
      return tables[0].entrants.map((id) => standings.find(({ entrant }) => entrant === id).points);
    };
    const before = await pointsOf();
    if (format === 'swiss') {
      await judges[0].rules('amend', won(1));
      expect(await pointsOf()).toEqual(before.toReversed());
    } else {
      for (const refused of [await judges[0].tries('amend', won(1)), await judges[1].tries('undo-amendment')])
        expect(refused).toMatchObject({
          status: 409,
          body: { error: expect.stringMatching(/who went through/) },
        });
      await judges[0].rules('amend', won(0));
    }
    expect((await judges[0].rules('undo-amendment')).result).toMatchObject({ winner: 0, ending: 'no-show' });
    expect(await pointsOf()).toEqual(before);
  }
});

test('a table whose game has been deleted can still be given a result', async () => {
  const venue = await Venue.open();
  const { organiser, game } = await tableOfTwo(venue.url);
  const ruling = () => organiser.call(`tables/${game}/result`, { id: 'a', ...won(1) });
  expect((await ruling()).status).toBe(409);
  await venue.stop();
  venue.sql('delete from games returning id');
  await venue.start();
  expect([(await ruling()).status, (await ruling()).status]).toEqual([200, 200]);
  const view = await organiser.view();
  expect([firstTable(view).result.winner, view.rulings.length, view.cannotPair]).toEqual([1, 1, undefined]);
});

test('only the event’s maker and a judge with its link can read a round’s setup and rules before it has aired', async () => {
  const venue = await Venue.open();
  const maker = await Visitor.player(venue.url);
  const organiser = await Organiser.create(venue.url, { delaySeconds: 600 }, maker);
  for (const name of ['Ann', 'Bo']) await organiser.signUp(name);
  await judgeOf(organiser, (await organiser.startRound()).tables[0].game).rules('award', { winner: 0 });
  const { game } = (await organiser.startRound()).tables[0];
  const read = () => Promise.all([getSetup(game), getRulebook('sprint', game)]);
  await expect(read()).rejects.toThrow('This round has not been shown yet');
  rememberOrganiserSecret(organiser.id, organiser.secret);
  expect(await read()).toEqual([
    await maker.ok(`games/${game}/setup`),
    await maker.ok(`games/${game}/rulebook`),
  ]);
});
