import { meetFromFrontPage } from '../../harness/lobby.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { SMALL_CREWS } from './small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('Trapped!, from the front page to its Story Outcomes', async ({ venue, server }) => {
  const { ann, bob, spectator } = await meetFromFrontPage(venue, 'Trapped!', ['Herders', 'Raiders']);
  const everyone = [ann, bob, spectator] as const;

  await test.step('no secret is left in an address bar', async () => {
    for (const { page } of [ann, bob]) await expect(page).toHaveURL(/\/play\/[\w-]+$/);
  });

  await test.step('they place Search Tokens, and the Defender deploys', async () => {
    await expect(bob.prompt).toHaveText('Place Search Token 1 of 5');
    await bob.clicks([12, 15]);
    await ann.clicks([24, 9]);
    await bob.clicks([24, 15]);
    await ann.presses('Place for me');
    await bob.presses('Place for me');

    await bob.clicks([18, 12]);
    await bob.clicks([20, 12]);
    await bob.presses('Ready');
  });

  await test.step('the Attacker needs a Champion in a strip first', async () => {
    const reason = 'A Champion must deploy in a strip before any other model';
    await ann.triesToPress('Hand');
    await expect(ann.refusal).toContainText(reason);
    await ann.clicks([31, 12]);
    await expect(ann.refusal).toBeHidden();
    await ann.triesToClick([3, 12]);
    await expect(ann.refusal).toContainText(reason);
    await ann.clicks([33, 14]);
    await ann.presses('Ready');
  });

  await test.step('the Raiders Cheese It!', async () => {
    await expect(bob.prompt).toHaveText('Spend a Ploy Token to Cheese It?');
    await bob.drags('Chief', [16, 12]);
    await bob.presses('Done');
    await expect(ann.log).toContainText('Raiders Cheese It!');
    await expect(ann.log).toContainText('Chief shifts 2″');
    await expectAgreement(...everyone);
  });

  await test.step('Boss shoots Thug down, for a point', async () => {
    await ann.selects('Boss');
    await server.loadDice(1, 1, 1, 1, 1);
    await ann.clicks('Thug');
    await expect(bob.score).toHaveText('1 : 0');
    await ann.presses('End Turn');
  });

  await test.step('Chief reaches the water, and carries it by dragging it', async () => {
    await bob.drags('Chief', [10.75, 12]);
    await ann.confirms('Pass');
    await bob.drags('water', [2, 12]);
    await expect(ann.log).toContainText('Chief carries the water');
    // The drag went past the limit, which is 4″ with supplies.
    expect(bob.placeOf('Chief')).toEqual([6.75, 12]);
    await bob.presses('End Round');
  });

  await test.step('Chief carries it to the edge, and Gets Out of Here!', async () => {
    await ann.confirms('Pass');
    await bob.selects('Chief');
    await bob.arms('Carry');
    await bob.picksUp('Chief');
    await bob.pointsAt([0, 12]);
    await expect(bob.forecast).toContainText('Can Get Out of Here! +3');
    await bob.drops();
    await bob.presses('Get Out of Here!');
  });

  await test.step('with no Defender left, the game is over', async () => {
    await expect(spectator.result.getByRole('heading', { name: 'Raiders win' })).toBeVisible();
    await expect(spectator.score).toHaveText('1 : 3');
    await expect(spectator.result).toContainText('Thug Incapacitated, Health 1 +1');
    await expect(spectator.result).toContainText('Chief got out with the water +3');
    await expect(spectator.result).toContainText('Raiders gain 1 Experience Point');
    await expect(spectator.result).toContainText('Raiders gain 1 extra Story Action');
    await expectAgreement(...everyone);
  });
});
