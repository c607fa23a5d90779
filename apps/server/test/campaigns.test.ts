import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { skirmish } from '../../../packages/systems/src/skirmish/system.ts';
import { advanceTo, now } from '../src/common/time.ts';
import { Boss, CAMPAIGN, getReady, openCampaign, tablesIn } from './testing/campaigns.ts';
import { correspondents, hasHad } from './testing/correspondents.ts';
import { openTable } from './testing/event-tables.ts';
import { judgeOf } from './testing/judge.ts';
import { Organiser, refusal } from './testing/tournaments.ts';
import { eventually } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const DROVERS = parse(skirmish.formats.force.texts[0]);
const PICTURE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

async function twoBosses(terms: object = {}, options: object = {}) {
  const { venue, event } = await openCampaign(terms, options);
  return {
    venue,
    event,
    ann: await Boss.enters(event, 'Ann'),
    bo: await Boss.enters(event, 'Bo', 'toll-gang'),
  };
}

async function enterAll(event: Organiser, ...visitors: Visitor[]) {
  const bosses = [];
  for (const visitor of visitors) {
    const { entrant } = await visitor.ok(`events/${event.id}/entry`, {
      list: { system: 'skirmish', force: 'toll-gang' },
    });
    bosses.push(new Boss(visitor, event.id, entrant.id));
  }
  return bosses;
}

function withRules(rules) {
  return { systems: [{ ...skirmish, stories: { ...skirmish.stories, loadCampaign: async () => rules } }] };
}

/** A server on which a crew of that name retires in its first Story Phase. */
async function earlyRetirement(name: string) {
  const rules = await skirmish.stories.loadCampaign();
  const summaryOf = (force) => ({
    ...rules.summaryOf(force),
    isRetired: force.name === name && !!force.story.homeTurf,
  });
  return withRules({ ...rules, summaryOf });
}

/** They have had one game, and finished its Story Phase, so they have Caps. */
async function afterFirstGame(terms: object = {}) {
  const made = await twoBosses({ rounds: 3, ...terms });
  const { event, ann, bo } = made;
  await event.startRound();
  await judgeOf(event, (await getReady(ann, bo)).game).rules('award', { winner: 0 });
  for (const boss of [ann, bo]) await boss.finishesPhase();
  return made;
}

test('a script runs a campaign of bots to its end, and each game is in both crews once', async () => {
  const { venue, event } = await openCampaign();
  const bots = await event.addBots(5);
  for (const number of [1, 2]) {
    const { tables, bye } = await event.startRound();
    expect([tables.length, bots.includes(bye)]).toEqual([2, true]);
    expect(venue.sql('select id from games')).toHaveLength(2 * number);
    expect(await event.call('rounds')).toMatchObject(refusal(409, '2 unfinished games'));
    for (const { game } of tables) await judgeOf(event, game).rules('award', { winner: 0 });
  }
  const view = await event.publicView();
  expect(view.status).toBe('finished');
  expect(new Set(view.campaign.crews.map(({ name }) => name)).size).toBe(5);
  for (const { entrant, reputation, caps, experience } of view.standings) {
    const { force, summary } = await event.visitor.ok(`events/${event.id}/crews/${entrant}`);
    const played = tablesIn(view).filter(({ entrants }) => entrants.includes(entrant));
    expect(force.story.games.map(({ id }) => id)).toEqual(played.map(({ game }) => game));
    expect(summary).toMatchObject({ reputation, caps, experience, waiting: [], home: expect.any(String) });
  }
  expect(await (await fetch(`${venue.url}api/events/${event.id}/standings.csv`)).text()).toContain(
    'Reputation,Caps,Experience',
  );
  expect(await event.call('rounds')).toMatchObject(refusal(409, 'over'));
  const told = await Promise.all(
    tablesIn(view).map(({ game }) => event.visitor.ok(`events/${event.id}/tables/${game}/preparation`)),
  );
  for (const { lines } of told) expect(lines[0].rule).toBe('location');
  // Each bot's list and crew, the plan, and what was told before each game. Nothing else is kept of the steps between.
  expect(venue.sql('select id from tournament_files')).toHaveLength(
    11 + new Set(told.map((each) => JSON.stringify(each))).size,
  );
  expect(venue.logged).toEqual([]);
});

