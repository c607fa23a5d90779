import { dash } from '@sandtable/match/testing';
import { expect, test, vi } from 'vitest';
import { deleteEvents, listEvents } from '../src/cli/events.ts';
import { botPoolFor } from './testing/bot-pool.ts';
import { Organiser, PNG, refusal } from './testing/tournaments.ts';
import { eventually, secretIn, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const BARE = { name: 'Cup', format: 'swiss', scenarios: ['sprint'] };

test.each([
  ['swiss', { scenarios: ['sprint'], cut: 2 }, ['swiss', 'knockout']],
  ['league', {}, ['league', 'league', 'league']],
])(
  'three bots play a %s to its end, with a restart after the first round begins',
  async (format, terms, stages) => {
    const venue = await Venue.open();
    const event = await Organiser.create(venue.url, { format, ...terms });
    await event.addBots(3);
    expect((await event.publicView()).status).toBe('waiting');
    for (const index of stages.keys()) {
      await event.startRound();
      if (index === 0) await venue.stop().then(() => venue.start());
      await event.roundEnded();
    }
    await eventually(async () => expect((await event.publicView()).status).toBe('finished'));
    const { rounds, standings } = await event.publicView();
    expect(rounds.map(({ stage }) => stage)).toEqual(stages);
    if (format === 'league')
      expect(standings.flatMap(({ lines }) => lines).filter(({ verdict }) => verdict === 'won')).toHaveLength(
        3,
      );
    expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 3]);
    expect(await event.call('rounds')).toMatchObject(refusal(409, 'The event is over'));
    expect(await event.call('entrants', { bot: 'random' })).toMatchObject(refusal(409, 'The event is over'));
    expect(venue.sql('SELECT id FROM games')).toHaveLength(stages.length);
    expect(venue.logged).toEqual([]);
  },
);

test('bad terms are refused by name, and make no event', async () => {
  const solo = { ...dash.scenarios[0], id: 'jog', name: 'Jog', roles: ['Hare'] };
  const venue = await Venue.open({ systems: [{ ...dash, scenarios: [...dash.scenarios, solo] }] });
  const script = new Visitor(venue.url, {});
  for (const [terms, words] of [
    [{ name: ' ' }, '“name” is not valid'],
    [{ delay: 60 }, 'delay'],
    [{ scenarios: [] }, 'at least one scenario'],
    [{ scenarios: ['sprint', 'nope'] }, 'Round 2: There is no such scenario'],
    [{ scenarios: ['jog'] }, 'Jog is for one player'],
    [{ scenarios: [{ scenario: 'sprint', layout: 'moon' }] }, 'There is no layout “moon”'],
    [{ scenarios: [{ scenario: 'sprint', settings: { laps: 2 } }] }, 'Sprint has no settings'],
    [{ scenarios: [{ scenario: 'sprint', hiden: true }] }, 'hiden'],
    [{ scenarios: [{ keep: 0 }] }, 'no scenario at index 0'],
    [{ format: 'league', cut: 4 }, 'Only Swiss'],
    [{ scoring: { draw: 5 } }, 'A win must score at least as much as a draw'],
    [{ clockMinutes: 60, clockDays: 1 }, 'not both'],
    [{ logo: 'data:image/svg+xml;base64,PHN2Zy8+' }, 'The logo must be a PNG, JPEG or WebP'],
  ])
    expect(await script.call('events', { ...BARE, ...terms })).toMatchObject(refusal(400, words));
  expect(venue.sql('SELECT id FROM tournaments')).toEqual([]);
});

test('only its secret or its maker organises an event, and a repeated request makes it once', async () => {
  const { url } = await Venue.open({ limits: { eventsInAnHour: 2 } });
  const [maker, stranger] = [new Visitor(url), await Visitor.player(url)];
  const body = { ...BARE, secret: 'a'.repeat(32) };
  const { id, links } = await maker.ok('events', body);
  expect(await maker.ok('events', body)).toEqual({ id, links });
  expect(links).toEqual({
    organiser: `${url}organise/${id}#${body.secret}`,
    page: `${url}event/${id}`,
    overlay: `${url}air/${id}`,
  });
  expect(await maker.call('events', BARE)).toMatchObject(refusal(429, '2 events in an hour'));

  for (const route of [
    'organiser',
    'terms',
    'entrants',
    'entrants/x',
    'draft',
    'rounds',
    'finish',
    'remove',
    'lists/x/dash',
  ])
    expect(await stranger.call(`events/${id}/${route}`, { secret: 'wrong' })).toMatchObject(
      refusal(403, 'organiser'),
    );
  expect((await stranger.ok(`events/${id}/organiser`, { secret: secretIn(links.organiser) })).links).toEqual(
    links,
  );
  expect((await maker.ok(`events/${id}/organiser`, { secret: 'wrong' })).links.organiser).toBe(
    `${url}organise/${id}`,
  );
  expect(await maker.ok('me/events')).toMatchObject([{ id, roles: ['organiser'] }]);
  expect([await stranger.ok('me/events'), await stranger.ok('events')]).toEqual([[], []]);

  await maker.ok(`events/${id}/remove`, {});
  expect(await maker.call(`events/${id}`)).toMatchObject(refusal(404, 'no such event'));
});

