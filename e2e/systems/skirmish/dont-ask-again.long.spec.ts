import { expect, test } from '../../harness/test.ts';
import { SMALL_CREWS } from './small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('“Don’t ask again” declines Lucky Breaks until the menu turns them back on', async ({
  venue,
  server,
}) => {
  const [ann, bob] = await venue.seatPlayers({ scenario: 'trapped', forces: ['herders', 'raiders'] });
  for (const player of [bob, ann, bob, ann, bob]) await player.presses('Place for me');
  await bob.clicks([18, 12]);
  await bob.clicks([18, 22]);
  await bob.presses('Ready');
  await ann.clicks([31, 12]);
  await ann.clicks([31, 10.5]);
  await ann.presses('Ready');
  await bob.presses('Stay put');

  async function missWith(shooter: string): Promise<void> {
    await server.loadDice(10, 10, 10, 10);
    await ann.selects(shooter);
    await ann.clicks('Chief');
  }

  await missWith('Boss');
  await ann.presses('Don’t ask again');
  await ann.presses('End Turn');
  await bob.confirms('Pass');

  await ann.page.reload();
  await missWith('Hand');
  await expect(ann.prompt).toHaveText('Make a second Action with Hand, or end the Turn');
  await ann.presses('End Turn');

  await ann.arms('Menu');
  await ann.arms('Ask me about Lucky Break again');
  await ann.arms('Close');
  await missWith('Boss');
  await expect(ann.prompt).toContainText('Boss has 0 Hits');
  await expect(ann.log).not.toContainText('Lucky Break');
});