test('two people go through a challenge, its preparation, its game and its Story Phase, pressing everything twice', async () => {
  const { venue, event, ann, bo } = await twoBosses();
  const { campaign } = await event.publicView();
  await ann.does('offer', bo);
  expect((await bo.ok('entry')).task).toBe('answer-challenge');
  expect((await event.publicView()).campaign).toEqual(campaign);
  await bo.does('decline', ann);
  expect((await event.publicView()).campaign).toEqual(campaign);
  expect(await bo.call('challenges', { action: 'accept', entrant: ann.id })).toMatchObject(
    refusal(409, 'not challenging'),
  );
  await ann.does('offer', bo);
  expect((await ann.does('withdraw', bo)).offered).toBeUndefined();
  await Promise.all([ann.does('offer', bo), ann.does('offer', bo)]);
  expect((await bo.crew()).offers).toEqual([ann.id]);
  await Promise.all([bo.does('accept', ann), bo.does('accept', ann)]);
  expect(tablesIn(await event.publicView())).toMatchObject([{ meeting: { stage: 'preparing' } }]);
  expect(venue.sql('select id from games')).toEqual([]);

  const { game } = await getReady(ann, bo);
  const seats = [await openTable(venue, ann, game), await openTable(venue, bo, game)];
  for (const seat of seats) await seat.arrive();
  await eventually(() =>
    expect(seats[1].store.match.value).toMatchObject({ status: 'playing', fixture: { isCampaign: true } }),
  );
  expect(await seats[1].player.concede()).toBeNull();

  const { step, force, table, gamesLeft } = await bo.crew();
  expect(force.story.games).toMatchObject([{ id: game, result: 'lost', location: 'The Wasteland' }]);
  expect([table, gamesLeft, force.story.waiting[0].hasRetreated]).toEqual([undefined, 1, true]);
  expect(await bo.call('crew/story', { turn: step.turn, choice: 'friendly' })).toMatchObject({ status: 409 });
  const begin = { turn: step.turn, choice: 'begin' };
  const [once, twice] = await Promise.all([bo.ok('crew/story', begin), bo.ok('crew/story', begin)]);
  expect([twice, once.step.turn]).toEqual([once, step.turn + 1]);
  await venue.stop();
  await venue.start();
  expect(await bo.crew()).toEqual(once);

  // The next table waits for both Story Phases.
  await ann.finishesPhase();
  await ann.does('offer', bo);
  expect((await bo.does('offer', ann)).table).toMatchObject({ round: 2, stage: 'story', awaits: [bo.id] });
  const { summary } = await bo.finishesPhase();
  await judgeOf(event, (await getReady(ann, bo)).game).rules('award', { winner: null });
  const view = await event.publicView();
  expect(view.status).toBe('finished');
  expect(view.standings.map(({ name, points }) => [name, points])).toEqual([
    ['Ann', 4],
    ['Bo', 1],
  ]);
  expect(view.campaign.crews[1].control).toEqual([{ location: summary.home, points: 1 }]);
  expect((await bo.visitor.ok('me/download')).events[0].entry.lists[0].crew).toEqual((await bo.crew()).force);
  expect(venue.logged).toEqual([]);
});

test('who sits out and what is bought are secret until both are ready, and a no-show costs nothing', async () => {
  const { event, ann, bo } = await afterFirstGame();
  await event.startRound();
  const reach = async (id: string) => {
    while ((await ann.crew()).table.step?.id !== id)
      for (const boss of [bo, ann]) if ((await boss.crew()).table.step?.id !== id) await boss.prepares();
    return (await ann.crew()).table.step.choices.find(({ unavailable, role }) => !unavailable && !role);
  };
  const told = async () => {
    const views = [await event.publicView(), await event.view()].map((view) => ({ ...view, time: 0 }));
    return [...views, await bo.crew(), await bo.ok(`crews/${ann.id}`)];
  };
  const sitter = await reach('sit-out');
  let before = await told();
  await ann.prepares(sitter.id);
  expect(await told()).toEqual(before);
  const chem = await reach('buy-chems');
  before = await told();
  expect(JSON.stringify(before[2].table)).not.toContain(sitter.label);
  await ann.prepares(chem.id);
  expect(await told()).toEqual(before);

  const preparation = `tables/${before[2].table.game}/preparation`;
  expect(await bo.call(preparation)).toMatchObject(refusal(404, 'no such game yet'));

  const { game, lines } = await getReady(ann, bo);
  expect(await bo.ok(preparation)).toEqual({ lines });
  expect(lines.map(({ text }) => text)).toContain(`Dust Drovers leave out ${sitter.label}`);
  expect((await ann.crew()).force.chems).toEqual([chem.id.replace('buy:', '')]);
  expect(await bo.ok(`crews/${ann.id}`)).toEqual(before[3]);
  await judgeOf(event, game).rules('no-show', { seat: 1 });
  expect(await ann.crew()).toMatchObject({ force: before[3].force, gamesLeft: 1 });
  expect((await ann.crew()).force.chems).toEqual([]);
  expect(await bo.ok(preparation)).toEqual({ lines });
});

