import { forcesFor, randomBot, scoreOf } from '@sandtable/engine';
import { isSolo, seededRandom } from '@sandtable/match';
import { diceKey, diceStream } from '@sandtable/record';
import { loadSystems } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { createGame, getGame } from '../../web/src/transport/api.ts';
import { offeringsOf } from '../src/common/scenarios.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

const systems = await loadSystems();
const offerings = [...offeringsOf(systems).values()];
const duels = offerings.filter(({ scenario }) => !isSolo(scenario));
const solos = offerings.filter(({ scenario }) => isSolo(scenario));

/** The table waits before each of its steps, so a whole solo game is too slow here. This is a few turns. */
const SOLO_REVISIONS = 150;

test.each(duels)(
  '$scenario.name is played over the wire by its largest forces, and joined at each kind of decision',
  async ({ system, scenario }) => {
    const key = diceKey(scenario.id, []);
    const random = seededRandom(diceKey(scenario.id, ['bots']));
    const forces = system.forces
      .toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)
      .slice(0, 2);
    const venue = await Venue.open({
      systems: [{ ...system, forces }],
      dice: (_key, position) => diceStream(key, position),
    });
    const joinedAt = new Set();
    const { id, secrets, host, guest } = await venue.startGame({ scenario: scenario.id });
    const spectator = await venue.watch(id);
    const everyone = [host, guest, spectator];

    for (let commands = 1; !host.store.state.value.result; commands += 1) {
      // Each player works out the decision from their own copy of the state, as the table does.
      const { store, player } = everyone[host.store.state.value.awaiting.seat];
      const state = store.state.value;
      const decision = system.rules.decision(state);
      // After "Place all for me" the server goes on by itself, and would race this player.
      const offers = decision.offers.filter(({ delegates }) => delegates !== 'all');
      expect(
        await player.command(randomBot(system.rules, state, { ...decision, offers }, random)),
      ).toBeNull();
      if (commands % 7 === 0 && store.match.value.undoableBy === store.seat.value) {
        expect(await player.undo()).toBeNull();
        expect(store.state.value).toEqual(state);
      }
      const { revision } = store.match.value;
      await eventually(() => {
        for (const each of everyone) expect(each.store.match.value.revision).toBe(revision);
      });

      const step = host.store.state.value.agenda[0]?.step;
      if (commands % 20 === 0 || !joinedAt.has(step)) {
        joinedAt.add(step);
        const latecomers = [await venue.sit(id, secrets[1]), await venue.watch(id)];
        await inStep(host, guest, spectator, ...latecomers);
        for (const latecomer of latecomers) latecomer.close();
      }
    }

    await venue.stop();
    await venue.start();
    await inStep(host, guest, spectator, await venue.watch(id));
    expect(await getGame(id)).toMatchObject({ status: 'finished', score: scoreOf(host.store.state.value) });
    expect(venue.logged).toEqual([]);
  },
);

test.each(solos)('$scenario.name is played against the table over the wire', async ({ system, scenario }) => {
  const key = diceKey(scenario.id, []);
  const random = seededRandom(diceKey(scenario.id, ['bots']));
  const venue = await Venue.open({ systems, dice: (_key, position) => diceStream(key, position) });
  const rival = forcesFor(system.forces, 1)[0].id;
  const { id, links } = await createGame({ scenario: scenario.id, rival, paceMs: 20 });
  const seat = await venue.sit(id, secretIn(links.seat));
  const spectator = await venue.watch(id);
  const { store, player } = seat;

  for (;;) {
    await eventually(() => expect(store.state.value.awaiting?.seat).not.toBe(1));
    const state = store.state.value;
    if (state.result || store.match.value.revision >= SOLO_REVISIONS) break;
    const command = randomBot(system.rules, state, system.rules.decision(state), random);
    expect(await player.command(command)).toBeNull();
  }
  const tableSteps = venue.sql("SELECT 1 FROM revisions WHERE json_extract(action, '$.seat') = 1");
  expect(tableSteps.length).toBeGreaterThan(0);

  await venue.stop();
  await venue.start();
  await inStep(seat, spectator, await venue.sit(id, secretIn(links.seat)), await venue.watch(id));
  if (!store.state.value.result) expect(await player.concede()).toBeNull();
  expect(await getGame(id)).toMatchObject({ status: 'finished', score: scoreOf(store.state.value) });
  expect(venue.logged).toEqual([]);
});
