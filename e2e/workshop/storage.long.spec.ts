import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { buildCrew, concede, exportFrom, layShack, plant, setUp, yaml } from './steps.ts';

test('a damaged item costs only itself, and can be exported, deleted and put back', async ({ venue }) => {
  const page = await venue.newPage();
  await buildCrew(page, 'Dust Drovers');
  const broken = { format: 1, system: 'skirmish', draft: { name: 'Broken', models: [null] } };
  await plant(page, 'forces', { a: null, b: broken });
  await plant(page, 'tables', { c: { system: 'skirmish', width: 91_440, depth: 60_960, file: 7 } });
  await plant(page, 'scenarios', { d: 'text' });

  await page.goto('/force/b');
  await expect(page.getByRole('main')).toContainText('It is damaged');
  await page.goto('/workshop');
  const damaged = page.getByRole('region', { name: 'Damaged' });
  await expect(damaged.getByRole('listitem')).toHaveCount(4);
  const row = damaged.getByRole('listitem', { name: 'Broken' });
  await row.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(damaged.getByRole('listitem')).toHaveCount(3);
  await page.getByRole('button', { name: 'Put it back' }).click();
  expect(JSON.parse(await exportFrom(row))).toEqual(broken);

  await setUp(page, 'Play the bot');
  await page.getByRole('radio', { name: 'My Dust Drovers' }).check();
  await press(page, 'Start the game');
  const ann = await venue.sit(page);
  await concede(ann);
  await expect(ann.result).toContainText('Added to the story of My Dust Drovers');
});

test('with the browser’s storage blocked, work is saved, and a failed save says that it has no backup', async ({
  venue,
}) => {
  venue.allowError(/ERR_FAILED/);
  const page = await venue.newPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await buildCrew(page, 'Dust Drovers');
  await page.route('**/api/me/library/*/*', (route) => route.abort());
  const name = page.getByRole('region', { name: 'The crew' }).getByLabel('Name');
  await name.fill('Kept');
  await expect(page.getByRole('alert')).toContainText('This browser cannot keep them either');
  expect(await exportFrom(page)).toContain('name: Kept');

  await page.unrouteAll();
  await expect(page.getByRole('status')).toContainText('Saved, and ready');
  await page.reload();
  await expect(name).toHaveValue('Kept');
});

test('a scenario and a table that have problems can be imported and mended', async ({ venue }) => {
  const page = await venue.newPage();
  await setUp(page, 'Play the bot');
  const table = await exportFrom(await layShack(page, 'Flats', -4));

  const other = await venue.visit('/workshop');
  await other.getByLabel('Import a file').setInputFiles(yaml(table));
  await press(other, 'Mend it in the editor');
  const editor = other.getByRole('dialog');
  await expect(editor).toContainText('Shack 1: Across must be at least 0.');
  await editor.getByLabel('Across').fill('10');
  await other.reload();
  const row = other.getByRole('listitem', { name: 'Flats' });
  await expect(row).toContainText('Needs mending');
  await row.getByRole('button', { name: 'Edit' }).click();
  await press(other, 'Save over the old one');
  await press(other, 'Close');
  await expect(row).not.toContainText('Needs mending');

  await other.getByLabel('Import a file').setInputFiles(yaml('name: [Half done\nrules:'));
  await press(other, 'Mend it in the editor');
  await expect(other.getByLabel('The scenario’s YAML')).toContainText('Half done');
});
