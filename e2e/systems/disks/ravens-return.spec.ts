import { playSoloFromFrontPage } from '../../harness/lobby.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { BRISK_MS } from '../../harness/server.ts';
import { expect, test } from '../../harness/test.ts';
import { ALIVE, DEAD, dealing, HIT } from './faces.ts';
import { SMALL_OUTFITS } from './small-outfits.ts';

test.use({ forces: SMALL_OUTFITS });

/** The jokers that come with a Curse. */
const HARMLESS_JOLT = [ALIVE, ALIVE, ALIVE];

test('Raven’s Return, from the front page to his destruction', async ({ venue, server }) => {
  // The first three Deeds of the deck, which give no cover.
  await server.loadDice(1, 1, 1);
  const forces = ['Posse', 'Squatters'] as const;
  const { ann, spectator } = await playSoloFromFrontPage(venue, 'Raven’s Return', forces, BRISK_MS);
  const raven = spectator.page.getByRole('region', { name: 'Raven', exact: true });
  const litRow = raven.locator('[aria-current=true]');

  async function sheriffHitsWithEveryBullet(): Promise<void> {
    await expect(ann.prompt).toContainText('Sheriff acts on a King');
    await server.loadDice(HIT, HIT, HIT, HIT, HIT);
    await ann.clicks('Raven');
  }

  await test.step('the rules begin by saying which of them are our own', async () => {
    const opening = ann.page.context().waitForEvent('page');
    await ann.page.getByRole('link', { name: 'Rules', exact: true }).click();
    const rules = await opening;
    await expect(rules.getByLabel('Before you read')).toContainText('Much of this is our own');
    await expect(rules.getByLabel('Before you read')).toBeInViewport();
    await rules.close();
  });

  await test.step('Raven is as strong as the outfit', async () => {
    await ann.presses('30 points');
    await expect(raven).toContainText('30 of 30 Vitality');
  });

  await test.step('Ann is warned that Sheriff, at 12 points, starts now or never', async () => {
    const warning = 'Sheriff must come now or never: you produce only 10 a turn.';
    const bar = ann.page.getByRole('region', { name: 'Your decision' });
    await expect(bar).toContainText(warning);
    await ann.arms('Done');
    await expect(ann.page.getByRole('dialog')).toContainText(warning);
    await ann.page.keyboard.press('Escape');

    await ann.clicks([8.5, 27.5]);
    await expect(bar).not.toContainText(warning);
    await ann.arms('Deputy');
    await ann.clicks([8.7, 29.3]);
  });

  await test.step('Raven’s card lights its row of the chart', async () => {
    await expect(litRow).toHaveCount(0);
    await server.loadDice(...dealing('8'));
    await ann.presses('Deal for me');
    await expect(litRow).toContainText(/^8.*Weak Spirits/);
  });

  await test.step('Sheriff shoots, having seen the odds, and only the silver hurts', async () => {
    await ann.pointsAt('Raven');
    await expect(ann.forecast).toContainText('1 brass and 4 silver');
    await expect(ann.forecast).toContainText('Only the silver can hurt him');
    // All four silver bullets miss one time in 16.
    await expect(ann.forecast.getByRole('row', { name: 'Unhurt' })).toContainText('6.3%');
    await sheriffHitsWithEveryBullet();
    await expect(raven).toContainText('22 of 30 Vitality');
    await expect(spectator.log.getByRole('img', { name: 'Brass bullet: hit' })).toHaveCount(1);
    await expect(spectator.log.getByRole('img', { name: 'Silver bullet: hit' })).toHaveCount(4);
  });

  await test.step('no spirit is cheap enough for his row, so he falls through to the 6', async () => {
    // Of the two spirits that could rise, the second.
    await server.loadDice(2);
    await ann.drags('Deputy', [12, 29.3]);
    await expect(spectator.log).toContainText('Raven follows row 6');
    await expect(litRow).toContainText(/^6.*Weak Spirit/);
    await expect(raven.getByText('Passed over')).toHaveCount(2);
    await ann.presses('Done');
    await expectAgreement(ann, spectator);
  });

  await test.step('Deputy finds two markers, while the spirit hunts by its script', async () => {
    await server.loadDice(...dealing('9', '2'));
    await ann.presses('Deal for me');
    await sheriffHitsWithEveryBullet();
    await server.loadDice(...HARMLESS_JOLT, DEAD, ALIVE, DEAD);
    await ann.drags('Deputy', [18, 26]);
    await expect(spectator.log).toContainText('Raven casts Curse on Sheriff');
    await expect(spectator.log).toContainText('Script, line 2: Deputy is the closest unpinned attacker');
    await expect(raven).toContainText('2 markers: −2 a turn');
    await expect(raven).toContainText('12 of 30 Vitality');
    await ann.presses('Done');
  });

  await test.step('old markers and new ones together finish him', async () => {
    await server.loadDice(...dealing('9', '2'));
    await ann.presses('Deal for me');
    await sheriffHitsWithEveryBullet();
    await expect(raven).toContainText('4 of 30 Vitality');
    await server.loadDice(...HARMLESS_JOLT, DEAD, DEAD, ALIVE);
    await ann.presses('Wait');

    await expect(spectator.result.getByRole('heading', { name: 'Posse win' })).toBeVisible();
    await expect(spectator.result).toContainText('Raven is destroyed');
    await expect(spectator.result).toContainText('Turn 1: Sheriff’s silver +8');
    await expect(spectator.result).toContainText('Turn 3: 4 markers +4');
    await expect(spectator.score).toHaveText('30 : 0');
    await expectAgreement(ann, spectator);
  });
});