test('the dice, the choices and the lists before a game wait for the delay, except for its players', async () => {
  // The second crew attacks, so the two change places once they are ready.
  const rules = await skirmish.stories.loadCampaign();
  const preparedGame = (...terms) =>
    rules.preparedGame(...terms) && { ...rules.preparedGame(...terms), attacker: 1 };
  const { event, ann, bo } = await twoBosses({ delaySeconds: 1800 }, withRules({ ...rules, preparedGame }));
  const cy = await Boss.enters(event, 'Cy');
  await ann.does('offer', bo);
  await bo.does('accept', ann);
  const awaited = (view) => tablesIn(view)[0].meeting.awaits;
  expect([awaited(await event.publicView()), awaited(await event.view())]).toEqual([[], [ann.id, bo.id]]);
  const { game } = await getReady(ann, bo);
  const told = async () => {
    await event.ok('terms');
    const [{ entrants, meeting }] = tablesIn(await event.publicView());
    const answers = [
      await cy.call(`tables/${game}/preparation`),
      await cy.visitor.call(`games/${game}/setup`),
    ];
    const { scenario } = await cy.visitor.ok(`games/${game}`);
    return [entrants, meeting.stage, meeting.scenario, scenario, ...answers.map(({ status }) => status)];
  };
  const early = [[ann.id, bo.id], 'preparing', undefined, '', 404, 409];
  expect(await told()).toEqual(early);
  expect((await ann.visitor.call(`games/${game}/setup`)).status).toBe(200);
  expect(tablesIn(await event.view())[0].meeting.scenario).toBe('First Blood');
  await judgeOf(event, game).rules('no-show', { seat: 1 });
  expect(await told()).toEqual(early);

  advanceTo(now() + 1801_000);
  expect(await told()).toEqual([[bo.id, ann.id], 'ready', 'First Blood', 'first-blood', 200, 200]);
});

test('nothing that follows from a game is told to others before its end has aired', async () => {
  const { event, ann, bo } = await twoBosses({ delaySeconds: 1800, rounds: 3 });
  const cy = await Boss.enters(event, 'Cy');
  const [bot] = await event.addBots(1);
  await ann.does('offer', bo);
  await bo.does('accept', ann);
  const { game } = await getReady(ann, bo);
  advanceTo(now() + 1801_000);
  const told = async () => {
    // Any change drops the answers that the server has kept.
    await event.ok('terms');
    const { time: _time, rounds, ...view } = await event.publicView();
    const tables = tablesIn({ rounds }).map(({ progress: _progress, ...table }) => table);
    const lines = await cy.ok(`tables/${game}/preparation`);
    return { view, tables, lines, crew: await cy.ok(`crews/${ann.id}`), own: await cy.crew() };
  };
  const before = await told();
  await judgeOf(event, game).rules('award', { winner: 0 });
  const { summary } = await ann.finishesPhase();
  await ann.does('offer', { id: bot });
  const next = await getReady(ann);
  expect(await told()).toEqual(before);
  expect((await cy.visitor.call(`games/${next.game}/setup`)).status).toBe(409);
  expect((await cy.call(`tables/${next.game}/preparation`)).status).toBe(404);
  expect((await event.view()).campaign.crews[0].home).toBe(summary.home);

  advanceTo(now() + 1801_000);
  const after = await told();
  expect(await cy.ok(`tables/${next.game}/preparation`)).toEqual({ lines: next.lines });
  expect([after.tables.length, after.crew.summary]).toEqual([2, summary]);
  expect(after.view.campaign.crews[0]).toMatchObject({ home: summary.home, caps: summary.caps });
});

