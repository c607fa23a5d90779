import { candidateFor } from '@sandtable/engine';
import { dash, PASS, PLANT, ROLL, STUMBLE, stepTo } from '@sandtable/match/testing';
import { expect, test } from 'vitest';
import { createGame } from '../../../web/src/transport/api.ts';
import { eventually, inStep, secretIn, Venue } from '../../test/testing/venue.ts';

/** A bot pool that answers only when the test does. */
function heldBotPool() {
  const asked = [];
  const think = (query, purpose) =>
    new Promise((resolve, reject) => asked.push({ query, purpose, resolve, reject }));
  return { asked, botPool: { think, async close() {} } };
}

async function sitAlone(venue: Venue) {
  const { id, links } = await createGame({ scenario: 'sprint', seats: ['human', 'tactician'], paceMs: 20 });
  return venue.sit(id, secretIn(links.seat));
}

function commandsGiven(venue: Venue) {
  return venue
    .sql('SELECT action FROM revisions ORDER BY revision')
    .flatMap(({ action }) => JSON.parse(action).command ?? []);
}

test('two people play on while ten bots think', async () => {
  const { asked, botPool } = heldBotPool();
  const venue = await Venue.open({ botPool });
  for (let game = 0; game < 10; game += 1) {
    await createGame({ scenario: 'sprint', seats: ['tactician', 'tactician'], paceMs: 20 });
  }
  await eventually(() => expect(asked).toHaveLength(10));

  const { host, guest } = await venue.startGame();
  expect(await host.player.command(PASS)).toBeNull();
  await inStep(host, guest);
  expect(await guest.player.command(PLANT)).toBeNull();
  expect(asked).toHaveLength(10);
});

test('a bot that plays a person is told apart from bots that play alone, and from a hint', async () => {
  const { asked, botPool } = heldBotPool();
  const venue = await Venue.open({ botPool });
  await createGame({ scenario: 'sprint', seats: ['tactician', 'tactician'], paceMs: 20 });
  await eventually(() => expect(asked).toHaveLength(1));
  await (await sitAlone(venue)).player.command(PASS);
  void (await sitAlone(venue)).player.hint();
  await eventually(() => expect(asked).toHaveLength(3));
  expect(asked.map(({ purpose }) => purpose)).toEqual(['bots-alone', 'opponent', 'advice']);
});

test.each([
  ['fails', (thought) => thought.reject(new Error('Out of memory'))],
  ['breaks a rule', (thought) => thought.resolve(stepTo(5000))],
  ['makes the rules throw', (thought) => thought.resolve(STUMBLE)],
])('a bot that %s gives the fallback', async (_name, answer) => {
  const { asked, botPool } = heldBotPool();
  const venue = await Venue.open({ botPool });
  const { player } = await sitAlone(venue);
  await player.command(PASS);
  await eventually(() => answer(asked[0]));
  await eventually(() => expect(commandsGiven(venue)).toEqual([PASS, ROLL]));
});

test('a thought about a position that was undone is dropped, and the bot thinks again', async () => {
  const { asked, botPool } = heldBotPool();
  const venue = await Venue.open({ botPool });
  const { player } = await sitAlone(venue);
  for (const _again of [1, 2]) {
    await player.command(PASS);
    expect(await player.undo()).toBeNull();
  }
  await player.command(PASS);
  expect(asked).toHaveLength(1);

  asked[0].resolve(PLANT);
  await eventually(() => asked[1].resolve(PASS));
  await eventually(() => expect(commandsGiven(venue)).toEqual([PASS, PASS, PASS, PASS]));
  expect(asked).toHaveLength(2);
});

