import { PASS, PLANT } from '@sandtable/match/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clearGames } from '../src/cli/games.ts';
import { post, take, talk } from './testing/challenges.ts';
import { correspondents, hasHad } from './testing/correspondents.ts';
import { vapidClaims } from './testing/push-service.ts';
import { eventually, inStep, secretIn } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

// A test shows that a notice was not sent by the one that follows it.
const BEGUN = 'Your game has begun';
const MOVE = 'Your move';

test('a notice is encrypted for its device, and signed with a key that outlasts a restart', async () => {
  const { venue, ann, start } = await correspondents();
  const { key } = await ann.ok('notices/key', {});
  await venue.stop();
  await venue.start();
  const { id } = await start({ clockDays: 3 });
  await hasHad(ann.inbox, BEGUN);

  const body = 'Sprint against Bob. It is your move. You have 3 days.';
  expect(ann.inbox.notices).toEqual([{ title: BEGUN, body, game: id }]);
  const [{ headers }] = ann.inbox.requests;
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '1209600' });
  expect(JSON.stringify(headers)).not.toContain(id);
  const claims = vapidClaims(headers.authorization, key);
  expect(claims).toMatchObject({ aud: 'https://fcm.googleapis.com', sub: 'mailto:webmaster@127.0.0.1' });
  expect(claims.exp - Date.now() / 1000).toBeLessThan(24 * 3600);
});

test('it comes once each time that the move passes, not for each decision, nor again after a restart', async () => {
  const { venue, ann, bob, start } = await correspondents();
  const { sit } = await start({ clockDays: 1 });
  await hasHad(ann.inbox, BEGUN);
  let host = await sit(0);
  await host.player.command(PASS);
  await hasHad(bob.inbox, MOVE);
  host.close();

  const guest = await sit(1);
  await guest.player.command(PLANT);
  guest.close();
  await venue.stop();
  await venue.start();
  await eventually(() => expect(venue.sql('SELECT due_at FROM games')[0].due_at).toBeGreaterThan(Date.now()));
  host = await sit(0);
  expect(await host.player.propose({ kind: 'draw' })).toBeNull();
  await hasHad(bob.inbox, MOVE, 'Ann offers a draw');

  const back = await sit(1);
  await back.player.command(PASS);
  await inStep(back, host);
  back.close();
  await host.player.command(PASS);
  await hasHad(bob.inbox, MOVE, 'Ann offers a draw', MOVE);
  expect(ann.inbox.titles).toEqual([BEGUN]);
});

test('nobody is told while at the table, but a hidden tab is not there, and nor is one who leaves with the move', async () => {
  const { venue, ann, bob, start } = await correspondents();
  const { sit } = await start();
  await hasHad(ann.inbox, BEGUN);
  const [host, guest] = [await sit(0), await sit(1)];
  for (const player of [host, guest]) player.look(true);
  await host.player.command(PASS);
  await inStep(host, guest);
  await guest.player.command(PASS);
  await inStep(guest, host);
  host.look(false);
  await hasHad(ann.inbox, BEGUN, MOVE);
  expect(bob.inbox.titles).toEqual([]);

  host.look(true);
  await host.player.command(PASS);
  guest.close();
  await hasHad(bob.inbox, MOVE);
  await host.player.concede();
  await hasHad(bob.inbox, MOVE, 'You won');
  await host.player.rematch();
  await hasHad(bob.inbox, MOVE, 'You won', 'Ann wants a rematch');
  host.close();
  await venue.stop();
  expect(ann.inbox.titles).toEqual([BEGUN, MOVE]);
});

test('an opponent who keeps undoing a move, or keeps asking, is heard once', async () => {
  const { bob, start } = await correspondents();
  const { player, store } = await (await start()).sit(0);
  await player.command(PASS);
  await hasHad(bob.inbox, MOVE);
  expect([await player.undo(), await player.command(PASS)]).toEqual([null, null]);
  await player.propose({ kind: 'draw' });
  await hasHad(bob.inbox, MOVE, 'Ann offers a draw');
  await player.answer(store.match.value.proposal.id, false);
  expect(await player.propose({ kind: 'draw' })).toBeNull();
  await player.concede();
  await hasHad(bob.inbox, MOVE, 'Ann offers a draw', 'You won');
});

