import { LIMITS } from '@sandtable/protocol';
import { loadSystems } from '@sandtable/systems/files';
import { dataUrl, EXAMPLES, png } from '@sandtable/systems/files/testing';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

const NO_SEAT = { status: 403, body: { error: 'That link does not hold a seat in this game.' } };
const systems = await loadSystems();
const [skirmish, disks, , squads] = systems;
const DEPOT = parse(EXAMPLES['the-depot-job.yaml']);
const PINK = png();
const crew = (name: string, changes = {}) => ({
  ...parse(skirmish.formats.force.texts[0]),
  name,
  ...changes,
});
const pictured = (name: string, picture = PINK) =>
  crew(name, { pictures: [{ unit: 'Cook', image: dataUrl(picture) }] });

async function open(options = {}) {
  const venue = await Venue.open({ systems, ...options });
  async function call(path: string, body?: object) {
    const response = await fetch(
      `${venue.url}api/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    return { status: response.status, body: await response.json() };
  }
  async function invite(plan = {}) {
    const { id, links } = (await call('games', { scenario: 'cattle-drive', ...plan })).body;
    const [secret, invitation] = [secretIn(links.seat), secretIn(links.invite)];
    const guest = 'a-secret-of-the-guests-own';
    return {
      id,
      secret,
      guest,
      host: await venue.sit(id, secret),
      join: (more) => call(`games/${id}/join`, { invitation, secret: guest, ...more }),
      standing: async (more = {}) =>
        (await call(`games/${id}/application`, { secret: guest, ...more })).body.status,
    };
  }
  return { venue, call, invite };
}

test('a crew over 250 is refused while it is new, and plays once it has a game in its story', async () => {
  const { call } = await open();
  const models = crew('').models.map((model) => ({ ...model, rating: 60 }));
  const create = (games) => {
    const force = skirmish.stories.redact(crew('Old Hands', { models, story: { games } }));
    return call('games', { scenario: 'cattle-drive', force });
  };
  expect(JSON.stringify((await create([])).body)).toContain('a new crew’s Ratings total at most 250');
  expect((await create([{ id: 'earlier' }])).body).toHaveProperty('links.seat');
});

test('a guest has no edge of their own making, and has Scouting Points only once the host has accepted them', async () => {
  const { call, invite } = await open();
  const { id, secret, host, join } = await invite({ location: 'Glowmire' });
  const edged = crew('Cheats', { story: { edge: { ployTokens: 3, scoutingPoints: 9 } } });
  expect((await join({ force: edged })).body.error).toContain('Only a campaign gives an “edge”');

  const scouting = [{ location: 'Glowmire', points: 2 }];
  await join({ force: skirmish.stories.redact(crew('Scouts', { story: { scouting } })) });
  const { applicant } = (await call(`games/${id}/setup`, { secret })).body;
  expect(applicant.force.scouting).toEqual(scouting);
  await host.player.admit(applicant.id, true);
  expect((await call(`games/${id}/history`)).body.initial.stashes[1].scoutingPoints).toBe(2);
});

test('it says which of some games it still has', async () => {
  const { call, invite } = await open();
  const { id } = await invite();
  expect((await call('replays', { games: ['long-gone', id] })).body).toEqual([id]);
  expect((await call('replays', { games: [] })).body).toEqual([]);
  expect((await call('replays', { games: Array(LIMITS.replaysAsked + 1).fill(id) })).status).toBe(400);
});

describe('the server reads a file again', () => {
  test.each([
    [{ force: crew('Cheats', { tier: 9 }) }, /^That force cannot be played\. tier: must be at most 3/],
    [{ force: parse(squads.formats.force.texts[0]) }, /system: must be skirmish/],
    [{ force: crew('Sly', { pictures: [{ unit: 'Cook', image: 'f'.repeat(32) }] }) }, /base64 data URL/],
    [
      { layout: { name: 'Walled', terrain: [{ look: 'shack', at: [3, 3] }] } },
      /the shack stands on the west strip/,
    ],
    [{ scenario: { ...DEPOT, ruonds: 3 } }, /Did you mean “rounds”\?$/],
    [{ scenario: {} }, /“system” must be one of/],
    [{ scenario: 'ghost-creek', force: parse(disks.formats.force.texts[3]) }, /is for the other side/],
    [{ force: { models: Array(500_000).fill(0) } }, /more than 20,000 values/],
  ])('%#', async (plan, reason) => {
    const { call } = await open();
    expect(await call('games', { scenario: 'cattle-drive', ...plan })).toEqual({
      status: 400,
      body: { error: expect.stringMatching(reason) },
    });
  });

  test('within limits of size and rate', async () => {
    const { call } = await open({ limits: { filesInAMinute: 2, uploadsInAnHour: 2 } });
    const ofLength = (bytes) => ({ scenario: 'x'.repeat(bytes - '{"scenario":""}'.length) });
    const statuses = [];
    for (const bytes of [
      LIMITS.uploadBytes,
      LIMITS.uploadBytes + 1,
      LIMITS.messageBytes + 1,
      LIMITS.messageBytes,
    ])
      statuses.push((await call('games', ofLength(bytes))).status);
    for (const scenario of [DEPOT, DEPOT, DEPOT, 'trapped'])
      statuses.push((await call('games', { scenario })).status);
    expect(statuses).toEqual([400, 413, 429, 400, 201, 201, 429, 201]);
  });
});

test('a game keeps its own copy of a scenario, and of its rules, even under a shipped id', async () => {
  const { venue, call } = await open();
  const { id } = (
    await call('games', { scenario: { ...DEPOT, id: 'trapped' }, seats: ['random', 'random'], paceMs: 20 })
  ).body;
  await venue.stop();
  await venue.start();
  expect((await call(`games/${id}/setup`)).body.scenario).toMatchObject({
    name: 'The Depot Job',
    rounds: 4,
    custom: true,
  });
  expect(JSON.stringify((await call(`games/${id}/rulebook`)).body[0])).toContain(
    'An Attacker whose move ends touching a short edge',
  );
  expect((await call('scenarios/trapped')).body.scenario.name).toBe('Trapped!');
  await eventually(async () => expect((await call(`games/${id}`)).body.revision).toBeGreaterThan(5));
});

describe('each player sees the other’s list first', () => {
  test('a guest cannot join a game that has changed since they looked', async () => {
    const { call, invite } = await open();
    const { id, secret, join } = await invite();
    const seen = (await call(`games/${id}/setup`)).body;
    await call(`games/${id}/choices`, { secret, force: crew('Ringers') });
    expect(await join({ edition: seen.edition })).toMatchObject({
      status: 412,
      body: { error: expect.stringContaining('just changed the game') },
    });

    const again = (await call(`games/${id}/setup`)).body;
    expect(again.fielded).toMatchObject([{ name: 'Ringers', custom: true }, null]);
    expect((await join({ edition: again.edition })).body.status).toBe('seated');
  });

  test('another Location is another game, and the same force sent again is not', async () => {
    const { call, invite, venue } = await open();
    const { id, secret } = await invite();
    const editionAfter = async (choices) =>
      (await call(`games/${id}/choices`, { secret, ...choices })).body.edition;
    const first = await editionAfter({ force: crew('Ringers') });
    expect(await editionAfter({ force: crew('Ringers') })).toBe(first);
    await (await venue.sit(id, secret)).player.choose({ location: 'Hostville' });
    expect(await editionAfter({})).toBe(first + 1);
  });

  test('a guest’s own force waits for the host, and holds no seat until then', async () => {
    const { venue, call, invite } = await open();
    const { id, secret, guest, host, join, standing } = await invite();
    const applicant = async () => (await call(`games/${id}/setup`, { secret })).body.applicant;

    expect(await join({ name: 'Bob', force: crew('First') })).toMatchObject({
      status: 202,
      body: { status: 'waiting' },
    });
    expect(await call(`games/${id}/connect`, { secret: guest })).toMatchObject(NO_SEAT);
    expect(await call(`games/${id}/choices`, { secret: guest, layout: 'dry-gulch' })).toMatchObject(NO_SEAT);
    expect(JSON.stringify(await call(`games/${id}/setup`))).not.toContain('First');
    const first = await applicant();
    expect(first).toMatchObject({ name: 'Bob', force: { name: 'First' } });
    expect(await host.player.admit(first.id, false)).toBeNull();
    expect(await standing()).toBe('declined');

    await join({ force: crew('Second') });
    const second = await applicant();
    await join({ force: crew('Swapped') });
    expect(await host.player.admit(second.id, true)).toMatchObject({ text: 'That list has been withdrawn' });
    await host.player.choose({ layout: 'dry-gulch' });
    expect(await standing()).toBe('declined');
    await join({ force: crew('Shy') });
    expect(await standing({ withdraw: true })).toBe('declined');

    await host.player.choose({ location: 'Salt Flat' });
    await join({ force: crew('Last') });
    await host.player.choose({ name: 'Ann' });
    await host.player.admit((await applicant()).id, true);
    expect(await standing()).toBe('seated');
    await inStep(host, await venue.sit(id, guest));
    expect(host.store.state.value.sides[1].name).toBe('Last');
    expect(host.store.match.value.location).toBe('Salt Flat');
  });

  test('a delayed audience learns nothing of the guest', async () => {
    const { call, invite } = await open();
    const { id, secret, host, join } = await invite({ delaySeconds: 600 });
    const aired = async () => [await call(`games/${id}`), await call(`games/${id}/setup`)];
    const before = await aired();
    await join({ force: pictured('Secret') });
    expect(await aired()).toEqual(before);
    await host.player.admit((await call(`games/${id}/setup`, { secret })).body.applicant.id, true);
    expect(await aired()).toEqual(before);
  });
});

test('pictures are served as images, are dropped with a list, and go on to a rematch', async () => {
  const { venue, call, invite } = await open();
  const mat = png({ width: 300 });
  const { id, secret, guest, host, join } = await invite({
    force: pictured('Old', png({ width: 9 })),
    layout: { name: 'Mat', terrain: [], mat: dataUrl(mat) },
  });
  await call(`games/${id}/choices`, { secret, force: pictured('New') });
  expect(venue.sql('select id from pictures')).toHaveLength(2);
  expect(JSON.stringify(venue.sql('select lobby from games'))).not.toContain('base64');

  await join({});
  const players = [host, await venue.sit(id, guest)];
  await players[0].player.concede();
  for (const { player } of players) await player.rematch();
  const rematch = await eventually(() => host.store.match.value.rematch ?? expect.unreachable());
  venue.sql(`delete from pictures where game = '${id}' returning id`);

  const { fielded, layout } = (await call(`games/${rematch}/setup`)).body;
  for (const [image, bytes] of [
    [fielded[1].pictures[0].image, PINK],
    [layout.mat, mat],
  ]) {
    const response = await fetch(`${venue.url}api/games/${rematch}/pictures/${image}`);
    expect([response.headers.get('content-type'), response.headers.get('x-content-type-options')]).toEqual([
      'image/png',
      'nosniff',
    ]);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
  }
  expect((await call(`games/${rematch}/pictures/%00`)).status).toBe(404);
});

test('the largest forces reach a player whole', async () => {
  const { venue, call } = await open();
  const file = parse(squads.formats.force.texts[0]);
  const units = Array.from({ length: 10 }, (_, index) => ({
    ...file.units[0],
    name: `${'隊'.repeat(39)}${index}`,
    models: 10,
  }));
  const force = { ...file, units };
  const { id, links } = (
    await call('games', {
      scenario: 'hoarder',
      seats: ['human', 'random'],
      paceMs: 3_600_000,
      force,
      rival: force,
    })
  ).body;
  const player = await venue.sit(id, secretIn(links.seat));
  await inStep(player, await venue.watch(id));
  expect(Object.keys(player.store.state.value.pieces).length).toBeGreaterThanOrEqual(220);
});

test('the JSON Schemas are served', async () => {
  const { venue } = await open();
  const schema = await (await fetch(`${venue.url}schemas/scenario.schema.json`)).json();
  expect(schema.properties.system.enum).toEqual(systems.map(({ id }) => id));
});
