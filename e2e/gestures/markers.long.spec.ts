import { expect, test } from '../harness/test.ts';

test('a click near a line puts a marker on it, and one far from it is refused', {
  tag: '@regiments',
}, async ({ venue, server }) => {
  await server.loadDice(6, 1);
  const [ann] = await venue.seatPlayers({ scenario: 'loot' });
  await ann.triesToClick([18, 30]);
  await expect(ann.refusal).toContainText('centred on the centre line');
  await ann.clicks([18, 26]);
  const [x, y] = ann.placeOf('Loot counter 2');
  expect(x).toBeCloseTo(18, 0);
  expect(y).toBeCloseTo(24, 5);
});

test('only its owner sees what a face-down marker is, after a reload too', { tag: '@skirmish' }, async ({
  venue,
}) => {
  const [ann, bob] = await venue.seatPlayers({ scenario: 'stockpile-raid' });
  const hand = bob.page.locator('.bar-reserve span');
  await expect(hand).toHaveText([1, 2, 3, 4, 5, 6].map((number) => `Marker ${number}`));
  await bob.arms(bob.page.getByRole('button', { name: ': a Target' }).first());
  await bob.clicks([18, 12]);
  await bob.page.reload();
  await expect(bob.label('secret: Target')).toBeVisible();
  await ann.pointsAt([18, 12]);
  await expect(ann.card).toContainText('Face down');
  await expect(ann.card.locator('header')).not.toContainText('Target');
  await expect(ann.page.locator('.label', { hasText: 'secret' })).toHaveCount(0);
});
