import { dash } from '@sandtable/match/testing';
import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { advanceTo } from '../src/common/time.ts';
import { correspondents, hasHad } from './testing/correspondents.ts';
import { judgeOf } from './testing/judge.ts';
import { CREW } from './testing/stories.ts';
import { checkMergedEntries, Organiser, refusal } from './testing/tournaments.ts';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

/** A force costs its `size`, and a slow one cannot play the Steeplechase. */
const costed = {
  ...dash,
  scenarios: [...dash.scenarios, { ...dash.scenarios[0], id: 'steeple', name: 'Steeplechase' }],
  forces: dash.forces.map((force, index) => ({ ...force, size: (index + 1) * 100 })),
  points: { ...dash.points, ofForce: ({ size }) => size },
  cannotField: ({ id }, { isSlow }) => (id === 'steeple' && isSlow ? 'The hurdles are too high' : undefined),
};

function list(force: string | object, system = 'dash') {
  return { list: { system, force } };
}

test('a player has one entry, under a name that nobody else has, and rejoins as the same entrant', async () => {
  const venue = await Venue.open();
  const event = await Organiser.create(venue.url);
  const ann = await event.signUp('Ann');
  const stranger = new Visitor(venue.url);
  expect(await stranger.ok(ann.path)).toBeNull();
  expect(await stranger.call(ann.path, {})).toMatchObject(refusal(400, 'Give a “name”'));
  expect(await stranger.call(ann.path, { name: 'a\u200BN n' })).toMatchObject(
    refusal(409, 'already has an entrant'),
  );

  const stored = () => venue.sql('SELECT id, place, details FROM tournament_entrants');
  const before = stored();
  expect((await ann.entry({ dropOut: true })).entrant.hasDroppedOut).toBe(true);
  await event.ok('terms', { isSignUpOpen: false });
  expect((await ann.entry({ name: 'Anne', dropOut: false })).entrant).toMatchObject({
    name: 'Anne',
    hasDroppedOut: false,
  });
  expect(stored()).toEqual(before);
  expect(await stranger.call(ann.path, { name: 'Bob' })).toMatchObject(refusal(409, 'closed'));

  await event.ok(`entrants/${ann.id}`, { action: 'drop' });
  expect(await ann.visitor.call(ann.path, { dropOut: false })).toMatchObject(
    refusal(409, 'only the organiser'),
  );
  await event.ok(`entrants/${ann.id}`, { action: 'reinstate' });
  expect(await ann.visitor.ok('me/events')).toMatchObject([
    { roles: ['entrant'], entry: { entrant: { hasDroppedOut: false } } },
  ]);
});

test('only those who are ready are paired, a spare evens the numbers, and the rest are told why', async () => {
  const { url } = await Venue.open();
  const event = await Organiser.create(url, { needsCheckIn: true, reviewsLists: true });
  const [ann, bob, cy] = [await event.signUp('Ann'), await event.signUp('Bob'), await event.signUp('Cy')];
  const dee = await event.signUp('Dee', null);
  const [spare] = await event.addBots(1);
  await event.ok(`entrants/${spare}`, { action: 'spare' });
  expect(await event.call('rounds')).toMatchObject(refusal(409, 'at least two entrants'));
  for (const { id } of [ann, bob]) await event.ok(`entrants/${id}`, { action: 'accept' });
  await ann.entry({ checkIn: true });
  await event.addBots(2);

  const { tables, bye } = await event.startRound();
  expect([tables.length, bye]).toEqual([2, null]);
  expect(tables.flatMap(({ entrants }) => entrants)).toEqual(expect.arrayContaining([ann.id, spare]));
  const reasons = ['Not checked in', 'The list waits for the organiser', 'No list yet'];
  expect((await event.view()).entrants.slice(1, 4).map(({ waitsFor }) => waitsFor)).toEqual(reasons);
  for (const [index, person] of [bob, cy, dee].entries())
    expect(await person.entry()).toMatchObject({ entrant: { waitsFor: reasons[index] }, pairing: null });
  expect(await event.call(`entrants/${ann.id}`, { action: 'remove' })).toMatchObject(
    refusal(409, 'dropped but not removed'),
  );
  expect((await event.ok(`entrants/${dee.id}`, { action: 'remove' })).entrants).toHaveLength(6);
});