test('a crew with a game left is not told that the campaign is over before its last game’s end has aired', async () => {
  const { event, ann, bo } = await twoBosses({ delaySeconds: 1800, rounds: 1 });
  const cy = await Boss.enters(event, 'Cy');
  await ann.does('offer', bo);
  await bo.does('accept', ann);
  const { game } = await getReady(ann, bo);
  const told = async () => {
    await event.ok('terms');
    const { status, body } = await cy.call('challenges', { action: 'offer', entrant: ann.id });
    return { status, body, own: await cy.crew() };
  };
  const before = await told();
  await judgeOf(event, game).rules('award', { winner: 0 });
  expect(await told()).toEqual(before);
  expect(before.status).toBe(409);

  advanceTo(now() + 1801_000);
  expect((await told()).own.cannotChallenge).toBe('The campaign is over');
});

test('the organiser gets past a player who does nothing, a table that never gets ready, and a deleted game', async () => {
  const { venue, event, ann, bo } = await twoBosses({ rounds: 4 });
  const gamesOfAnn = async () => (await ann.crew()).force.story.games?.length ?? 0;
  const finish = async () => {
    await event.ok(`crews/${ann.id}/finish`);
    return tablesIn(await event.ok(`crews/${bo.id}/finish`)).at(-1);
  };
  const rule = (game: string) =>
    event.ok(`tables/${game}/result`, { id: 'once', result: { winner: 0, ending: 'no-show' } });

  await rule((await event.startRound()).tables[0].game);
  expect([(await ann.crew()).table, await gamesOfAnn()]).toEqual([undefined, 0]);

  await event.startRound();
  expect(await ann.call(`crews/${bo.id}/finish`, {})).toMatchObject({ status: 403 });
  const judge = judgeOf(event, (await finish()).game);
  await judge.rules('award', { winner: 0 });
  await judge.rules('amend', { result: { winner: 1, ending: 'no-show' } });
  expect(await gamesOfAnn()).toBe(1);

  expect((await event.startRound()).tables[0].meeting.awaits).toHaveLength(2);
  const { game, meeting } = await finish();
  expect(meeting.stage).toBe('ready');
  expect(await event.call(`tables/${game}/result`, { id: 'late', result: { winner: 0 } })).toMatchObject(
    refusal(409, 'has a game'),
  );
  await venue.stop();
  for (const table of ['summaries', 'games']) venue.sql(`delete from ${table}`);
  await venue.start();
  await rule(game);
  expect([await gamesOfAnn(), (await event.startRound()).tables[0].meeting.stage]).toEqual([1, 'preparing']);
  await event.ok('finish');
  expect(await ann.crew()).not.toHaveProperty('table');
});

test('one request makes a campaign against rivals, who play each other', async () => {
  const { venue } = await openCampaign();
  const visitor = new Visitor(venue.url);
  const force = { ...DROVERS, pictures: [{ unit: DROVERS.models[0].name, image: PICTURE }] };
  const event = await Organiser.create(
    venue.url,
    { ...CAMPAIGN, rounds: 1, solo: { name: 'Ann', force, rivals: 4 } },
    visitor,
  );
  const { entrant, opponents } = await visitor.ok(`events/${event.id}/crew`);
  const ann = new Boss(visitor, event.id, entrant);
  expect(await event.call('entrants', { bot: 'random' })).toMatchObject(refusal(409, 'for one player'));
  await ann.does('offer', { id: opponents[0].entrant });
  const { game } = await getReady(ann);
  const [{ tables, bye }] = (await event.view()).rounds;
  expect([tables[0].game, new Set([...tables.flatMap(({ entrants }) => entrants), bye]).size]).toEqual([
    game,
    5,
  ]);
  expect(venue.sql(`select json_extract(lobby, '$.paceMs') as pace from games order by pace`)).toEqual([
    { pace: 20 },
    { pace: 3_600_000 },
  ]);
  expect(venue.sql('select game from pictures')).toEqual([{ game }]);
  expect(await ann.call('challenges', { action: 'offer', entrant: bye })).toMatchObject(
    refusal(409, 'a game to finish'),
  );
  // The rivals may have finished by themselves.
  for (const table of tables) await judgeOf(event, table.game).tries('award', { winner: 0 });
  expect((await event.publicView()).status).toBe('finished');
  const copy = (await ann.ok(`crews/${ann.id}`)).force;
  expect(skirmish.readForce(copy).pictures).toEqual(force.pictures);
});