test('the operator’s clearing of idle games spares one whose clock in days is running', async () => {
  const { venue, start } = await correspondents();
  const { id } = await start({ clockDays: 14 });
  await start();
  await venue.stop();
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  vi.stubEnv('DATABASE_URL', '');
  await clearGames({ data: venue.folder, idleDays: -1, yes: true });
  expect(venue.sql('SELECT id FROM games')).toEqual([{ id }]);
});

test('a reload brings no notice, and one that was waiting when the server stopped is sent afterwards', async () => {
  const { service, venue, ann, start } = await correspondents({ push: { graceMs: 600_000 } });
  const { sit } = await start({ clockDays: 1 });
  const host = await sit(0);
  host.look(true);
  host.close();
  (await sit(0)).close();
  await venue.stop();
  expect(service.paths).toEqual([]);
  await venue.start({ push: { fetch: service.fetch, graceMs: 0 } });
  await hasHad(ann.inbox, MOVE);
});

test('a sleeping game is loaded for one reminder, and again to be lost on time', async () => {
  const { venue, ann, bob, start } = await correspondents();
  await start({ clockDays: 1 });
  const hoursUntilDue = () =>
    Math.round((venue.sql('SELECT due_at FROM games')[0].due_at - Date.now()) / 3_600_000);
  async function pass(hours: number): Promise<void> {
    await venue.stop();
    venue.sql(`UPDATE revisions SET time = time - ${hours * 3_600_000}`);
    venue.sql('DELETE FROM outages');
    venue.sql('UPDATE games SET due_at = 0');
    await venue.start();
  }
  await eventually(() => expect(hoursUntilDue()).toBe(18));
  expect(venue.sql('SELECT wake_at FROM games')).toEqual([{ wake_at: null }]);

  await pass(19);
  await hasHad(ann.inbox, BEGUN, 'Your time is running out');
  expect(ann.inbox.notices[1].body).toMatch(/You have 5 hours/);
  await pass(2);
  await eventually(() => expect(hoursUntilDue()).toBe(3));
  await pass(4);
  await hasHad(ann.inbox, BEGUN, 'Your time is running out', 'You lost');
  await hasHad(bob.inbox, 'You won');
  expect(venue.sql('SELECT due_at FROM games')).toEqual([{ due_at: null }]);
});

test('an expired subscription is dropped, a failing one is kept, and a redirect is not followed', async () => {
  const { service, venue, ann, bob, start } = await correspondents();
  [ann.inbox.answer, bob.inbox.answer] = [410, 307];
  const { sit } = await start();
  await eventually(async () => expect((await ann.ok('notices')).endpoint).toBeNull());
  await (await sit(0)).player.command(PASS);
  await eventually(() => expect(venue.logged.join()).toMatch(/answered 307/));
  expect((await bob.ok('notices')).endpoint).toBe(bob.inbox.endpoint);
  expect(service.paths).not.toContain('/elsewhere');
  expect(venue.logged.join()).not.toContain('/send/');
});

test('a service that hangs holds up no move, no other service and no shutdown', async () => {
  const { venue, ann, bob, start } = await correspondents({ push: { timeoutMs: 600_000 } });
  ann.inbox.answer = 'hang';
  for (let games = 0; games < 9; games += 1) await start();
  const { sit } = await start();
  const host = await sit(0);
  expect(await host.player.command(PASS)).toBeNull();
  await hasHad(bob.inbox, MOVE);
  await eventually(() => expect(ann.inbox.requests).toHaveLength(8));
  await venue.stop();
  await eventually(() => expect(ann.inbox.abandoned).toBe(8));
  expect(ann.inbox.requests).toHaveLength(8);
});

