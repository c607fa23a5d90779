import { aidsOf } from '@sandtable/engine';
import { cattleDrive, SMALL_FORCES } from '../gestures/tables.ts';
import { expectNoBarriers } from '../harness/axe.ts';
import { expect, test } from '../harness/test.ts';
import { createGame, newSource, tuneIn } from '../overlay/sources.ts';
import { edits, panelOf } from './steps.ts';

test.use({ forces: SMALL_FORCES });

test('loose dice, from the tray and from the chat, in a game with a referee', async ({ venue, server }) => {
  const [ann, bob] = await cattleDrive(venue, server);
  const outcome = panelOf(ann).locator('[open] .roll-outcome');
  const rollCount = () => aidsOf(ann.game.state).rollCount;

  await test.step('to hit and to wound is three presses, and a double press rolls once', async () => {
    await server.loadDice(1, 6, 4, 3, 1, 5, 2, 6, 3);
    await ann.arms('Dice');
    await ann.page.getByLabel('How many dice').fill('6');
    await edits(ann, () => ann.button('Roll 6d6 for 4+').dblclick({ delay: 80 }));
    await expect(outcome).toHaveText('3 successes');
    await expect(bob.log.locator('li').last().locator('.die')).toHaveText(['6', '5', '4', '3', '1', '1']);
    await edits(ann, () => ann.button('Roll the 3 on for 3+').dblclick({ delay: 80 }));
    await expect(outcome).toHaveText('2 successes');
    expect(rollCount()).toBe(2);
    await expectNoBarriers(ann.page);
  });

  await test.step('Bob saves against her successes, and rerolls his 1 and then a die that he picks', async () => {
    await server.loadDice(1, 2, 5, 6);
    await bob.page.keyboard.press('d');
    await edits(bob, () => bob.arms('Roll their 2 on for 5+'));
    await edits(bob, () => bob.arms('Reroll 1s (1)'));
    await bob.arms('2 miss');
    await edits(bob, () => bob.arms('Reroll picked (1)'));
    await expect(outcome).toHaveText('2 successes');
    await expect(ann.log).toContainText('reroll 1 die showing 2: 2 successes of 2');
  });

  await test.step('a bad /roll says why and keeps what was typed, and 200 dice are gathered by face', async () => {
    await ann.arms('Close');
    await ann.page.getByRole('tab', { name: 'Chat' }).click();
    const message = ann.page.getByLabel('Message');
    await message.fill('/roll 200d6 7+');
    await message.press('Enter');
    await expect(ann.refusal).toHaveText('A d6 has no 7');
    await expect(message).toHaveValue('/roll 200d6 7+');

    await server.loadDice(...Array.from({ length: 200 }, (_, index) => (index < 50 ? 6 : 2)));
    await message.fill('/roll 200d6 4+ <b>volley</b>');
    await edits(ann, () => message.press('Enter'));
    await expect(ann.page.locator('.chat-roll')).toContainText('50 successes of 200');
    await expect(bob.page.getByRole('log')).toContainText(
      '(<b>volley</b>): 50 successes of 200. Dice: 50 showing 6, 150 showing 2.',
    );
    const overlay = await tuneIn(
      await newSource(venue),
      `${ann.page.url().replace(/\/\w+\/(\w+).*$/, '/overlay/$1')}?layout=roll`,
    );
    for (const shown of [bob.log.locator('li').last(), overlay.getByLabel('Last roll')])
      await expect(shown.locator('.heap')).toHaveText(['6×50', '2×150']);
  });

  await test.step('some of a face’s dice are rerolled', async () => {
    await server.loadDice(6, 6, 6);
    await ann.arms('Dice');
    await ann.arms('150 showing 2 miss');
    await ann.page.getByLabel('How many showing 2').fill('3');
    await edits(ann, () => ann.arms('Reroll picked (3)'));
    await expect(outcome).toHaveText('53 successes');
  });

  await test.step('the scatter die’s arrow turns with the table', async () => {
    await server.loadDice(1, 90, 3, 4);
    await edits(ann, () => ann.arms('Scatter'));
    await expect(outcome).toHaveText('It scatters 7″');
    await ann.arms('Turn the table');
    await expect(ann.page.locator('.scatter-die')).toHaveCSS(
      'rotate',
      `${90 + 90 * (await ann.quarterTurns())}deg`,
    );
  });

  await ann.presses('Take the west strip');
});

test('against the bot, with no chat, the tray takes /roll from the keys', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const { links } = await createGame(server, { scenario: 'cattle-drive', seats: ['human', 'tactician'] });
  const ann = await venue.sit(await venue.visit(links.seat ?? ''));
  await server.loadDice(2, 5);
  await ann.page.keyboard.press('d');
  await expect(ann.page.getByLabel('Type a roll')).toBeFocused();
  await ann.page.keyboard.type('/roll 2d6+3 charge');
  await edits(ann, () => ann.page.keyboard.press('Enter'));
  await expect(ann.log).toContainText('roll 2d6+3 (charge): a total of 10');
  await ann.page.keyboard.press('Escape');
  await expect(panelOf(ann)).toBeHidden();
  await expect(ann.page.locator('.tabletop')).toBeFocused();
});
