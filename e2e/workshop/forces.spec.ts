import { loadRules } from '@sandtable/systems';
import { giveByPointer } from '../harness/gestures.ts';
import { press, scenarioCard, setPace } from '../harness/lobby.ts';
import { BRISK_MS } from '../harness/server.ts';
import { choose } from '../harness/story.ts';
import { expect, test } from '../harness/test.ts';
import { MAGENTA_PHOTO, magentaIn } from './pictures.ts';
import { concede, exportFrom, yaml } from './steps.ts';

const NAME = '<b>Kings</b> 🐂 & "co"';
const SHEIKH = 'شيخ الرعاة';

test('a crew is built, exported, imported in another browser, and plays its way into a story', async ({
  venue,
}) => {
  const builder = await venue.visit('/');
  await builder.getByRole('link', { name: 'Your own forces' }).click();
  await press(builder, 'Dust Drovers');
  const unit = builder.getByRole('region', { name: 'The open unit' });
  const [totals, status] = [builder.getByLabel('Totals'), builder.getByRole('status')];

  await test.step('build', async () => {
    await builder.getByRole('region', { name: 'The crew' }).getByLabel('Name').fill(NAME);
    await unit.getByLabel('Name').first().fill(SHEIKH);
    await unit
      .getByLabel('Add a picture')
      .setInputFiles({ ...MAGENTA_PHOTO, name: 'model.svg', buffer: Buffer.from('<svg/>') });
    await expect(unit.getByRole('alert')).toHaveText('model.svg must be a PNG, JPEG or WebP picture.');
    await unit.getByLabel('Add a picture').setInputFiles(MAGENTA_PHOTO);
    const frame = unit.getByRole('application');
    await expect(frame).toBeFocused();
    await builder.keyboard.press('r');
    await expect(unit.getByRole('slider', { name: 'Turn' })).toHaveValue('15');
    await builder.keyboard.press('Enter');
    await expect(unit.locator('img')).toBeVisible();

    await builder.getByRole('button', { name: 'Cook' }).click();
    await press(builder, 'Copy');
    await expect(totals).toContainText('Rating 254 of 250: too many');
    await expect(status).toContainText('Ratings total at most 250');
    await unit.getByLabel('Rating').fill('26');
    await unit.getByLabel('Luck').fill('12');
    await expect(status).toHaveText('Cook 2, Stats, Luck: must be at most 9');
    await unit.getByLabel('Luck').fill('9');
    await unit.getByLabel('Fast').first().check();
    await expect(totals).toContainText('Rating 250 of 250');
    await expect(status).toContainText('ready to play');
  });

  await builder.reload();
  const exported = await exportFrom(builder);
  expect(exported).toContain('stats: { S: 4, P: 4, E: 6, C: 4, I: 4, A: 3, L: 9 }');

  const guest = await venue.visit('/workshop');
  await test.step('import, after a failed one', async () => {
    await guest.getByLabel('Import a file').setInputFiles(yaml(`\uFEFF${exported.replaceAll('\n', '\r\n')}`));
    await expect(guest.getByRole('status')).toHaveText(`Imported ${NAME}.`);
    await guest.getByLabel('Import a file').setInputFiles(yaml(exported.replace('tier:', 'teir:')));
    await expect(guest.getByRole('alert')).toContainText(
      /Line \d+: teir: there is no such key. Did you mean “tier”\?/,
    );
    await expect(guest.getByRole('region', { name: 'Skirmish forces' }).getByRole('listitem')).toHaveCount(1);
  });

  const host = await venue.visit('/');
  await test.step('each sees the other’s list', async () => {
    await scenarioCard(host, 'Cattle Drive').getByRole('button', { name: 'Play a friend' }).click();
    await host.getByLabel('Location').fill('Salt Flat');
    await press(host, 'Show the link');
    await guest.goto(await host.getByLabel('Send this invitation').inputValue());
    const hosts = guest.getByRole('region', { name: 'Your host’s force' });
    await expect(hosts).toContainText('Trail Boss');
    await host.getByRole('radio', { name: 'Toll Gang' }).click();
    await expect(hosts).toContainText('Toll Gang');
    await expect(guest.getByRole('main')).toContainText('Location: Salt Flat');

    await guest.getByRole('radio', { name: NAME }).check();
    await press(guest, 'Join');
    await press(host, 'Ask for another');
    await expect(guest.getByRole('alert')).toContainText('asked for another force');
    await press(guest, 'Join');
    await expect(host.getByRole('region', { name: 'Their force' })).toContainText(SHEIKH);
    await guest.goto(host.url());
    await expect(guest.getByRole('status')).toContainText('Your host is looking at your list');
    await press(host, 'Accept and start');
  });

  const players = await Promise.all([venue.sit(host), venue.sit(guest)]);
  const [ann, bob] = players;
  await test.step('play, with its picture on the table', async () => {
    const rules = await loadRules({ system: 'skirmish' });
    const { game } = ann;
    for (
      let next = rules.decision(game.state);
      next && game.state.stage === 'Setting up';
      next = rules.decision(game.state)
    )
      await giveByPointer(players[next.seat], next, next.fallback);
    await expect(ann.log).toContainText(`${NAME} have deployed`);
    await expect.poll(() => magentaIn(ann.canvas)).toBeGreaterThan(100);
    await ann.arms('Menu');
    await host.getByLabel('Show players’ pictures').uncheck();
    await ann.arms('Close');
    await expect.poll(() => magentaIn(ann.canvas)).toBe(0);
    await concede(ann);
  });

  await expect(bob.result).toContainText(/Added to the story of .*, at Salt Flat: \d+ Caps, 2 Control\./);
  await guest.reload();
  await bob.result.getByRole('link', { name: 'Story Phase' }).click();
  await choose(guest, 'begin');
  await choose(guest, 'home:Salt Flat');
  await choose(guest, 'finish');
  await guest.getByRole('link', { name: 'Edit the crew' }).click();
  const story = guest.getByRole('region', { name: 'Story' });
  await expect(story.getByRole('listitem')).toHaveText([
    /Won 0–0Cattle Drive at Salt Flat, against Toll Gang/,
  ]);
  await expect(story.getByLabel('Control', { exact: true })).toHaveValue('3');
  expect(Number(await story.getByLabel('Caps').inputValue())).toBeGreaterThanOrEqual(4);

  await ann.button('Keep this force, and begin its story').click();
  await expect(ann.result).toContainText('Added to the story of My Toll Gang, at Salt Flat: nothing gained.');
});

for (const [start, scenario, button, label, value] of [
  ['Sundown Riders', 'Ghost Creek', 'Play solo', 'Vitality', 9],
  ['Warden Patrol', 'Push', 'Play the bot', 'Attacks', 37],
  ['Glass Choir', 'Hoarder', 'Play the bot', 'Resolve', 8],
] as const) {
  test(`a force built from ${start} plays ${scenario}`, async ({ venue }) => {
    const page = await venue.visit('/workshop');
    await setPace(page, BRISK_MS);
    await press(page, start);
    await page.getByLabel(label).fill(String(value));
    await expect(page.getByRole('status')).toContainText('ready to play');
    await page.getByRole('link', { name: 'Find a game' }).click();
    await scenarioCard(page, scenario).getByRole('button', { name: button }).click();
    await page.getByRole('radio', { name: `My ${start}` }).check();
    await press(page, 'Start the game');
    const { game } = await venue.sit(page);
    expect(game.state.sides[0].name).toBe(`My ${start}`);
    expect(JSON.stringify(game.state)).toContain(`"${label.toLowerCase()}":${value}`);
  });
}
