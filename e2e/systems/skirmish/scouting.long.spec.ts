import type { Player } from '../../harness/player.ts';
import type { Server } from '../../harness/server.ts';
import { expect, test } from '../../harness/test.ts';
import { Toucher, UPRIGHT } from '../../harness/toucher.ts';
import { Typist } from '../../harness/typist.ts';
import type { Venue } from '../../harness/venue.ts';
import { SMALL_CREWS } from './small-crews.ts';

const edge = { ployTokens: 1, scoutingPoints: 5 };
test.use({
  forces: {
    skirmish: SMALL_CREWS.skirmish.map((crew) => (crew.id === 'herders' ? { ...crew, edge } : crew)),
  },
});

const near = (x: number, y: number) => [expect.closeTo(x, 0), expect.closeTo(y, 0)];

/** Ann is asked to scout. Boss stands at (5, 12), and a Search Token at (10.6, 12). */
async function deployed(venue: Venue, server: Server): Promise<[Player, Player]> {
  await server.loadDice(2, 7);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  await ann.presses('Take the west strip');
  await bob.clicks([22.5, 2]);
  await ann.clicks([10.6, 12]);
  for (const player of [bob, ann, bob]) await player.presses('Place for me');
  for (const [player, x] of [
    [ann, 5],
    [bob, 31],
  ] as const) {
    await player.clicks([x, 12]);
    await player.clicks([x, 14]);
    await player.presses('Ready');
  }
  return [ann, bob];
}

test('Scouting Points are spent by mouse and by keys, and both players see it', async ({ venue, server }) => {
  const [ann, bob] = await deployed(venue, server);
  const typist = new Typist(ann.page, ann.game);
  await expect(bob.page.getByText('3 Ploys · 5 Scouting')).toBeVisible();

  await ann.picksUp('Boss');
  await ann.pointsAt([7.8, 12]);
  await expect(ann.page.getByText('Spends 1 of 5 Scouting Points').first()).toBeVisible();
  await ann.drops();
  await typist.stepsTo('n', 'Hand');
  await typist.types('East*2', 'Enter');
  expect([ann.placeOf('Boss'), ann.placeOf('Hand')]).toEqual([near(7.8, 12), near(7, 14)]);
  await expect(bob.page.getByText('3 Ploys · 2 Scouting')).toBeVisible();

  await server.loadDice(2, 9, 8);
  await ann.drags('Boss', [9.2, 12]);
  await ann.clicks([10.6, 12]);
  await ann.button('Roll the 2 again').hover();
  await expect(ann.page.getByText('80% to raise it').first()).toBeVisible();
  await ann.presses('Roll the 2 again');
  await typist.types('e');
  await ann.presses('9 Caps and 8 Parts');
  await expect(bob.page.getByText('3 Ploys · 1 Scouting')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('a model scouts by touch, and the other stays', async ({ venue, server }) => {
    const [{ page, game }] = await deployed(venue, server);
    await page.setViewportSize(UPRIGHT);
    const ann = new Toucher(page, game);
    await ann.slides([5, 12], [7.5, 12]);
    await ann.lifts();
    await ann.presses('Done');
    expect([ann.placeOf('Boss'), game.state.stage]).toEqual([near(7.5, 12), 'Round 1 of 3']);
  });
});
