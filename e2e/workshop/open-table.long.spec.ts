import { inches } from '@sandtable/geometry';
import { expectNoBarriers } from '../harness/axe.ts';
import { pressKey } from '../harness/deliberate.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { Toucher, UPRIGHT } from '../harness/toucher.ts';

test('an open force and a table are built in the workshop, and set out alone', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await press(page, 'Far colony');
  await page.getByRole('combobox', { name: 'Mat' }).selectOption('haunted');
  await press(page, 'Save over the old one');
  await expect(page.getByText('Saved.')).toBeVisible();
  await press(page, 'Close');

  await press(page, 'Lantern Company');
  const unit = page.getByRole('region', { name: 'The open unit' });
  await unit.getByLabel('Shape').selectOption('oval');
  await unit.getByLabel('Depth, mm').fill('2');
  await expect(page.getByRole('status')).toContainText('Base, Depth, mm');
  await unit.getByLabel('Depth, mm').fill('50');
  await press(page, 'Add a stat');
  await expect(unit.getByLabel('Name of stat 6')).toBeFocused();
  await page.keyboard.type('Luck');
  await page.keyboard.press('Tab');
  await page.keyboard.type('3d6');
  await unit.getByLabel('Text').fill('One\nTwo');
  await expect(page.getByRole('status')).toContainText('ready to play');
  await page.getByRole('button', { name: 'Musketeers' }).click();
  await expectNoBarriers(page);

  await page.goto('/');
  await press(page, 'Set up alone…');
  await page.getByRole('radio', { name: 'My Lantern Company' }).check();
  await page.getByRole('radio', { name: 'My Far colony' }).check();
  await press(page, 'Start the game');
  const { game } = await venue.sit(page);
  expect(game.piece('Captain Orla Venn').footprint).toEqual({ width: 3200, depth: 5000 });
  expect(game.state).toMatchObject({ table: { ground: 'haunted' }, cards: { a1: { text: 'One\nTwo' } } });
  expect(game.state).toHaveProperty('cards.a1.stats.5', { name: 'Luck', value: '3d6' });
});

test('someone who is alone passes the turn both ways, and ends the game', async ({ venue }) => {
  const page = await venue.visit('/');
  await press(page, 'Try it alone');
  const ann = await venue.sit(page);
  for (const seat of [0, 1, 0]) {
    await ann.types('e');
    expect(ann.game.state.awaiting?.seat).toBe(seat);
  }
  for (const button of ['Round and score', 'End the game…', 'Propose it']) await ann.arms(button);
  await ann.presses('Agree for both sides');
  await expect(page.locator('.dice-check summary')).toContainText('The dice check out');
});

test('terrain is edited by keys, until the opponent locks the table', async ({ venue }) => {
  const [ann, bob] = await venue.seatPlayers({ scenario: 'open-table' });
  const terrain = () => ann.game.state.table.terrain;
  await ann.arms('Table');
  await ann.presses('Unlock, and edit terrain and zones');
  await expect(ann.button('Done')).toBeVisible();
  for (const key of ['n', 'ArrowRight', 'ArrowRight']) await pressKey(ann.page, key);
  await ann.types('Enter');
  expect(terrain()[0]?.shape.centre.x).toBe(inches(12));
  await ann.types('Delete');
  expect(terrain()).toHaveLength(13);

  await bob.arms('Table');
  await bob.presses('Centimetres');
  await expect(bob.page.getByLabel('Width')).toHaveValue('152.4');
  await bob.presses('Remove all the terrain');
  expect(terrain()).toEqual([]);
  await bob.page.getByLabel('Lock the terrain').click();
  await expect(ann.button('Done')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: UPRIGHT });

  test('a finger adds, drags and removes terrain', async ({ venue }) => {
    const page = await venue.visit('/');
    await page.getByRole('button', { name: 'Try it alone' }).tap();
    const ann = new Toucher(page, (await venue.sit(page)).game);
    await ann.arms('Table');
    await ann.presses('Unlock, and edit terrain and zones');
    await ann.arms('Add');
    await ann.arms('Add wood');
    await ann.taps([30, 25]);
    await expect(ann.button('Details')).toBeVisible();
    await ann.slides([30, 25], [30, 33]);
    await ann.touches('touchEnd');
    await expect.poll(() => ann.game.state.table.terrain.at(-1)?.shape.centre.y).toBe(inches(33));
    await ann.presses('Remove');
    expect(ann.game.state.table.terrain).toHaveLength(14);
    await ann.presses('Undo');
    expect(ann.game.state.table.terrain).toHaveLength(15);
  });
});
