import { press, scenarioCard } from '../harness/lobby.ts';
import { savePicture } from '../harness/save-picture.ts';
import { expect, test } from '../harness/test.ts';

test('the workshop', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await press(page, 'Dust Drovers');
  await expect(page.getByRole('status')).toContainText('ready to play');
  await savePicture({ page }, 'builder.png');

  await page.goto('/workshop');
  await press(page, 'The Depot Job');
  await expect(page.locator('.live-map canvas')).not.toHaveJSProperty('width', 300);
  await savePicture({ page }, 'scenario-editor.png');

  await page.goto('/');
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: 'Play a friend' }).click();
  await press(page, 'Edit the table');
  await press(page, 'shack 1');
  await expect(page.locator('.palette canvas').last()).not.toHaveJSProperty('width', 300);
  await savePicture({ page }, 'table-editor.png');
});
