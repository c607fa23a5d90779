import { expect, test } from '../../harness/test.ts';
import { SMALL_CREWS } from './small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('a token that a model is standing on can still be searched, or Lassoed', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  await ann.presses('Take the west strip');
  await bob.clicks([12, 12]);
  for (const player of [ann, bob, ann, bob, ann]) await player.presses('Place for me');
  await ann.drags('Boss', [5, 12]);
  await ann.presses('Ready');
  await bob.presses('Place for me');
  await bob.presses('Ready');

  await ann.drags('Boss', [12, 12]);
  await server.loadDice(3, 6);
  await ann.arms('Rummage');
  await ann.clicks([12, 12]);
  await ann.presses('6 Caps and 3 Parts');
  await ann.presses('End Turn');

  // The noise has sent the centre herd 3″ toward Bob.
  await bob.drags('Chief', [21, 12]);
  expect(bob.placeOf('Chief')).toEqual(bob.placeOf('centre herd'));
  await bob.presses('End Turn');
  await ann.arms('Lasso');
  await ann.drags('centre herd', [19, 12]);
  expect(ann.placeOf('centre herd')).toEqual([19, 12]);
});