test('a public event is listed with its logo, and its link has a preview', async () => {
  const venue = await Venue.open();
  const event = await Organiser.create(venue.url, { name: 'Fish & <Chips>', public: true, logo: PNG });
  const [{ logo }] = await event.visitor.ok('events');
  const picture = await fetch(venue.url + logo);
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await picture.arrayBuffer()).toString('base64')).toBe(PNG.split(',')[1]);
  const page = await (await fetch(`${venue.url}event/${event.id}`)).text();
  expect(page).toContain('<meta property="og:title" content="Fish &amp; &lt;Chips&gt;">');

  expect((await event.ok('terms', { logo: null })).logo).toBeNull();
  expect(venue.sql(`SELECT id FROM tournament_files WHERE contents LIKE '%data:image%'`)).toEqual([]);
});

test('a draft is private, can be swapped, and is published as it stands unless it is out of date', async () => {
  const { url } = await Venue.open();
  const event = await Organiser.create(url);
  for (const name of ['Ann', 'Bob', 'Cy']) await event.signUp(name);
  await event.ok('draft');
  expect(await event.publicView()).not.toHaveProperty('draft');

  const dee = await event.signUp('Dee', null);
  expect((await event.view()).isDraftOutdated).toBe(false);
  await dee.entry({ list: { system: 'dash', force: 'red' } });
  expect(await event.view()).toMatchObject({ draft: null, isDraftOutdated: true });
  expect(await event.call('rounds')).toMatchObject(refusal(409, 'Pair the round again'));

  const [[a, b], [c, d]] = (await event.ok('draft')).draft.tables.map(({ entrants }) => entrants);
  expect(await event.call('draft', { swap: [a, 'nobody'] })).toMatchObject(
    refusal(400, 'must be in the draft'),
  );
  await event.ok('draft', { swap: [b, c] });
  expect((await event.startRound()).tables.map(({ entrants }) => entrants)).toEqual([
    [a, c],
    [b, d],
  ]);
  expect((await event.view()).draft).toBeNull();
});

test('presses at the same moment start one round, and the next waits for its games', async () => {
  const venue = await Venue.open();
  const event = await Organiser.create(venue.url);
  await Promise.all(['Ann', 'Bob', 'Cy', 'Dee'].map((name) => event.signUp(name)));
  const answers = await Promise.all([event.call('rounds', { round: 1 }), event.call('rounds', { round: 1 })]);
  expect(answers.map(({ body }) => body.rounds.length)).toEqual([1, 1]);
  expect(venue.sql('SELECT id FROM games')).toHaveLength(2);
  expect(await event.call('rounds')).toMatchObject(refusal(409, 'Round 1 has 2 unfinished games'));
  expect(await event.call('rounds', { round: 3 })).toMatchObject(refusal(409, 'The next round is round 2'));
  expect(await event.call('remove')).toMatchObject(refusal(409, 'has started'));
  expect(await event.ok('finish')).toMatchObject({
    status: 'finished',
    roundCount: 1,
    cannotPair: 'The event is over',
  });
});

test('a round is paired again if its entrants change while it is being paired', async () => {
  const botPool = botPoolFor([dash]);
  const { pair } = botPool;
  const { url } = await Venue.open({ botPool });
  const event = await Organiser.create(url);
  const [ann, bob, cy] = [await event.signUp('Ann'), await event.signUp('Bob'), await event.signUp('Cy')];
  vi.spyOn(botPool, 'pair').mockImplementationOnce(async (contest) => {
    await cy.visitor.ok('me/delete', { id: (await cy.visitor.ok('me')).id });
    return pair(contest);
  });
  const { tables, bye } = await event.startRound();
  expect([tables[0].entrants.toSorted(), bye]).toEqual([[ann.id, bob.id].sort(), null]);
});