test('a list is hidden until the event starts, and then locked unless it is sent back', async () => {
  const { url } = await Venue.open();
  const event = await Organiser.create(url);
  const [ann, bob] = [await event.signUp('Ann'), await event.signUp('Bob')];
  await ann.entry(list({ id: 'own', name: 'Secret Weapon' }));
  const route = `lists/${ann.id}/dash`;
  const path = `events/${event.id}/${route}`;
  expect(JSON.stringify(await event.publicView())).not.toContain('Secret');
  for (const reader of [bob.visitor, event.visitor])
    expect(await reader.call(path)).toMatchObject(refusal(403, 'hidden'));
  const force = { id: 'own', name: 'Secret Weapon', custom: true };
  expect([await ann.visitor.ok(path), await event.ok(route)]).toEqual([{ force }, { force }]);

  await event.startRound();
  expect(await bob.visitor.ok(path)).toEqual({ force });
  expect(await ann.visitor.call(ann.path, list('blue'))).toMatchObject(refusal(409, 'locked'));
  await event.ok(`entrants/${ann.id}`, { action: 'send-back', note: 'Too secret' });
  expect(await ann.entry()).toMatchObject({ isLocked: false, entrant: { lists: [{ note: 'Too secret' }] } });
  expect(JSON.stringify(await event.publicView())).not.toContain('Too secret');
  expect((await ann.entry(list({ id: 'own', name: 'Secret Weapon' }))).entrant.lists).toMatchObject([
    { status: 'handed-in' },
  ]);
  expect(await ann.entry(list('blue'))).toMatchObject({
    isLocked: true,
    entrant: { lists: [{ name: 'blue' }] },
  });
  expect((await (await event.signUp('Late')).entry()).isLocked).toBe(true);
});

test('a list that is sent back during play gives nobody a walkover, and does not end the event', async () => {
  const { url } = await Venue.open();
  const event = await Organiser.create(url, { format: 'league' });
  const people = [await event.signUp('Ann'), await event.signUp('Bob'), await event.signUp('Cy')];
  const { tables, bye } = await event.startRound();
  await judgeOf(event, tables[0].game).rules('no-show', { seat: 1 });
  const { standings } = await event.view();
  const cannotPair = 'Those who have games left are waiting for a list to be accepted';
  expect(await event.ok(`entrants/${bye}`, { action: 'send-back' })).toMatchObject({
    status: 'playing',
    roundCount: 3,
    standings,
    cannotPair,
  });
  await people.find(({ id }) => id === bye).entry(list('blue'));
  await event.ok(`entrants/${tables[0].entrants[1]}`, { action: 'send-back' });
  expect((await event.view()).standings).toEqual(standings);
  expect((await event.startRound()).tables[0].entrants.toSorted()).toEqual(
    [bye, tables[0].entrants[0]].sort(),
  );
});

test('a list must fit the force size and every round, and its refusal says nothing of a hidden one', async () => {
  const { url } = await Venue.open({ systems: [costed] });
  const event = await Organiser.create(url, {
    forceSize: 250,
    scenarios: ['sprint', { scenario: 'steeple', hidden: true }],
  });
  const ann = await event.signUp('Ann', null);
  const errorFor = async (...what) => (await ann.visitor.call(ann.path, list(...what))).body.error;
  const slow = { id: 'slow', name: 'Snails', size: 100, isSlow: true };
  expect(await errorFor('blue')).toContain('It comes to 300 points, and the event allows 250');
  expect(await errorFor({ id: 'own', name: 'Hares', seat: 0 })).toContain('for one side only');
  expect(await errorFor('pink')).toContain('There is no force “pink”');
  expect(await errorFor('red', 'chess')).toContain('must be one of: dash');
  expect(await errorFor(slow)).toBe(
    'That list will not do. It cannot play one of the rounds that are still hidden. Ask the organiser.',
  );
  await event.ok('terms', { scenarios: [{ keep: 0 }, { keep: 1, hidden: false }] });
  expect(await errorFor(slow)).toContain('It cannot play Steeplechase. The hurdles are too high');

  await ann.entry(list('green'));
  const lists = async (answer) =>
    (await answer).entrants.map(({ lists: [{ name, status }] }) => [name, status]);
  expect(await lists(event.ok('entrants', { bot: 'tactician' }))).toEqual([
    ['green', 'accepted'],
    ['green', 'accepted'],
  ]);
  expect(await lists(event.ok('terms', { forceSize: 150 }))).toEqual([
    ['green', 'sent-back'],
    ['red', 'accepted'],
  ]);
  expect(await event.call('terms', { forceSize: 50 })).toMatchObject(refusal(400, 'a bot has none to play'));

  await event.ok('terms', { scenarios: ['sprint', 'sprint'] });
  await ann.entry(list(slow));
  await event.startRound();
  expect(await event.call('terms', { scenarios: ['sprint', 'steeple'] })).toMatchObject(
    refusal(409, 'The list of Ann is locked'),
  );
});

