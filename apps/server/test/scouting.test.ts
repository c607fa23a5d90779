import { randomBot } from '@sandtable/engine';
import { seededRandom } from '@sandtable/match';
import { diceKey, diceStream } from '@sandtable/record';
import { expect, onTestFinished, test, vi } from 'vitest';
import { skirmish } from '../../../packages/systems/src/skirmish/system.ts';
import { Creditor } from '../src/players/stories/creditor.ts';
import { Storage } from '../src/storage/storage.ts';
import { checkOneGameHasThePoints, pointsIn, saveScouts } from './testing/scouting.ts';
import { invite, storyOf } from './testing/stories.ts';
import { eventually, inStep, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

async function open() {
  const venue = await Venue.open({
    systems: [skirmish],
    dice: (_key, position) => diceStream(diceKey('scouts', []), position),
  });
  const [ann, bob] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  const scouts = await saveScouts(ann, 3);
  const [{ id: layout }] = skirmish.scenarios.find(({ id }) => id === 'trapped').layouts;
  const host = (plan = {}) => invite(ann, { scenario: 'trapped', layout, ...scouts, ...plan });
  async function begin(lobby) {
    await lobby.join(bob);
    const seats = [await venue.sit(lobby.id, lobby.secret), await venue.sit(lobby.id, lobby.guestSecret)];
    return { id: lobby.id, seats, points: (await pointsIn(ann, lobby.id))[0] };
  }
  return { venue, ann, bob, scouts, host, begin };
}

/** Plays at random until the host has spent something under a rule, and concedes. */
async function spend({ seats }, rule: string, isSpent: () => boolean) {
  const random = seededRandom(diceKey('scouts', []));
  const { rules } = skirmish;
  const now = () => seats[0].store.state.value;
  while (!isSpent()) {
    const decision = rules.decision(now());
    const spending = decision.offers.filter((offer) => offer.rule === rule && !offer.unavailable);
    const offers = spending.length > 0 ? spending : decision.offers;
    const command = randomBot(rules, now(), { ...decision, offers }, random);
    expect(await seats[decision.seat].player.command(command)).toBeNull();
    await inStep(...seats);
  }
  await seats[0].player.concede();
}

function spendOne(game) {
  return spend(game, 'scouting-points', () => game.seats[0].store.state.value.stashes[0].scoutingPoints < 3);
}

test('Scouting Points go to the first game that starts, and what it leaves to the next', async () => {
  const { ann, host, begin } = await open();
  const [early, late, first] = [await host(), await host(), await begin(await host())];
  const second = await begin(early);
  expect([first.points, second.points]).toEqual([3, 0]);
  const [{ events }] = (await ann.ok(`games/${second.id}/history`)).revisions;
  expect(events[0].text.join('')).toContain('took 3 Scouting Points to another game');

  await spendOne(first);
  expect((await begin(late)).points).toBe(2);
});

test('a game in another Location, or with another force, holds none', async () => {
  const { ann, host, begin } = await open();
  expect((await begin(await host({ location: 'Dry Wells' }))).points).toBe(0);
  const changed = await host();
  await ann.ok(`games/${changed.id}/choices`, { secret: changed.secret, force: skirmish.forces[0].id });
  expect((await begin(changed)).points).toBe(0);
  expect((await begin(await host({ location: 'glowmire' }))).points).toBe(3);
});

test('a rematch has what is left, unless another game has taken it', async () => {
  const { venue, ann, host, begin } = await open();
  const lobby = await host();
  async function rematch(seats) {
    for (const { player } of seats) expect(await player.rematch()).toBeNull();
    const id = seats[1].store.match.value.rematch;
    const next = [await venue.sit(id, lobby.secret), await venue.sit(id, lobby.guestSecret)];
    await next[0].player.concede();
    return { seats: next, points: Math.max(...(await pointsIn(ann, id))) };
  }
  const first = await begin(lobby);
  await spendOne(first);
  const second = await rematch(first.seats);
  const other = await begin(await host());
  const third = await rematch(second.seats);
  await other.seats[0].player.concede();
  const fourth = await rematch(third.seats);
  expect([second, other, third, fourth].map(({ points }) => points)).toEqual([2, 2, 0, 2]);
});

test('a Chem that one game has used is in no later one, though its lobby was open before', async () => {
  const { venue, host, begin } = await open();
  const [waiting, first] = [await host(), await begin(await host())];
  const chemsIn = ({ seats }) => seats[0].store.state.value.stashes[0].chems;
  const [used, ...left] = chemsIn(first);
  await spend(first, used, () => chemsIn(first).length === left.length);
  expect(chemsIn(await begin(waiting))).toEqual(left);
  expect(venue.logged).toEqual([]);
});

test('a crew that plays itself has them in one seat, and its story has that seat’s game', async () => {
  const { venue, ann, scouts, host } = await open();
  const { id, secret, guestSecret, join } = await host();
  await join(ann, { force: scouts.force, savedForce: scouts.savedForce });
  const { applicant } = await ann.ok(`games/${id}/setup`, { secret });
  const { player } = await venue.sit(id, secret);
  await player.admit(applicant.id, true);
  expect(await pointsIn(ann, id)).toEqual([3, 0]);

  // With no sweep, the seat that asks first is credited first.
  const sweeping = vi.spyOn(Creditor.prototype, 'creditAll').mockResolvedValue();
  onTestFinished(() => sweeping.mockRestore());
  await player.concede();
  for (const each of [guestSecret, secret]) await ann.ok(`games/${id}/story`, { secret: each });
  expect(await storyOf(ann, 'scouts')).toEqual([`${id} lost`]);
});

test('of games that start together, one has them', async () => {
  const venue = await Venue.open({ systems: [skirmish] });
  const ann = await Visitor.player(venue.url);
  // Neither game is stored until both have looked for the crew's others.
  const { save } = Storage.prototype;
  const saving = vi.spyOn(Storage.prototype, 'save').mockImplementation(async function (...change) {
    await eventually(() => expect(saving.mock.calls.length).toBeGreaterThan(1));
    return save.apply(this, change);
  });
  onTestFinished(() => saving.mockRestore());
  await checkOneGameHasThePoints([ann]);
});