test('a crew enters new, with none of its own limits, and then changes only by play', async () => {
  const { event } = await openCampaign();
  const boosted = { ...DROVERS, faction: { champions: [9, 9, 9] }, story: { caps: 900 } };
  const ann = await Boss.enters(event, 'Ann', boosted);
  const { force, summary } = await ann.crew();
  expect([force.faction, force.chems, summary.caps, summary.tier]).toEqual([
    undefined,
    [],
    250 - summary.reputation,
    1,
  ]);
  const [leader, ...others] = DROVERS.models;
  const veteran = { ...DROVERS, veteran: true, models: [{ ...leader, rating: 99 }, ...others] };
  const handsIn = (file: object | string) => ann.call('entry', { list: { system: 'skirmish', force: file } });
  expect(await handsIn(veteran)).toMatchObject(refusal(400, 'at most 250'));
  expect(await event.visitor.call(`events/${event.id}/crews/${ann.id}`)).toMatchObject(
    refusal(403, 'hidden'),
  );
  expect(
    await event.visitor.call(`events/${event.id}/crew/story`, { turn: 0, choice: 'begin' }),
  ).toMatchObject({ status: 403 });

  const [bot] = await event.addBots(1);
  await ann.does('offer', { id: bot });
  expect(await handsIn('toll-gang')).toMatchObject(refusal(409, 'only by play'));
  expect(await event.call(`entrants/${ann.id}`, { action: 'send-back' })).toMatchObject(
    refusal(409, 'only by play'),
  );
});

test('terms that a campaign cannot have are refused, and so are a campaign’s in another format', async () => {
  const { event } = await openCampaign();
  const make = (terms: object) => event.visitor.call('events', { name: 'Dust', ...CAMPAIGN, ...terms });
  expect(await make({ rounds: undefined })).toMatchObject(refusal(400, 'needs “rounds”'));
  expect(await make({ rounds: 31 })).toMatchObject(refusal(400, 'rounds'));
  expect(await make({ scenarios: ['trapped'] })).toMatchObject(refusal(400, 'in place of'));
  expect(await make({ format: 'swiss', scenarios: ['trapped'] })).toMatchObject(
    refusal(400, 'Only a campaign'),
  );
  expect(await event.call('terms', { format: 'swiss' })).toMatchObject(refusal(409, 'stop being one'));
  expect(await event.call('terms', { forceSize: 200 })).toMatchObject(refusal(400, 'forceSize'));
  expect(await event.ok('terms', { rounds: 5, challenges: false })).toMatchObject({
    roundCount: 5,
    campaign: { games: 5 },
  });
  const [ann, [bot]] = [await Boss.enters(event, 'Ann'), await event.addBots(1)];
  expect(await ann.call('challenges', { action: 'offer', entrant: bot })).toMatchObject(
    refusal(409, 'organiser pairs'),
  );
});

test('a player is told of a challenge, of its acceptance, and of the game once it is ready', async () => {
  const { venue, ...people } = await correspondents({ systems: [skirmish] });
  const event = await Organiser.create(venue.url, CAMPAIGN);
  const [ann, bob] = await enterAll(event, people.ann, people.bob);
  await ann.does('offer', bob);
  await hasHad(people.bob.inbox, 'You have been challenged');
  expect(people.bob.inbox.notices[0]).toMatchObject({
    body: 'Spring Open: Ann wants a game.',
    page: `event/${event.id}`,
  });
  await bob.does('accept', ann);
  await hasHad(people.ann.inbox, 'Your crew has a game');
  const { game } = await getReady(ann, bob);
  const ready = {
    title: 'Your game is ready',
    body: 'Spring Open: First Blood against Bob, in The Wasteland.',
    game,
  };
  await eventually(() => expect(people.ann.inbox.notices).toContainEqual(expect.objectContaining(ready)));
});

test('a player is told of a challenge that is declined, not of one withdrawn, and of a bye', async () => {
  const { venue, ...people } = await correspondents({ systems: [skirmish] });
  const event = await Organiser.create(venue.url, CAMPAIGN);
  const [ann, bob] = await enterAll(event, people.ann, people.bob);
  const cy = await Boss.enters(event, 'Cy');
  await ann.does('offer', cy);
  await ann.does('withdraw', cy);
  await ann.does('offer', bob);
  await bob.does('decline', ann);
  await bob.does('decline', ann);
  await hasHad(people.ann.inbox, 'Your challenge was declined');
  const { bye } = (await event.ok('draft')).draft;
  if (bye !== ann.id) await event.ok('draft', { swap: [bye, ann.id] });
  await event.startRound();
  await eventually(() =>
    expect(people.ann.inbox.notices.map(({ title, body }) => [title, body])).toEqual([
      ['Your challenge was declined', 'Spring Open: Bob will not play now.'],
      ['You have the bye in round 1', 'Spring Open: your crew has no game in it.'],
    ]),
  );
});