test('with real systems, there is a list for each, with no story, and no bot plays an open table', async () => {
  const systems = await Promise.all(['skirmish', 'squads', 'open'].map(loadSystem));
  const [skirmish, squads, open] = systems.map(
    ({ scenarios }) => scenarios.find(({ roles }) => roles.length === 2).id,
  );
  const { url } = await Venue.open({ systems });
  const event = await Organiser.create(url, { scenarios: [skirmish, squads] });
  const ann = await event.signUp('Ann', null);
  expect(await ann.visitor.call(ann.path, list({ ...CREW, models: [] }, 'skirmish'))).toMatchObject(
    refusal(400, 'cannot be played'),
  );
  const past = {
    id: 'x',
    date: '2027-01-01',
    scenario: 'Raid',
    location: 'Farm',
    opponent: 'A private rival',
  };
  const story = { caps: 77, games: [{ ...past, result: 'won', score: [1, 0], gains: '' }] };
  expect((await ann.entry(list({ ...CREW, story }, 'skirmish'))).entrant.waitsFor).toBe(
    'No list for round 2 yet',
  );
  expect(JSON.stringify(await event.ok(`lists/${ann.id}/skirmish`))).not.toMatch(/private rival|"caps":77/);

  const { entrants } = await event.ok('entrants', { bot: 'random' });
  expect(entrants[1].lists.map(({ system }) => system)).toEqual(['skirmish', 'squads']);
  expect(await event.call('terms', { scenarios: [open] })).toMatchObject(refusal(400, 'Bots cannot play'));
});

test('a player’s entries are downloaded, merged, and left with no name when they are deleted', async () => {
  const { url } = await Venue.open();
  await checkMergedEntries(url);
});

test('entrants are told of a list sent back, their pairing or bye, and a near deadline', async () => {
  const { venue, ann, bob } = await correspondents();
  const event = await Organiser.create(venue.url, { roundMinutes: 100 });
  const path = `events/${event.id}/entry`;
  const ids = [];
  for (const person of [ann, bob]) ids.push((await person.ok(path, list('red'))).entrant.id);
  await event.ok(`entrants/${ids[0]}`, { action: 'send-back', note: 'Too red.' });
  await hasHad(ann.inbox, 'Your list was sent back');
  expect(ann.inbox.notices[0]).toMatchObject({ body: 'Spring Open: Too red.', page: `event/${event.id}` });
  await ann.ok(path, list('blue'));

  await event.signUp('Cy');
  const { draft } = await event.ok('draft');
  await event.ok('draft', { swap: [ids[1], draft.bye] });
  const { tables, startedAt } = await event.startRound();
  await hasHad(bob.inbox, 'You have the bye in round 1');
  await hasHad(ann.inbox, 'Your list was sent back', 'Round 1 has begun');
  const body = 'Spring Open, table 1: Sprint against Cy. You have 100 minutes.';
  expect(ann.inbox.notices[1]).toMatchObject({ body, game: tables[0].game });

  advanceTo(startedAt + 80 * 60_000);
  await hasHad(ann.inbox, 'Your list was sent back', 'Round 1 has begun', 'The deadline of round 1 is near');
  expect(ann.inbox.notices[2].body).toContain('You have 20 minutes');
  expect(venue.sql('SELECT remind_at FROM tournaments')).toEqual([{ remind_at: null }]);
});
