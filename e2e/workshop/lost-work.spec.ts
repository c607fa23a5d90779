import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { addPhoto } from './pictures.ts';
import { buildCrew, exportFrom, hold, layShack, setUp, yaml } from './steps.ts';

test('a double click removes one unit, every removal comes back, and a faulty export can be mended', async ({
  venue,
}) => {
  const page = await venue.newPage();
  await buildCrew(page, 'Dust Drovers');
  const whole = await exportFrom(page);
  const models = page.getByRole('region', { name: 'Models' }).getByRole('listitem');
  const unit = page.getByRole('region', { name: 'The open unit' });
  const count = await models.count();

  await page.getByRole('button', { name: 'Remove', exact: true }).dblclick();
  await expect(models).toHaveCount(count - 1);
  await press(page, 'Remove');
  await unit.locator('.form-item > button').first().click();
  await press(page, 'Undo');
  const putBack = page.getByRole('button', { name: 'Put it back' });
  await putBack.first().dblclick();
  await putBack.click();
  expect(await exportFrom(page)).toBe(whole);

  await unit.getByLabel('Rating').fill('');
  await unit.getByLabel('Name').first().fill('');
  const faulty = await exportFrom(page);
  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByLabel('Import a file').setInputFiles(yaml(faulty));
  await press(page, 'Mend it in the editor');
  await unit.getByLabel('Rating').fill('40');
  await unit.getByLabel('Name').first().fill('Boss');
  await expect(page.getByRole('status')).toContainText('ready to play');
});

test('a table outlasts a broken drag and a reload, reopens with its problem, and is followed by its game', async ({
  venue,
  server,
}) => {
  const page = await venue.newPage();
  await setUp(page, 'Play a friend');
  const editor = await layShack(page, 'Flats', 5);
  const across = editor.getByLabel('Across');
  await across.blur();

  await hold(page, [5, 12], [9, 12]);
  await expect(across).toHaveValue('9');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.mouse.move(500, 300);
  await page.mouse.up();
  await expect(across).toHaveValue('5');
  await hold(page, [5, 12], [9, 12]);
  await page.mouse.move(-20, 300);
  await page.mouse.up();
  await expect(across).toHaveValue('5');

  await page.reload();
  await press(page, 'Edit the table');
  await expect(editor).toContainText('The shack stands on the west strip.');
  await press(page, 'Save');
  await expect(editor).toContainText('Saved.');
  await press(page, 'Close');

  // Until the library has been read again, the saved table and the game's newer copy are both listed.
  const flats = () => expect(page.getByRole('radio', { name: 'Flats' })).toBeChecked({ timeout: 1000 });
  await page.getByRole('radio', { name: 'Flats' }).click();
  await press(page, 'Edit the table');
  await editor.getByRole('button', { name: 'shack 1', exact: true }).click();
  await across.fill('10');
  await press(page, 'Save over the old one');
  await press(page, 'Use this table');
  await expect(flats).toPass({ timeout: 30_000 });

  await press(page, 'Edit the table');
  await addPhoto(editor, 'Add a battle mat');
  await expect(editor.getByRole('button', { name: 'No mat' })).toBeVisible();
  await press(page, 'Save over the old one');
  await press(page, 'Close');
  const setup = `${server.url}/api/games/${page.url().split('/').at(-1)}/setup`;
  await expect.poll(async () => (await (await fetch(setup)).json()).layout.mat).toBeDefined();
  await expect(flats).toPass({ timeout: 30_000 });
});