/** It wants to step east. Planting hands one choice over, and passing all of them until the runner has gone 1,500. */
function delegating() {
  const placeOf = (state) => state.pieces[`runner-${state.awaiting.seat}`].at.x;
  const decision = (state) => {
    const plain = dash.rules.decision(state);
    const delegates = { plant: 'this', pass: plain && placeOf(state) < 1500 ? 'all' : undefined };
    return (
      plain && { ...plain, offers: plain.offers.map((each) => ({ ...each, delegates: delegates[each.id] })) }
    );
  };
  const heuristics = {
    ...dash.heuristics,
    candidates: (state) => [candidateFor(1, stepTo(placeOf(state) + 500))],
  };
  const offer = (state, id) => decision(state)?.offers.find((each) => each.id === id);
  return { ...dash, heuristics, rules: { ...dash.rules, decision, offer } };
}

test('a hint is the tactician’s command, and changes nothing', async () => {
  const venue = await Venue.open({ systems: [delegating()] });
  const { player } = await sitAlone(venue);
  expect(await player.hint()).toEqual({ hint: stepTo(500) });
  expect(commandsGiven(venue)).toEqual([]);
});

test('there is no hint against a person', async () => {
  const venue = await Venue.open({ systems: [delegating()] });
  const { host } = await venue.startGame();
  expect(await host.player.hint()).toEqual({
    refusal: { rule: 'referee', text: 'There are no hints in a game against a person' },
  });
});

test('the tactician makes the choice that is handed to it, which can be undone', async () => {
  const venue = await Venue.open({ systems: [delegating()] });
  const { host } = await venue.startGame();
  expect(await host.player.command(PLANT)).toBeNull();
  expect(commandsGiven(venue)).toEqual([stepTo(500)]);
  expect(await host.player.undo()).toBeNull();
});

test('it makes them all for as long as that is on offer, and an undo gives the choice back', async () => {
  const venue = await Venue.open({ systems: [delegating()] });
  const { host } = await venue.startGame();
  await host.player.command(PASS);
  await eventually(() => expect(host.store.state.value.pieces['runner-0'].at.x).toBe(1500));
  expect(await host.player.undo()).toBeNull();
  expect(await host.player.command(ROLL)).toBeNull();
  expect(commandsGiven(venue)).toEqual([stepTo(500), stepTo(1000), stepTo(1500), ROLL]);
});

test('a pause holds them up, and they go on after it', async () => {
  const { asked, botPool } = heldBotPool();
  const venue = await Venue.open({ systems: [delegating()], botPool });
  const { host, guest } = await venue.startGame({ clockMinutes: 30 });
  async function agree(kind) {
    await inStep(host, guest);
    expect(await guest.player.propose({ kind })).toBeNull();
    await eventually(() => expect(host.store.match.value.proposal).toBeTruthy());
    expect(await host.player.answer(host.store.match.value.proposal.id, true)).toBeNull();
  }
  const given = host.player.command(PASS);
  await eventually(() => asked[0].resolve(stepTo(1000)));
  await given;

  await agree('pause');
  asked[1].resolve(stepTo(1200));
  await agree('resume');
  await eventually(() => asked[2].resolve(stepTo(1500)));
  await eventually(() => expect(commandsGiven(venue)).toEqual([stepTo(1000), stepTo(1500)]));
});

test('a hint that failed can be asked for again', async () => {
  const { asked, botPool } = heldBotPool();
  const { player } = await sitAlone(await Venue.open({ botPool }));
  const first = player.hint();
  await eventually(() => asked[0].reject(new Error('Too slow')));
  expect((await first).refusal.text).toBe('The bot could not think of anything just now');
  const second = player.hint();
  await eventually(() => asked[1].resolve(PLANT));
  expect(await second).toEqual({ hint: PLANT });
});

test('if the tactician fails, the rules make the choice', async () => {
  const botPool = { think: () => Promise.reject(new Error('Out of memory')), async close() {} };
  const venue = await Venue.open({ systems: [delegating()], botPool });
  const { host } = await venue.startGame();
  expect(await host.player.command(PLANT)).toBeNull();
  expect(commandsGiven(venue)).toEqual([PLANT]);
  expect(venue.logged).toEqual([expect.stringContaining('Out of memory')]);
});
