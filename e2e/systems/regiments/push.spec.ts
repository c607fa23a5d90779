import { scenarioCard } from '../../harness/lobby.ts';
import type { Player } from '../../harness/player.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { deploys, standUntil, swingsHandle } from './battle.ts';

const [LANCES, ZEALOTS] = ['Lances of the March', 'Ember Zealots'];
const ORDERS = /^Give your orders/;

test('Push at 1,000 points, from the first drop to the slip', async ({ venue, server }) => {
  await server.loadDice(6, 1);
  const generals = await venue.seatPlayers({
    scenario: 'push',
    layout: 'two-farms',
    forces: ['warden-patrol', 'cinder-raiders'],
  });
  const [ann, bob] = generals;

  async function endTurn(player: Player) {
    await player.types('e');
    await standUntil(generals, ORDERS);
  }

  await test.step('they make their drops in turn, and tokens are drops too', async () => {
    await ann.presses('Take the south edge');
    await deploys(ann, LANCES, [36, 38.5]);
    await deploys(bob, ZEALOTS, [36, 10.3]);
    await deploys(ann, 'Shire Levy', [10, 42]);
    await deploys(bob, 'Slag Axes', [62, 5]);
    for (let token = 0; token < 3; token += 1) {
      await deploys(ann, 'Push token', [10, 42]);
      await deploys(bob, 'Push token', [62, 5]);
    }
    await expect(ann.log).toContainText('Slag Axes is given a Push token');
    await ann.presses('Place all for me');
    await bob.presses('Place all for me');
    await server.loadDice(6, 1);
    await standUntil(generals, /^Choose who plays first/);
    await ann.presses('Play second');
  });

  await test.step('the table works out each order from a drag', async () => {
    await bob.picksUp(ZEALOTS);
    await bob.pointsAt([36, 19.3]);
    await expect(bob.label('At the Double 9″ of 10″')).toBeVisible();
    await bob.drops();
    await endTurn(bob);

    await ann.selects(LANCES);
    await ann.pointsAt(ZEALOTS);
    await expect(ann.forecast).toContainText('Strikes the front');
    await ann.pointsAt('Slag Axes');
    await expect(ann.forecast).toContainText('away, but it charges 16″');
    await ann.drags(LANCES, [36, 33]);
    await expect(bob.log).toContainText(`${LANCES}: Advance, 5.5″`);
    await endTurn(ann);
  });

  await test.step('the Zealots advance, pivot by the handle, and pick up the Golden Token', async () => {
    await bob.drags(ZEALOTS, [36, 23.3]);
    await swingsHandle(bob, [46, 23.3]);
    await expect(bob.label('Advance 4″ of 5″ · pivot 90° of 90°')).toBeVisible();
    await bob.drops();
    expect(bob.game.piece(ZEALOTS).facing).toBe(9000);
    await bob.presses('Halt the rest');
    // One press too many of the key that ends the Move must not cost him the token.
    await bob.page.keyboard.press('e');
    await bob.presses('Pick it up');
    await expect(ann.log).toContainText(`${ZEALOTS} picks up the Golden Token`);
    await standUntil(generals, ORDERS);
  });

  await test.step('one click charges their flank, and one more routs them', async () => {
    await expect(ann.page.locator('.bar-prompt')).toContainText('A unit with an arrow can charge.');
    await ann.selects(LANCES);
    await expect(ann.page.locator('.label', { hasText: /^right flank\s\d+% rout$/ })).toBeVisible();
    await ann.clicks(ZEALOTS);
    await ann.presses('Halt the rest');
    await standUntil(generals, /^Fight a combat/);
    await server.loadDice(...Array(2 * 32 + 2).fill(5));
    await ann.clicks(ZEALOTS);
    await expect(bob.log).toContainText(`${LANCES} captures the Golden Token`);
    await expect(bob.log.locator('li', { hasText: `${LANCES} attacks` }).locator('.die')).toHaveCount(32);
    await server.loadDice(6);
    await ann.presses('Forward d6″');
    await expectAgreement(ann, bob);
  });

  await test.step('carried over the line, the token wins the game', async () => {
    await standUntil(generals);
    await expect(bob.score).toHaveText('8 : 0');
    await expect(bob.result).toContainText(`Golden Token, across: ${LANCES}`);
    await expect(bob.result).toContainText('Attrition: 150 points routed');
    await expectAgreement(ann, bob);
  });

  await test.step('the slip can be copied or printed for an organiser', async () => {
    await ann.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await ann.arms('Copy the result');
    await expect(ann.button('Copied')).toBeVisible();
    const slip = await ann.page.evaluate('navigator.clipboard.readText()');
    expect(slip).toContain('Push: Warden Patrol (Ann) win');
    expect(slip).toContain('+5 The winner’s bonus');
    expect(slip).toContain('Cinder Raiders (Bob): 0');

    await ann.page.emulateMedia({ media: 'print' });
    await expect(ann.page.locator('body')).toHaveText(String(slip), { useInnerText: true });
  });
});

test('a guest is told when their army is not the size of their host’s', async ({ venue }) => {
  const host = await venue.visit('/');
  await scenarioCard(host, 'Push').getByRole('button', { name: 'Play a friend' }).click();
  await host.getByRole('button', { name: 'Show the link' }).click();
  const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
  await expect(guest.getByRole('button', { name: 'Join' })).toBeVisible();
  await expect(guest.getByText('An uneven game')).toBeHidden();
  await guest.getByRole('radio', { name: 'Cinder Raiders' }).click();
  await expect(guest.getByText('An uneven game: your 1000 points against their 2000.')).toBeVisible();
});
