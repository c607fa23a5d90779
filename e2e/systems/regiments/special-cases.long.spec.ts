import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { deploys, standUntil, swingsHandle } from './battle.ts';
import { SMALL_ARMIES } from './small-armies.ts';

test.use({ forces: SMALL_ARMIES });

test('flyers, heroes, wavering units and the tokens of routed carriers', async ({ venue, server }) => {
  await server.loadDice(6, 1, 6, 1, ...Array(40).fill(5));
  const generals = await venue.seatPlayers({
    scenario: 'push',
    layout: 'two-farms',
    forces: ['hunters', 'carriers'],
  });
  const [ann, bob] = generals;

  await test.step('they deploy, and the carriers are given their tokens', async () => {
    await ann.presses('Take the south edge');
    await deploys(ann, 'Lancers', [33, 37.2]);
    await deploys(bob, 'Bearers', [36, 10.3]);
    await deploys(ann, 'Outriders', [39, 37.2]);
    await deploys(bob, 'Porters', [58.5, 10.3]);
    await deploys(ann, 'Gun', [59, 38]);
    await deploys(bob, 'Pikes', [13, 10.3]);
    await deploys(ann, 'Mortar', [13, 38]);
    await bob.clicks([36, 10.3]);
    await deploys(ann, 'Eagles', [53, 38]);
    await bob.clicks([36, 10.3]);
    await deploys(ann, 'Captain', [8, 37.2]);
    await bob.clicks([58.5, 10.3]);
    await ann.presses('Place all for me');
    await ann.presses('Play first');
  });

  await test.step('a flyer crosses a farmhouse, but may not land on it', async () => {
    await ann.picksUp('Eagles');
    await ann.pointsAt([53, 29]);
    await expect(ann.page.locator('.label', { hasText: 'the farmhouse' })).toBeVisible();
    await ann.pointsAt([53, 24]);
    await ann.drops();
    await expect(bob.log).toContainText('Eagles: At the Double, 14″');
  });

  await test.step('a hero turns for nothing, and then moves', async () => {
    await ann.picksUp('Captain');
    await ann.pointsAt([14, 29.2]);
    await ann.drops();
    await expect(bob.log).toContainText('Captain: Advance, 10″, turning 37°');
    await ann.drags('Lancers', [33, 29]);
    await ann.drags('Outriders', [39, 29]);
    await ann.presses('Halt the rest');
  });

  await test.step('the owner of a carrier that is shot down places its token', async () => {
    await ann.selects('Gun');
    await ann.clicks('Porters');
    await ann.clicks('Pikes');
    await expect(bob.prompt).toHaveText('Place the Push token');
    await bob.pointsAt([50, 4]);
    await expect(bob.forecast).toContainText('It must be where the routed unit stood');
    await bob.clicks([59.5, 9.5]);
    await expect(ann.log).toContainText('The Push token falls to the ground');
    const dropped = Object.values(bob.game.state.pieces).filter(({ kind, at }) => kind === 'push' && at);
    expect(dropped.map(({ id }) => bob.placeOf(id))).toEqual([
      [expect.closeTo(59.5, 1), expect.closeTo(9.5, 1)],
    ]);
  });

  await test.step('a wavering unit may go Back, but not forward', async () => {
    await standUntil(generals, /^Give your orders/);
    await bob.selects('Pikes');
    await expect(bob.page.locator('.bar-prompt')).toContainText('It is wavering: it may only');
    await bob.picksUp('Pikes');
    await bob.pointsAt([13, 14]);
    await bob.letsGo();
    await expect(bob.refusal).toBeVisible();
    await bob.drags('Pikes', [13, 9.3]);
    await expect(ann.log).toContainText('Pikes: Back, 1″');
    await bob.presses('Halt the rest');
  });

  await test.step('a hero turns to charge', async () => {
    await ann.selects('Captain');
    await ann.clicks('Pikes');
    await expect(bob.log).toContainText('Captain charges the front of Pikes');
  });

  await test.step('two victors share the tokens that they capture', async () => {
    await ann.selects('Lancers');
    await ann.clicks('Bearers');
    await ann.selects('Outriders');
    await ann.arms('Charge by hand');
    await ann.triesToClick([39, 25]);
    await ann.pointsAt([49, 20]);
    await expect(ann.forecast).toContainText('That way meets no enemy');
    await ann.clicks([37, 15]);
    await expect(bob.log).toContainText('Outriders charges the front of Bearers');
    await ann.presses('Halt the rest');
    await standUntil(generals, /^Fight a combat/);
    await ann.clicks('Bearers');
    await expect(ann.prompt).toHaveText('Choose who captures the Push token');
    await ann.clicks('Outriders');
    await ann.presses('Lancers');
    for (const name of ['Lancers', 'Outriders']) {
      await expect(bob.log).toContainText(`${name} captures the Push token`);
    }
  });

  await test.step('they regroup in the order that their owner likes', async () => {
    await ann.selects('Outriders');
    await ann.presses('Forward d6″');
    await expect(bob.log).toContainText('Outriders regroups 5″ forward');
    await expect(ann.prompt).toHaveText('Lancers may regroup');
    // The handle is hidden while the pointer rests on a button.
    await ann.pointsAt('Lancers');
    await swingsHandle(ann, [20, ann.placeOf('Lancers')[1]]);
    await ann.drops();
    await expect(bob.log).toContainText('Lancers regroups, turning 90°');
    await expectAgreement(ann, bob);
  });
});
