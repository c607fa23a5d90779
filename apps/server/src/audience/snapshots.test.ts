import { expect, test } from 'vitest';
import { unpackGame } from '../../../web/src/transport/unpack-game.ts';
import { PART_LENGTH, Snapshots } from './snapshots.ts';

test('a log that is packed in parts, as it grows, unpacks whole at every length', () => {
  const game = { view: {}, state: { note: '″'.repeat(12_000) }, log: [] };
  const snapshots = new Snapshots(game);
  for (const length of [0, 1, PART_LENGTH, PART_LENGTH + 1, 2 * PART_LENGTH, 5 * PART_LENGTH + 7]) {
    while (game.log.length < length)
      game.log.push({
        revision: game.log.length + 1,
        reports: [{ text: [`Moves ${game.log.length % 13}″`] }],
      });
    while (snapshots.hasPartToPack) snapshots.packPart();
    const sent = [];
    snapshots.sendTo({
      data: { packs: true },
      emit: (_kind, _match, packed) => sent.push(unpackGame(packed)),
    });
    expect(sent).toEqual([{ state: game.state, log: game.log }]);
  }
});
