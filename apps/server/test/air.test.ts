import { PLANT } from '@sandtable/match/testing';
import { channelOf } from '@sandtable/record';
import { expect, test } from 'vitest';
import { advanceTo, now } from '../src/common/time.ts';
import { linkSecret } from './testing/devices.ts';
import { enter, gameBetween, hostGame, secretOn } from './testing/own-games.ts';
import { Organiser } from './testing/tournaments.ts';
import { eventually, secretIn, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const DELAY = 600;
const LINGER = 12;

/** A running server airs nothing early when its clock is set forward, so it restarts. */
async function pass(venue: Venue, seconds: number) {
  await venue.stop();
  advanceTo(now() + 1000 * seconds);
  await venue.start();
}

function onAir({ url }: Venue, station: string) {
  return new Visitor(url, {}).ok(`air/${station}`);
}

async function concede(player: Visitor, game: string) {
  await (await enter(player, game, await secretOn(player, game))).ask({ type: 'concede' });
}

/** Four people. `play` starts a round, brings everybody to their table, and gives each game with a way to end it. */
async function eventOfFour(venue: Venue, terms = {}) {
  const event = await Organiser.create(venue.url, terms);
  const people = [];
  for (const name of ['Ann', 'Bob', 'Cat', 'Dan']) people.push(await event.signUp(name));
  async function play() {
    const tables = [];
    for (const { game, entrants } of (await event.startRound()).tables) {
      const players = entrants.map((entrant) => people.find(({ id }) => id === entrant).visitor);
      for (const player of players)
        await (await enter(player, game, await secretOn(player, game))).ask({ type: 'arrive' });
      tables.push({ game, end: () => concede(players[0], game) });
    }
    return tables;
  }
  const desk = secretIn((await event.ok('air')).links.desk);
  const cast = (game: string | null, secret = desk) =>
    event.visitor.call(`air/${event.id}/feature`, { secret, game });
  return { event, play, desk, cast, shown: async () => (await onAir(venue, event.id)).game };
}

test('an event’s station moves on only as its games air', async () => {
  const venue = await Venue.open();
  const { event, play, cast, shown } = await eventOfFour(venue, { delaySeconds: DELAY });
  const [top, second] = await play();
  expect(await shown()).toBeNull();
  await pass(venue, DELAY);
  expect(await shown()).toBe(top.game);

  await top.end();
  await pass(venue, 100);
  await second.end();
  const [next] = await play();
  expect((await cast(next.game)).body).toEqual((await cast('nonsense')).body);
  await event.ok('air', { feature: next.game });
  await pass(venue, DELAY - 150);
  expect(await onAir(venue, event.id)).toMatchObject({ game: top.game, isChosen: false });
  await pass(venue, 50 + LINGER);
  expect(await shown()).toBe(second.game);
  await pass(venue, 100);
  expect(await onAir(venue, event.id)).toMatchObject({ game: next.game, isChosen: true });
});

test('the organiser’s choice waits for the delay, and the caster’s does not', async () => {
  const venue = await Venue.open();
  const { event, play, cast, shown } = await eventOfFour(venue, { delaySeconds: DELAY });
  const [top, second] = await play();
  await pass(venue, DELAY);
  const before = await onAir(venue, event.id);
  await event.ok('air', { feature: second.game });
  await pass(venue, DELAY - 60);
  expect(await onAir(venue, event.id)).toEqual(before);
  await pass(venue, 60);
  expect(await shown()).toBe(second.game);
  expect((await cast(null)).body).toMatchObject({ game: top.game, isChosen: false });
});

test('the caster’s link only features tables, until it is replaced', async () => {
  const venue = await Venue.open();
  const { event, play, desk, cast } = await eventOfFour(venue);
  const [, { game }] = await play();
  expect((await cast(game)).body).toEqual({
    game,
    isChosen: true,
    event: event.id,
    channel: channelOf(desk),
  });
  for (const route of ['organiser', 'air', 'finish'])
    expect((await event.call(route, { secret: desk })).status).toBe(403);

  const fresh = secretIn((await event.ok('air', { replaceDesk: true })).links.desk);
  expect((await cast(null)).status).toBe(403);
  expect((await cast(game, fresh)).body.channel).toBe(channelOf(fresh));
  expect((await event.call('air', { feature: 'nonsense' })).status).toBe(409);
  for (const id of ['nonsense', '%00']) expect((await event.visitor.call(`air/${id}`)).status).toBe(404);
});

async function streamer(venue: Venue) {
  const [ann, bob] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  const { station } = await ann.ok('me/air', { link: 'make' });
  return { ann, bob, station, shown: async () => (await onAir(venue, station.id)).game };
}

test('a permanent link leaves a delayed game only once its end has aired, pin or no pin', async () => {
  const venue = await Venue.open();
  const { ann, bob, shown } = await streamer(venue);
  const delayed = await gameBetween(bob, ann, { delaySeconds: DELAY });
  await ann.ok('me/air', { pin: delayed.id });
  expect(await shown()).toBeNull();
  await pass(venue, DELAY);
  expect(await shown()).toBe(delayed.id);

  await concede(bob, delayed.id);
  const next = await gameBetween(ann, bob);
  await ann.ok('me/air', { pin: next.id });
  await pass(venue, DELAY - 60);
  expect(await shown()).toBe(delayed.id);
  await pass(venue, 60 + LINGER);
  expect(await shown()).toBe(next.id);
});

test('a permanent link follows its player’s own moves in slow games, and nobody else’s game', async () => {
  const venue = await Venue.open();
  const { ann, bob, shown } = await streamer(venue);
  const first = await gameBetween(ann, bob, { clockDays: 1.5 });
  await pass(venue, 1);
  const second = await gameBetween(ann, bob, { clockDays: 3 });
  const lobby = await hostGame(ann);
  expect(await shown()).toBe(second.id);
  await (await enter(ann, first.id, first.secrets[0])).ask({ type: 'command', command: PLANT });
  await eventually(async () => expect(await shown()).toBe(first.id));

  const others = await gameBetween(bob, await Visitor.player(venue.url));
  for (const { id } of [lobby, others]) expect((await ann.call('me/air', { pin: id })).status).toBe(409);
  expect((await ann.ok('me/air', { pin: second.id })).station.choice.game).toBe(second.id);
  expect(await shown()).toBe(second.id);
  await concede(bob, second.id);
  await pass(venue, LINGER);
  expect((await ann.ok('me/air')).station.choice).toBeNull();
});

test('a permanent link exists only when asked for, and goes with its player', async () => {
  const venue = await Venue.open();
  const { ann, bob, station } = await streamer(venue);
  const isOn = async ({ id }) => (await new Visitor(venue.url).call(`air/${id}`)).status === 200;
  expect(await bob.ok('me/air')).toEqual({ station: null });
  expect(await new Visitor(venue.url).ok('me/air')).toEqual({ station: null });
  expect(await ann.ok('me/air', { link: 'make' })).toEqual({ station });
  expect((await ann.ok('me/download')).overlayLink).toEqual({ pinned: null });

  const { station: replaced } = await ann.ok('me/air', { link: 'replace' });
  expect([await isOn(station), await isOn(replaced)]).toEqual([false, true]);
  await ann.ok('links/use', { secret: await linkSecret(bob, 'device'), merge: true });
  expect(await bob.ok('me/air')).toEqual({ station: replaced });

  const { ann: cat, station: cats } = await streamer(venue);
  await cat.ok('links/use', { secret: await linkSecret(bob, 'device'), merge: true });
  expect([await isOn(cats), await isOn(replaced)]).toEqual([false, true]);
  await bob.ok('me/air', { link: 'remove' });
  expect(await isOn(replaced)).toBe(false);
  const { station: last } = await bob.ok('me/air', { link: 'make' });
  await bob.ok('me/delete', { id: bob.id });
  expect(await isOn(last)).toBe(false);
});