test('during play, only what rewrites nothing can change', async () => {
  const { url } = await Venue.open();
  const own = { scenario: { system: 'dash', name: 'Our Sprint' }, hidden: true };
  const event = await Organiser.create(url, { scenarios: ['sprint', own], roundMinutes: 90 });
  await event.signUp('Ann');
  await event.signUp('Bob');
  const { startedAt, deadline } = await event.startRound();
  expect(deadline - startedAt).toBe(90 * 60_000);

  for (const [change, words] of [
    [{ format: 'league' }, 'format'],
    [{ scoring: { win: 5 } }, 'scoring'],
    [{ delaySeconds: 5 }, 'delay'],
    [{ forceSize: 5 }, 'force size'],
    [{ scenarios: [{ keep: 1 }, { keep: 0 }] }, 'Round 1 has started'],
  ])
    expect(await event.call('terms', change)).toMatchObject(refusal(409, words));

  for (const time of [startedAt, Number.MAX_SAFE_INTEGER])
    expect(await event.call('terms', { deadline: time })).toMatchObject(refusal(400, 'The deadline must'));

  const scenarios = ['sprint', { scenario: 'sprint', layout: 'field' }, { keep: 1 }];
  const same = { format: 'swiss', scoring: { win: 3 } };
  const view = await event.ok('terms', {
    ...same,
    scenarios,
    description: 'One\r\nTwo',
    deadline: deadline + 5,
  });
  expect(view).toMatchObject({
    roundCount: 3,
    description: 'One\nTwo',
    rounds: [{ deadline: deadline + 5 }],
  });
  expect(view.plans[2].scenario.name).toBe('Our Sprint');
  expect((await event.publicView()).plans.slice(1)).toEqual([
    view.plans[1],
    { system: 'dash', isHidden: true },
  ]);
});

test('the standings open in a spreadsheet, where no name is a formula', async () => {
  const { url } = await Venue.open();
  const event = await Organiser.create(url, { scoring: { tieBreaks: [] } });
  const cells = {
    '=1+1': `'=1+1`,
    '+1': `'+1`,
    '-1': `'-1`,
    '@A1': `'@A1`,
    '＝2': `'＝2`,
    '\t\r=3': `'=3`,
    'a;=4': `a;'=4`,
    'Zoë, "Z"': '"Zoë, ""Z"""',
  };
  for (const name of Object.keys(cells)) await event.signUp(name);
  const response = await fetch(`${url}api/events/${event.id}/standings.csv`);
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const [header, ...rows] = Buffer.from(await response.arrayBuffer())
    .toString()
    .trimEnd()
    .split('\r\n');
  expect(header).toBe('\uFEFFRank,Name,Points,Won,Drawn,Lost,Byes,Note');
  expect(rows.map((row) => row.slice(2)).sort()).toEqual(
    Object.values(cells)
      .map((cell) => `${cell},0,0,0,0,0,`)
      .sort(),
  );
});

test('the operator lists and deletes events, and one that never starts is cleared', async () => {
  const venue = await Venue.open();
  const [started, forgotten] = [await Organiser.create(venue.url), await Organiser.create(venue.url)];
  await started.signUp('Ann');
  await started.signUp('Bob');
  await started.startRound();
  await venue.stop();
  venue.sql('UPDATE tournaments SET changed_at = 0');
  await venue.start();
  expect((await forgotten.call('organiser')).status).toBe(404);

  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  await listEvents({ data: venue.folder });
  await deleteEvents([started.id], { data: venue.folder, games: true });
  expect(printed.mock.calls.flat()).toEqual([
    `${started.id}    2   1  1970-01-01 00:00  Spring Open`,
    'Deleted 1 event and 1 game.',
  ]);
  expect((await started.call('organiser')).status).toBe(404);
  for (const table of ['tournament_entrants', 'tournament_files', 'tournament_games'])
    expect(venue.sql(`SELECT * FROM ${table}`)).toEqual([]);
});

test('a cut plays scenarios of its own, which add no rounds of Swiss', async () => {
  const { url } = await Venue.open();
  const final = { scenario: 'sprint', inCut: true, hidden: true };
  const event = await Organiser.create(url, { cut: 4, scenarios: ['sprint', final, final] });
  await event.addBots(2);
  const refused = [
    [[final, 'sprint'], 'must come after'],
    [[final], 'must come after'],
    [['sprint', final, final, final], 'which is 2'],
  ] as const;
  for (const [scenarios, words] of refused)
    expect(await event.call('terms', { scenarios })).toMatchObject(refusal(400, words));
  expect((await event.ok('terms', { cut: 2 })).plans).toHaveLength(2);

  await event.ok('terms', { scenarios: [{ keep: 0 }, { keep: 0 }, { keep: 1 }] });
  expect(await event.publicView()).toMatchObject({ roundCount: 3, plans: [{}, {}, { isInCut: true }] });
  expect((await event.publicView()).plans[2].scenario).toBeUndefined();
  for (const _round of [1, 2]) {
    expect(await event.startRound()).toMatchObject({ stage: 'swiss', plan: { isHidden: false } });
    await event.roundEnded();
  }
  const shorter = { scenarios: [{ keep: 0 }, { keep: 2 }] };
  expect(await event.call('terms', shorter)).toMatchObject(refusal(409, 'Round 2 has started'));
  expect(await event.startRound()).toMatchObject({ stage: 'knockout', plan: { isHidden: true } });
});
