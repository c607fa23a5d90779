import { Network } from '../../apps/server/test/testing/network.ts';
import { expectNoBarriers } from '../harness/axe.ts';
import { INSECURE_HOST } from '../harness/chromium.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';

test('a link carries a scenario to another browser, on plain http under /x/', async ({ venue, server }) => {
  const proxy = new Network();
  proxy.prefix = '/x';
  proxy.target = Number(new URL(server.url).port);
  const publicUrl = `${(await proxy.open()).replace('127.0.0.1', INSECURE_HOST)}/x/`;
  try {
    await server.kill();
    await server.start({ publicUrl });
    const author = await venue.visit(`${publicUrl}workshop`);
    await author.getByRole('button', { name: /^One of the \d+ scenarios/ }).click();
    await press(author, 'Squads');
    await author.getByRole('button', { name: /^Motherlode/ }).click();
    await press(author, 'Share');
    const link = await author.getByLabel('Anyone with this link').inputValue();

    const reader = await venue.visit(link);
    await expect(reader.getByRole('heading', { level: 1 })).toHaveText('Motherlode');
    await reader.getByRole('link', { name: 'Tap', exact: true }).click();
    await reader.reload();
    await expect(reader.locator('.rule-targeted')).toBeInViewport();
    await expectNoBarriers(reader);

    const workshop = await reader.context().newPage();
    await workshop.goto(`${publicUrl}workshop`);
    const saved = workshop.getByRole('region', { name: 'Scenarios' }).getByRole('listitem');
    await expect(workshop.getByRole('heading', { name: 'Scenarios' })).toBeVisible();
    await expect(saved).toHaveCount(0);
    for (const _time of [1, 2]) {
      await press(reader, 'Save to my Workshop');
      await expect(reader.getByRole('textbox', { name: 'The scenario’s YAML' })).toContainText(
        'id: motherlode',
      );
      await reader.goto(link);
    }
    await expect(saved).toHaveCount(1);

    await press(reader, 'Play a friend');
    await expect(reader.getByRole('button', { name: 'Edit the table' })).toBeVisible();
    await expect(reader.getByRole('main')).toContainText('Motherlode');
  } finally {
    await venue.close();
    await proxy.close();
  }
});
