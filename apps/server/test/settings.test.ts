import { lessonsOf } from '@sandtable/protocol';
import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import {
  createGame,
  getGame,
  getLessons,
  getRulebook,
  getSetup,
  joinGame,
} from '../../web/src/transport/api.ts';
import { eventually, secretIn, Venue } from './testing/venue.ts';

const systems = [await loadSystem('skirmish')];

test('the host’s setting reaches the guest, the rulebook and the rules, and outlasts a restart', async () => {
  const venue = await Venue.open({ systems });
  const { id, links } = await createGame({ scenario: 'ambush', settings: { infiltrators: 2 } });
  const { player, store } = await venue.sit(id, secretIn(links.seat));
  expect((await player.choose({ settings: { infiltrators: 7 } })).text).toBe(
    'Infiltrators can be from 0 to 6',
  );
  expect(await player.choose({ settings: { infiltrators: 5 } })).toBeNull();
  await venue.stop();
  await venue.start();

  expect((await getSetup(id)).scenario.settings).toMatchObject([{ id: 'infiltrators', value: 5 }]);
  expect((await getGame(id)).match.scenario.custom).toBe(true);
  expect(await getRulebook('ambush', id)).not.toEqual(await getRulebook('ambush'));
  for (const game of [id, undefined])
    expect(await getLessons('ambush', game)).toEqual(lessonsOf(await getRulebook('ambush', game)));
  await joinGame(id, secretIn(links.invite), {});
  await eventually(() => expect(store.state.value?.blocks.settings).toEqual({ infiltrators: 5 }));
});

test.each([-1, 1.5, '1', null])('%j is refused as a setting', async (value) => {
  await Venue.open({ systems });
  await expect(createGame({ scenario: 'land-grab', settings: { 'home-turf': value } })).rejects.toThrow(
    /home-turf.*true, false, or a whole number/,
  );
});
