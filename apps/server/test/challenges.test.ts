import { dash } from '@sandtable/match/testing';
import { LIMITS } from '@sandtable/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { advanceTo, now } from '../src/common/time.ts';
import { listedBy, post, take } from './testing/challenges.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const [SECOND, DAY] = [1000, 24 * 60 * 60_000];
const NOT_OPEN = { status: 409, body: { error: expect.stringContaining('somebody else has taken it') } };

async function open(options = {}) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const venue = await Venue.open(options);
  return { venue, ann: new Visitor(venue.url), bob: new Visitor(venue.url) };
}

function wait(ms: number): void {
  advanceTo(now() + ms);
}

/** The server looks its challenges over every ten seconds. */
function lookOver(): void {
  vi.advanceTimersByTime(10 * SECOND);
}

test('a challenge is listed with its terms as they now are, and whoever takes it is seated', async () => {
  const { venue, ann, bob } = await open();
  const { id, secret } = await post(ann, { name: 'Ann', clockMinutes: 30 });
  const host = await venue.sit(id, secret);
  await host.player.choose({ name: 'Annie', clockMinutes: 45 });
  const terms = { id, name: 'Annie', clockMinutes: 45, clockDays: 0, scenario: { id: 'sprint' } };
  expect((await bob.ok('challenges')).challenges).toMatchObject([{ ...terms, isYours: false }]);
  expect((await ann.ok('challenges')).challenges).toMatchObject([{ isYours: true }]);

  expect(await take(bob, id, { name: 'Bob' })).toMatchObject({ status: 200, body: { status: 'seated' } });
  await eventually(() => expect(host.store.match.value.seats[1].name).toBe('Bob'));
  expect(venue.sql('select * from challenges')).toEqual([]);
});

test('of many takers at once one is seated, and may ask again', async () => {
  const { ann, bob } = await open();
  const { id } = await post(ann, { clockDays: 1 });
  const secrets = [...'abcde'].map((letter) => letter.repeat(22));
  const answers = await Promise.all(secrets.map((secret) => take(bob, id, { secret })));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject(Array(4).fill(NOT_OPEN));
  const secret = secrets[answers.findIndex(({ status }) => status === 200)];
  expect((await take(bob, id, { secret })).body.status).toBe('seated');
});

test('a taker with a force of their own holds the challenge until the host answers', async () => {
  const { venue, ann, bob } = await open({ systems: [{ ...dash, readForce: () => dash.forces[0] }] });
  const { id, secret } = await post(ann, { clockDays: 1 });
  expect((await take(bob, id, { force: {} })).status).toBe(202);
  expect([await listedBy(bob), await take(bob, id)]).toMatchObject([[], NOT_OPEN]);

  const host = await venue.sit(id, secret);
  await host.player.admit(host.store.match.value.applicant, false);
  expect(await listedBy(bob)).toEqual([id]);
});

test('only a posted lobby is open, and only its host posts or withdraws it', async () => {
  const { ann, bob } = await open();
  const { id, secret, invitation } = await post(ann, { clockDays: 1 });
  for (const path of ['challenge', 'challenge/withdraw'])
    expect((await bob.call(`games/${id}/${path}`, { secret: invitation })).status).toBe(403);
  expect(await listedBy(bob)).toEqual([id]);

  await ann.ok(`games/${id}/challenge/withdraw`, { secret });
  expect([await listedBy(bob), await take(bob, id)]).toMatchObject([[], NOT_OPEN]);
  expect((await take(bob, id, { invitation })).status).toBe(200);
  expect((await ann.call(`games/${id}/challenge`, { secret })).body.error).toContain('already started');
});

test('a live challenge lasts while its poster is there, and through a short absence', async () => {
  const { venue, ann, bob } = await open();
  const { id, secret } = await post(ann);
  const host = await venue.sit(id, secret);
  wait(25 * SECOND);
  lookOver();
  await eventually(() =>
    expect(venue.sql('select * from challenges')[0].expires_at).toBeGreaterThan(now() + 20_000),
  );

  host.close();
  await eventually(async () => expect((await bob.ok(`games/${id}`)).match.seats[0].online).toBe(false));
  wait(15 * SECOND);
  expect(await listedBy(bob)).toEqual([id]);
  expect((await take(bob, id)).body.error).toContain('not at the table just now');
  lookOver();
  wait(16 * SECOND);
  expect([await listedBy(bob), await take(bob, id)]).toMatchObject([[], NOT_OPEN]);

  await venue.sit(id, secret);
  lookOver();
  await eventually(async () => expect(await listedBy(bob)).toEqual([id]));
});

test('after a restart, a live challenge whose poster is long gone stays off the list', async () => {
  const { venue, ann, bob } = await open();
  const [live, daily] = [await post(ann), await post(ann, { clockDays: 3 })];
  await venue.stop();
  wait(10 * 60 * SECOND);
  await venue.start();
  expect(await listedBy(bob)).toEqual([daily.id]);

  const host = await venue.sit(live.id, live.secret);
  lookOver();
  await eventually(() => expect(host.store.match.value.challenge).toBeUndefined());
  expect(await listedBy(bob)).toEqual([daily.id]);
});

test('a challenge in days is listed for a week, after the live ones', async () => {
  const { ann, bob } = await open();
  const daily = await post(ann, { clockDays: 3 });
  wait(7 * DAY - 20 * SECOND);
  const live = await post(ann);
  expect(await listedBy(bob)).toEqual([live.id, daily.id]);
  wait(21 * SECOND);
  expect([await listedBy(bob), await take(bob, daily.id)]).toMatchObject([[live.id], NOT_OPEN]);
});

test('under a delay, a challenge that was taken looks the same as one that was withdrawn', async () => {
  const { ann, bob } = await open();
  const plan = { clockDays: 1, delaySeconds: 600 };
  const [taken, withdrawn] = [await post(ann, plan), await post(ann, plan)];
  const seen = async ({ id }) => bob.ok(`games/${id}`);
  const before = await seen(taken);
  await take(bob, taken.id, { name: 'Bob' });
  await ann.ok(`games/${withdrawn.id}/challenge/withdraw`, { secret: withdrawn.secret });
  expect(await seen(taken)).toEqual(before);
  expect([await take(bob, taken.id), await take(bob, withdrawn.id)]).toMatchObject([NOT_OPEN, NOT_OPEN]);
});

test('a player and a client may each post only so many', async () => {
  const most = LIMITS.challengesOfAPlayer;
  const { venue, bob } = await open({ limits: { challengesInAnHour: most + 1 } });
  const ann = await Visitor.player(venue.url);
  for (let posted = 0; posted < most; posted += 1) await post(ann, { clockDays: 1 });
  await expect(post(ann)).rejects.toThrow(`You have ${most} open challenges`);
  await post(bob);
  await expect(post(bob)).rejects.toThrow(`Your address has posted ${most + 1} challenges`);
  expect(await listedBy(bob)).toHaveLength(most + 1);
});

test('with challenges off, none is listed, posted or taken', async () => {
  const { venue, ann, bob } = await open();
  const { id } = await post(ann, { clockDays: 1 });
  await venue.stop();
  await venue.start({ challenges: 'off' });
  expect(await bob.ok('challenges')).toEqual({ isOn: false, challenges: [] });
  expect(await take(bob, id)).toMatchObject(NOT_OPEN);
  await expect(post(ann)).rejects.toThrow('This server has no open challenges');
});
