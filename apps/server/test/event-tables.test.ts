import { dash } from '@sandtable/match/testing';
import { checkCommitment } from '@sandtable/record';
import { describe, expect, test, vi } from 'vitest';
import { commitmentFor } from '../../web/src/storage/dice-commitments.ts';
import { correspondents } from './testing/correspondents.ts';
import { openTable, secretOf, tableOfTwo } from './testing/event-tables.ts';
import { Organiser } from './testing/tournaments.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

async function firstTable(view) {
  return (await view).rounds.at(-1).tables[0];
}

describe('making a round’s games', () => {
  test('bots play at once under their own names, beyond the limit on games of bots, and their results come in', async () => {
    const venue = await Venue.open({ limits: { botGames: 1 } });
    const organiser = await Organiser.create(venue.url);
    await organiser.addBots(4);
    await Promise.all([1, 1].map((round) => organiser.ok('rounds', { round })));
    const { rounds, entrants } = await organiser.roundEnded();

    expect(venue.sql('select id from games')).toHaveLength(2);
    for (const [index, table] of rounds[0].tables.entries()) {
      const { match, winner, score } = await organiser.visitor.ok(`games/${table.game}`);
      expect(table.result).toMatchObject({ ending: 'played', winner, score });
      expect(match.fixture).toMatchObject({ name: 'Spring Open', round: 1, table: index + 1 });
      expect(match.seats.map(({ name }) => name)).toEqual(
        table.entrants.map((id) => entrants.find((entrant) => entrant.id === id).name),
      );
    }
    expect(venue.logged).toEqual([]);
  });

  test('a round that would set too many bots running is refused whole', async () => {
    const venue = await Venue.open({ limits: { eventBotGames: 3 } });
    const [first, second] = [
      await Organiser.create(venue.url, { paceMs: 5000 }),
      await Organiser.create(venue.url),
    ];
    for (const organiser of [first, second]) await organiser.addBots(4);
    await first.startRound();
    const { status, body } = await second.call('rounds');
    expect([status, body.error]).toEqual([429, expect.stringContaining('has 2 running already')]);
    expect((await second.view()).rounds).toEqual([]);
  });

  test('a restart makes the game that a crash left unmade, and not the one that the operator deleted', async () => {
    const venue = await Venue.open();
    const organiser = await Organiser.create(venue.url);
    for (const name of ['Ann', 'Bo', 'Cy', 'Di']) await organiser.signUp(name);
    const [deleted, unmade] = (await organiser.startRound()).tables.map(({ game }) => game);
    await venue.stop();
    for (const table of ['summaries', 'games']) venue.sql(`delete from ${table}`);
    venue.sql(`update tournament_games set made = 0 where game = '${unmade}'`);
    await venue.start();

    await eventually(() => expect(venue.sql('select id from games')).toEqual([{ id: unmade }]));
    expect(await firstTable(organiser.view())).toMatchObject({
      game: deleted,
      progress: { problem: 'This game has been deleted from the server' },
    });
  });

  test('a game that cannot be made says why, and holds up no other', async () => {
    const cannotField = vi.fn();
    const venue = await Venue.open({ systems: [{ ...dash, cannotField }] });
    const organiser = await Organiser.create(venue.url);
    for (const name of ['Ann', 'Bo', 'Cy', 'Di']) await organiser.signUp(name);
    cannotField.mockReturnValueOnce('It is too slow');
    const [broken, sound] = (await organiser.startRound()).tables;
    expect(broken.progress.problem).toMatch(/could not be made.*It is too slow/);
    expect(venue.sql('select id from games')).toEqual([{ id: sound.game }]);
  });
});

