import { names, savePicture } from '../../harness/save-picture.ts';
import { test } from '../../harness/test.ts';
import { standUntil } from './battle.ts';

const ORDERS = /^Give your orders/;

test('the lines close in Push', async ({ venue, server }) => {
  await server.loadDice(6, 1, 6, 1);
  const generals = await venue.seatPlayers({
    scenario: 'push',
    layout: 'two-farms',
    forces: ['march-wardens', 'cinder-horde'],
    names,
  });
  const [ann, bob] = generals;
  await ann.presses('Take the south edge');
  for (const player of generals) await player.presses('Place all for me');
  await standUntil(generals, /^Choose who plays first/);
  await ann.presses('Play first');

  for (const [player, seat, ahead] of [
    [ann, 0, -5],
    [bob, 1, 7],
  ] as const) {
    const line = Object.values(player.game.state.pieces).filter((piece) => piece.seat === seat);
    for (const [index, { id }] of line.slice(0, 9).entries()) {
      const [x, y] = player.placeOf(id);
      await player.drags(id, [x + (36 - x) / 20, y + ahead * (1 - (index % 3) / 6)]);
    }
    await player.presses('Halt the rest');
    await standUntil(generals, ORDERS);
  }
  await ann.selects('Lances of the March');
  await savePicture(ann, 'push.png');
});
