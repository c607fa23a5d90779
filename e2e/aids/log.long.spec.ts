import { ProxySeat } from '../harness/proxy-seat.ts';
import { expect, test } from '../harness/test.ts';

test('a long log shows its newest lines, and earlier ones on request', async ({ venue, server }) => {
  const { seats } = await server.startGame({ scenario: 'open-table' });
  const bob = await ProxySeat.open(seats[1]);
  for (let step = 1; step <= 600; step += 1)
    await bob.edits({ kind: 'template', at: { x: step, y: 0 }, shape: { kind: 'sight', length: 1000 } });
  const ann = await venue.sit(await venue.visit(seats[0]));
  const giant = ann.game.piece('Peat giant');
  await bob.edits({ kind: 'ring', piece: giant.id, range: 2540 });
  await bob.edits({ kind: 'delete', pieces: [giant.id] });
  await bob.close();

  const lines = ann.log.locator('> li');
  await expect(lines.nth(-2)).toContainText('place a 1″ ring on Peat giant');
  await expect(lines).toHaveCount(60);
  await lines.nth(-2).hover();
  await ann.page.mouse.wheel(0, -300);
  await expect(lines).toHaveCount(500);
  await ann.arms('Show earlier lines');
  await expect(lines.first()).toContainText('Setting up');
  await expect(ann.button('Show earlier lines')).toBeHidden();

  // A deleted piece keeps its name in the log.
  await ann.page.reload();
  await expect(lines.nth(-2)).toContainText('place a 1″ ring on Peat giant');

  await ann.page.getByLabel('The log', { exact: true }).focus();
  await expect(lines).toHaveCount(500);

  // The browser's own search needs every line.
  await ann.page.keyboard.press('Control+f');
  await expect(lines.first()).toContainText('Setting up');
});