describe('a table of people', () => {
  test('is theirs from the start, and neither is its host', async () => {
    const venue = await Venue.open();
    const { organiser, people, game } = await tableOfTwo(venue.url);
    expect(await organiser.visitor.ok(`games/${game}/secrets`, {})).toEqual({ seats: [] });
    for (const [seat, person] of people.entries()) {
      const { visitor } = person;
      expect(await visitor.ok('me/games')).toMatchObject([
        { id: game, role: 'player', seats: [seat], status: 'waiting', fixture: { round: 1, table: 1 } },
      ]);
      const secret = await secretOf(person, game);
      for (const route of ['remove', 'challenge', 'choices', 'audience'])
        expect((await visitor.call(`games/${game}/${route}`, { secret })).status, route).toBe(403);
      const { player } = await openTable(venue, person, game);
      for (const type of ['choose', 'renew-invitation', 'rematch'])
        expect((await player.ask({ type })).refusal.text, type).toMatch(/event/);
    }
  });

  test('begins once each has come, with the shares that their browsers kept, and a concession is a forfeit', async () => {
    const venue = await Venue.open();
    const { organiser, people, game } = await tableOfTwo(venue.url, { clockDays: 1 });
    const first = await openTable(venue, people[0], game);
    await first.arrive();
    first.close();
    const otherDevice = await openTable(venue, people[0], game);
    await otherDevice.arrive();
    otherDevice.close();
    await venue.stop();
    await venue.start();
    expect((await firstTable(organiser.view())).progress).toEqual({
      status: 'waiting',
      arrived: [true, false],
    });

    const second = await openTable(venue, people[1], game);
    await second.arrive();
    expect(second.store.match.value.status).toBe('playing');
    await second.player.ask({ type: 'concede' });
    expect((await firstTable(organiser.publicView())).result).toMatchObject({ winner: 0, ending: 'forfeit' });

    const record = await organiser.visitor.ok(`games/${game}/record`);
    const kept = [first, second, otherDevice].map(({ secret }) => commitmentFor(game, secret));
    expect(kept.map(({ share }) => share)).toEqual([...record.seats.map(({ share }) => share), undefined]);
    for (const pledge of kept) expect(checkCommitment(record, pledge)).toBeUndefined();
  });

  test('under a clock in minutes, waits until both are there together', async () => {
    const venue = await Venue.open();
    const { organiser, people, game } = await tableOfTwo(venue.url, { clockMinutes: 10 });
    const early = await openTable(venue, people[0], game);
    await early.arrive();
    early.close();
    const second = await openTable(venue, people[1], game);
    await eventually(() => expect(second.store.match.value.seats[0].online).toBe(false));
    await second.arrive();
    expect(second.store.match.value).toMatchObject({ status: 'waiting', fixture: { arrived: [true, true] } });

    await (await openTable(venue, people[0], game)).arrive();
    const { clocks, awaiting } = await eventually(async () => {
      const { progress } = await firstTable(organiser.view());
      expect(progress.status).toBe('playing');
      return progress;
    });
    expect(clocks.left[awaiting]).toBeLessThan(600_000);
    expect(clocks.left[1 - awaiting]).toBe(600_000);
  });

  test('calls the one who is awaited', async () => {
    const { service, venue } = await correspondents();
    const { people, game } = await tableOfTwo(venue.url);
    const inbox = service.newInbox('fcm.googleapis.com');
    await people[1].visitor.ok('notices/subscribe', inbox.subscription);
    const { store, arrive } = await openTable(venue, people[0], game);
    await arrive();
    await eventually(() =>
      expect(inbox.titles).toContain(`${store.match.value.seats[0].name} is at your table`),
    );
  });

  test('hears of a new deadline and name, and is closed when the event ends', async () => {
    const venue = await Venue.open();
    const { organiser, people, game } = await tableOfTwo(venue.url, { roundMinutes: 60 });
    const { store, player } = await openTable(venue, people[0], game);
    const deadline = Date.now() + 7_200_000;
    await organiser.ok('terms', { deadline });
    await eventually(() => expect(store.match.value.fixture.deadline).toBe(deadline));
    const [, renamed] = (await organiser.view()).rounds[0].tables[0].entrants;
    await organiser.ok(`entrants/${renamed}`, { action: 'rename', name: 'Zed' });
    await eventually(() => expect(store.match.value.seats[1].name).toBe('Zed'));

    await organiser.ok('finish');
    expect((await player.ask({ type: 'arrive' })).refusal.text).toMatch(/closed/);
    expect(await people[1].visitor.ok('me/games')).toEqual([]);
  });

  test('is left alone by housekeeping until then', async () => {
    const venue = await Venue.open();
    const { organiser } = await tableOfTwo(venue.url);
    const gamesAfterAges = async () => {
      await venue.stop();
      venue.sql('update games set created_at = 0');
      await venue.start();
      return venue.sql('select id from games').length;
    };
    expect(await gamesAfterAges()).toBe(1);
    await organiser.ok('finish');
    expect(await gamesAfterAges()).toBe(0);
  });
});

test('under a delay, no public route is ahead: not of an arrival, a result, or the next round’s pairing and scenario', async () => {
  const venue = await Venue.open();
  const { organiser, people, game } = await tableOfTwo(venue.url, { delaySeconds: 600, public: true });
  const stranger = new Visitor(venue.url);
  const untouched = await stranger.ok(`games/${game}`);
  const seats = [await openTable(venue, people[0], game), await openTable(venue, people[1], game)];
  for (const seat of seats) await seat.arrive();
  await seats[0].player.ask({ type: 'concede' });
  const [{ game: next }] = (await organiser.startRound()).tables;
  for (const person of people) await (await openTable(venue, person, next)).arrive();

  for (const isAsleep of [false, true]) {
    if (isAsleep) {
      await venue.stop();
      await venue.start();
    }
    const { rounds } = await organiser.publicView();
    expect(rounds.map(({ tables }) => tables[0].progress)).toEqual([
      { status: 'waiting', arrived: [false, false] },
    ]);
    expect(await stranger.ok(`games/${game}`)).toEqual(untouched);
    expect(await stranger.ok('games')).toEqual([]);
    const preview = await (await stranger.fetch(`${venue.url}watch/${next}`)).text();
    expect(preview + JSON.stringify(await stranger.ok(`games/${next}`))).not.toMatch(/Ann|"Bo"|sprint/i);
    for (const route of ['setup', 'rulebook', 'lessons', 'history'])
      expect((await stranger.call(`games/${next}/${route}`)).status, route).toBe(409);
  }
  expect((await people[0].visitor.ok(`games/${next}/setup`)).fielded).not.toContain(null);
});

test('a spectator is shown the pairing, and then each arrival, as it airs', async () => {
  const venue = await Venue.open();
  const { organiser, people, game } = await tableOfTwo(venue.url, { delaySeconds: 0.5 });
  const seats = [await openTable(venue, people[0], game), await openTable(venue, people[1], game)];
  for (const seat of seats) await seat.arrive();
  await seats[0].player.ask({ type: 'concede' });
  const [{ game: next }] = (await organiser.startRound()).tables;
  const { match } = (await venue.watch(next)).store;
  await eventually(() => expect(match.value.seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Bo']));
  await (await openTable(venue, people[0], next)).arrive();
  await eventually(() => expect(match.value.fixture.arrived).toContain(true));
});
