import { expect, test } from 'vitest';
import { unpackEntry } from '../../web/src/transport/unpack-entry.ts';
import { packEntry } from '../src/rooms/pack-entry.ts';
import { eventually, inStep, Venue } from './testing/venue.ts';

test('a client that never asks for packing gets the same entries, plain', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame();
  const heard = { plain: [], packing: [] };
  for (const [name, messages] of Object.entries(heard)) {
    const { room } = await venue.bareRoom(id, secrets[1]);
    room.onMessage('entry', (entry) => messages.push({ entry }));
    room.onMessage('packed', (packed) => messages.push({ packed: unpackEntry(packed) }));
    if (name === 'packing') await room.request('pack');
  }
  await host.player.concede();
  await inStep(host, guest);
  const entry = host.store.log.value.at(-1);
  await eventually(() => expect(heard).toEqual({ plain: [{ entry }], packing: [{ packed: entry }] }));
});

test('an entry longer than the window, in any script, is unpacked whole', () => {
  const reports = Array.from({ length: 500 }, (_, index) => ({
    rule: 'move',
    text: [`Żołnierz 🎲 ${index}″`],
  }));
  expect(unpackEntry(packEntry({ revision: 9, reports }))).toEqual({ revision: 9, reports });
});
