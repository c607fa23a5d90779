import { dash } from '@sandtable/match/testing';
import { LIMITS } from '@sandtable/protocol';
import { expect, test } from 'vitest';
import { post, take, talk } from './testing/challenges.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const [BOB, EVE] = ['b'.repeat(22), 'e'.repeat(22)];

async function openLobby(options = {}, plan = {}) {
  const venue = await Venue.open({ systems: [{ ...dash, readForce: () => dash.forces[0] }], ...options });
  const lobby = await post(new Visitor(venue.url), { clockDays: 1, ...plan });
  const host = await venue.sit(lobby.id, lobby.secret);
  const guest = new Visitor(venue.url);
  const say = (secret, text?, invitation?) => talk(guest, lobby.id, secret, text, invitation);
  const read = async (secret, invitation?) => textsOf((await say(secret, undefined, invitation)).body.lines);
  async function reply({ body }, text) {
    return (await host.player.ask({ type: 'chat', text, conversation: body.lines[0].conversation })).refusal;
  }
  return { ...lobby, venue, host, guest, say, read, reply };
}

function textsOf(lines): string[] {
  return lines.map(({ text }) => text);
}

test('each guest talks to the host alone, and only the seated one’s lines go on into the game', async () => {
  const { venue, id, secret, host, guest, say, read, reply } = await openLobby();
  const spectator = await venue.watch(id);
  const [bobs, eves] = [await say(BOB, '<b>1,000?</b>'), await say(EVE, 'Tonight?')];
  await reply(bobs, 'Yes');
  await reply(eves, 'No');
  expect(textsOf(host.store.chat.value)).toEqual(['<b>1,000?</b>', 'Tonight?', 'Yes', 'No']);
  await venue.stop();
  await venue.start();
  expect([await read(BOB), await read(EVE), await read('c'.repeat(22))]).toEqual([
    ['<b>1,000?</b>', 'Yes'],
    ['Tonight?', 'No'],
    [],
  ]);

  await eventually(async () => expect(await host.player.choose({})).toBeNull());
  await take(guest, id, { secret: BOB });
  const carried = [
    { seat: 1, text: '<b>1,000?</b>' },
    { seat: 0, text: 'Yes' },
  ];
  await eventually(() => expect(host.store.chat.value).toMatchObject(carried));
  expect((await venue.sit(id, BOB)).store.chat.value).toMatchObject(carried);
  expect([await read(EVE), (await say(EVE, 'Hello?')).status]).toEqual([[], 409]);
  expect((await reply(eves, 'Sorry')).text).toContain('not in this chat');
  expect([spectator.store.chat.value, spectator.viewer.chat.value]).toEqual([[], []]);

  await venue.stop();
  await venue.start();
  expect((await venue.sit(id, secret)).store.chat.value).toMatchObject(carried);
});

test('what is said to an applicant is not shown to the guest who comes after', async () => {
  const { venue, id, secret, host, guest, read } = await openLobby();
  await take(guest, id, { secret: EVE, force: {} });
  await guest.ok(`games/${id}/challenge/withdraw`, { secret });
  await host.player.chat('Too many cannon');
  expect(await read(EVE)).toEqual(['Too many cannon']);

  await host.player.admit(host.store.match.value.applicant, false);
  await guest.ok(`games/${id}/challenge`, { secret });
  await take(guest, id, { secret: BOB });
  expect((await venue.sit(id, BOB)).store.chat.value).toEqual([]);
});

test('an invitation opens the chat until it is replaced, and a refusal keeps to the delay', async () => {
  const { id, invitation, host, guest, say, read } = await openLobby({}, { delaySeconds: 600 });
  expect((await say(BOB, 'Hello', invitation)).status).toBe(200);
  await host.player.renewInvitation();
  const refused = await say(BOB, 'Still there?', invitation);
  expect([refused.status, await read(BOB, invitation)]).toEqual([403, []]);
  await take(guest, id);
  expect((await say(BOB, 'Still there?', invitation)).body).toEqual(refused.body);
});

test('strangers can say only so much until the host answers', async () => {
  const { id, guest, say, reply } = await openLobby();
  for (let line = 0; line < LIMITS.unansweredLines; line += 1) await say(BOB, 'Well?');
  expect((await say(BOB, 'Well?')).body.error).toContain('Wait for the host');
  await reply(await say(BOB), 'Patience');
  expect((await say(BOB, 'Sorry')).status).toBe(200);

  for (let other = 1; other < LIMITS.conversations; other += 1) await say(`${other}`.repeat(22), 'Hi');
  expect((await say(EVE, 'Hi')).body.error).toContain('as many people as a lobby allows');
  await take(guest, id, { secret: EVE, force: {} });
  expect((await say(EVE, 'Hi')).status).toBe(200);
});

test('a client’s lines are counted, and its reading is not', async () => {
  const { say, read } = await openLobby({ limits: { linesInAMinute: 1 } });
  await read(BOB);
  await say(BOB, 'One');
  expect([(await say(EVE, 'Two')).status, await read(BOB)]).toEqual([429, ['One']]);
});