test('a request that hangs is given up', async () => {
  const { venue, ann, start } = await correspondents({ push: { timeoutMs: 50 } });
  ann.inbox.answer = 'hang';
  await start();
  await eventually(() => expect(venue.logged.join()).toMatch(/did not answer in time/));
  expect((await ann.ok('notices')).endpoint).toBe(ann.inbox.endpoint);
});

test('only the known services’ addresses are taken, and only sound keys', async () => {
  const { service, venue, ann, start } = await correspondents();
  const { keys } = ann.inbox.subscription;
  for (const endpoint of [
    venue.url,
    'https://push.example/a',
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://me:pw@fcm.googleapis.com/a',
    'https://fcm.googleapis.com@push.example/a',
    'https://fcm.googleapis.com.push.example/a',
    'https://notpush.apple.com/a',
    'fcm.googleapis.com',
  ]) {
    const { status, body } = await ann.call('notices/subscribe', { endpoint, keys });
    expect([status, body.error], endpoint).toEqual([
      400,
      expect.stringMatching(/not one that the server posts to/),
    ]);
  }
  const offCurve = { ...keys, p256dh: `B${'A'.repeat(86)}` };
  const answer = await ann.call('notices/subscribe', { endpoint: ann.inbox.endpoint, keys: offCurve });
  expect(answer.body.error).toMatch(/not a P-256 public key/);
  for (const host of [
    'jmt17.google.com',
    'updates.push.services.mozilla.com',
    'wns2-am3p.notify.windows.com',
  ])
    await ann.ok('notices/subscribe', service.newInbox(host).subscription);

  venue.sql(`UPDATE push_subscriptions SET endpoint = 'https://push.example/' || device`);
  await start();
  await eventually(() => expect(venue.logged.join()).toMatch(/not that of a known push service/));
  expect(service.paths).toEqual([]);
});

test('a subscription is one device’s, and goes with it', async () => {
  const { venue, ann, bob } = await correspondents();
  expect((await new Visitor(venue.url).call('notices/subscribe', ann.inbox.subscription)).status).toBe(401);
  await bob.ok('notices/subscribe', ann.inbox.subscription);
  expect((await ann.ok('notices')).endpoint).toBeNull();
  expect((await bob.ok('notices/unsubscribe', {})).endpoint).toBeNull();

  await ann.ok('notices/subscribe', ann.inbox.subscription);
  expect((await ann.ok('me/download')).notices).toEqual([{ device: expect.any(String), service: 'Google' }]);
  await ann.ok('me/delete', { id: ann.id });
  expect(venue.sql('SELECT * FROM push_subscriptions')).toEqual([]);
});

test('a bot that waits in an untimed game calls nobody', async () => {
  const { venue, ann, start } = await correspondents();
  const { id, links } = await ann.ok('games', { scenario: 'sprint', seats: ['human', 'random'] });
  (await venue.sit(id, secretIn(links.seat))).close();
  await start();
  await hasHad(ann.inbox, BEGUN);
});

test('a guest’s question calls a host who is away, once until it is answered', async () => {
  const WRITTEN = 'A guest has written in your lobby';
  const { venue, ann, bob } = await correspondents();
  const { id, secret } = await post(ann, { clockDays: 1 });
  const guestSecret = `guest-of-${id}`;
  const ask = async (text: string) => (await talk(bob, id, guestSecret, text)).body.lines;
  const [{ conversation }] = await ask('Two days?');
  await hasHad(ann.inbox, WRITTEN);
  await venue.stop();
  await venue.start();
  await ask('Or three?');

  const host = await venue.sit(id, secret);
  host.look(false);
  await host.player.ask({ type: 'chat', text: 'One', conversation });
  await ask('Very well');
  await hasHad(ann.inbox, WRITTEN, WRITTEN);
  await take(bob, id, { secret: guestSecret });
  await hasHad(ann.inbox, WRITTEN, WRITTEN, BEGUN);
});