test('a game is on the table that its scenario has for the Location', async () => {
  const rules = await skirmish.stories.loadCampaign();
  const places = ['The Wasteland', 'Dry Wells', 'Glowmire'];
  const preparedGame = (...given) => {
    const game = rules.preparedGame(...given);
    return game && { ...game, scenario: 'trapped', location: places[game.forces[0].story.games.length] };
  };
  const { venue, event } = await openCampaign({ rounds: 3 }, withRules({ ...rules, preparedGame }));
  const bosses = [await Boss.enters(event, 'Ann'), await Boss.enters(event, 'Bo')];
  for (const layout of ['night-camp', 'freight-yard', 'dead-town']) {
    await event.startRound();
    const { game } = await getReady(...bosses);
    expect(
      venue.sql(`select json_extract(lobby, '$.layout.id') as layout from games where id = '${game}'`),
    ).toEqual([{ layout }]);
    await judgeOf(event, game).rules('award', { winner: 0 });
    for (const boss of bosses) await boss.finishesPhase();
  }
});

test('a campaign for one player ends when their crew retires', async () => {
  const { venue, event: other } = await openCampaign({}, await earlyRetirement('Ann’s Own'));
  const { visitor } = await Boss.enters(other, 'Ann');
  const solo = { force: { ...DROVERS, name: 'Ann’s Own' }, rivals: 2 };
  const event = await Organiser.create(venue.url, { ...CAMPAIGN, rounds: 5, solo }, visitor);
  const { entrant, opponents } = await visitor.ok(`events/${event.id}/crew`);
  const ann = new Boss(visitor, event.id, entrant);
  await ann.does('offer', { id: opponents[0].entrant });
  await judgeOf(event, (await getReady(ann)).game).rules('award', { winner: 0 });
  expect((await event.publicView()).status).toBe('playing');
  await ann.finishesPhase();
  expect((await event.publicView()).status).toBe('finished');
});

test('a campaign for one player ends with the round in which they drop out', async () => {
  const { venue } = await openCampaign();
  const visitor = new Visitor(venue.url);
  const event = await Organiser.create(
    venue.url,
    { ...CAMPAIGN, rounds: 5, solo: { force: DROVERS, rivals: 2 } },
    visitor,
  );
  const { entrant, opponents } = await visitor.ok(`events/${event.id}/crew`);
  const ann = new Boss(visitor, event.id, entrant);
  await ann.does('offer', { id: opponents[0].entrant });
  const { game } = await getReady(ann);
  await ann.ok('entry', { dropOut: true });
  expect((await event.publicView()).status).toBe('playing');

  await judgeOf(event, game).rules('award', { winner: 0 });
  const { status, rounds, roundCount, campaign } = await event.publicView();
  expect([status, rounds.length, roundCount]).toEqual(['finished', 1, 1]);
  expect(campaign.crews.map(({ gamesLeft }) => gamesLeft)).toEqual([0, 0, 0]);
  expect(await event.call('rounds')).toMatchObject(refusal(409, 'over'));
  expect((await ann.finishesPhase()).cannotChallenge).toBe('The campaign is over');
});

test('a crew that retires or drops out gets no new game, and the campaign ends when one is left', async () => {
  const { event } = await openCampaign({ rounds: 5 }, await earlyRetirement('Toll Gang'));
  const [ann, bo, cy] = [
    await Boss.enters(event, 'Ann'),
    await Boss.enters(event, 'Bo', 'toll-gang'),
    await Boss.enters(event, 'Cy'),
  ];
  await ann.does('offer', bo);
  await bo.does('accept', ann);
  await judgeOf(event, (await getReady(ann, bo)).game).rules('award', { winner: 0 });
  expect((await bo.finishesPhase()).cannotChallenge).toBe('The crew has retired');
  expect((await event.ok('draft')).draft).toMatchObject({
    tables: [{ entrants: expect.arrayContaining([cy.id, ann.id]) }],
    bye: null,
  });
  await cy.does('offer', ann);
  await cy.ok('entry', { dropOut: true });
  expect(await ann.call('challenges', { action: 'accept', entrant: cy.id })).toMatchObject({ status: 409 });
  expect((await event.publicView()).status).toBe('finished');
});
