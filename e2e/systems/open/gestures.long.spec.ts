import { add, direction, distance, INCH, offsetFrom, type Point, subtract, turn } from '@sandtable/geometry';
import type { Model } from '@sandtable/systems/open';
import { edits, takes } from '../../aids/steps.ts';
import { middleOf } from '../../harness/deliberate.ts';
import { withMessagesHeld } from '../../harness/held-messages.ts';
import { inInches } from '../../harness/places.ts';
import type { Player } from '../../harness/player.ts';
import { expect, test } from '../../harness/test.ts';
import { dragsBy, holding, labels, model, plus, seat, selection, shifts, unit } from './table.ts';

async function dragsKnob(player: Player, index: number, pixel: Point): Promise<void> {
  await player.page.locator('.knob').nth(index).hover({ force: true });
  await player.page.mouse.down();
  await player.page.mouse.move(pixel.x, pixel.y);
  await player.drops();
}

function frontCorner({ at, facing, footprint }: Model, side: number) {
  if (!at || !footprint) throw new Error('It has no corners');
  return add(at, offsetFrom(facing, footprint.depth / 2, (side * footprint.width) / 2));
}

test('selecting: a unit, a model, more of either, and a box that leaves panning alone', async ({
  venue,
  server,
}) => {
  const [ann] = await seat(venue, server);
  const [first, second] = [model(ann, 'Red foot').id, model(ann, 'Red foot', 2).id];
  await ann.selects(first);
  await expect(selection(ann)).toHaveText('Red foot');
  await ann.selects(first);
  await expect(selection(ann)).toHaveText('1 of Red foot');
  await holding(ann, 'Control', () => ann.selects(second));
  await expect(selection(ann)).toHaveText('2 of Red foot');
  await holding(ann, 'Shift', () => ann.selects('Red chief'));
  await expect(selection(ann)).toHaveText('3 models of 2 units');
  await ann.triesToClick([30, 22]);
  await expect(selection(ann)).toHaveText('');

  await ann.dragsBetween([59, 1], [0.5, 43.5]);
  await expect(selection(ann)).toHaveText('32 models of 4 units');
  await ann.page.keyboard.press('Escape');
  await ann.page.keyboard.press('+');
  const before = await ann.pixelAt([30, 22]);
  await ann.dragsBetween([30, 30], [40, 20]);
  expect(await ann.pixelAt([30, 22])).not.toEqual(before);
  await expect(selection(ann)).toHaveText('');
  await holding(ann, 'Shift', () => ann.dragsBetween([30, 35], ann.placeOf('Red chief')));
  await expect(selection(ann)).toHaveText('Red chief');
});

test('a tray wheels about either corner, a group turns, and a route has waypoints', async ({
  venue,
  server,
}) => {
  const [ann, bob] = await seat(venue, server);
  await ann.drags('Red block', [20, 25]);
  for (const [knob, pivot, facing] of [
    [1, 1, 4500],
    [2, -1, 0],
  ] as const) {
    const before = model(ann, 'Red block');
    const corner = frontCorner(before, pivot);
    const hub = await ann.pixelAt(inInches(corner));
    const arm = subtract(await middleOf(ann.page.locator('.knob').nth(knob)), hub);
    await dragsKnob(ann, knob, add(hub, turn(arm, direction(facing - before.facing))));
    const after = model(ann, 'Red block');
    expect(after.facing).toBe(facing);
    expect(distance(frontCorner(after, pivot), corner)).toBeLessThan(1);
    await expect(bob.log).toContainText('Red block 45°, which is 3.87″');
  }

  const { id } = model(ann, 'Red foot');
  const start = ann.placeOf(id);
  await ann.picksUp(id);
  await ann.pointsAt(plus(start, [0, -8]));
  await ann.page.keyboard.press('Space');
  await ann.pointsAt(plus(start, [6, -8]));
  await ann.drops();
  for (const { trail } of unit(ann, 'Red foot')) expect(trail?.length).toBeCloseTo(14 * INCH, -3);

  await dragsKnob(ann, 0, await ann.pixelAt([50, ann.placeOf(id)[1] + 0.5]));
  expect(unit(ann, 'Red foot').map(({ facing }) => facing)).toEqual(Array(10).fill(9000));
  await ann.types('r');
  expect(model(ann, 'Red foot').facing).toBe(10_500);
  await ann.types('c');
  expect([model(ann, 'Red foot').trail, !!model(ann, 'Red block').trail]).toEqual([null, true]);
});

test('ovals are picked and measured by their rims, and overlap is shown but allowed', async ({
  venue,
  server,
}) => {
  const [ann] = await seat(venue, server);
  await ann.drags('Red beast', [20, 22]);
  await ann.drags('Blue beast', [24, 24]);
  await ann.triesToClick([18, 21]);
  await expect(selection(ann)).toHaveText('');
  await ann.measures([20, 22], [24, 24]);
  await expect(labels(ann).getByText(/^0\.[3-6]\d?″$/)).toBeVisible();

  await ann.picksUp('Red chief');
  await ann.pointsAt([20, 22]);
  await expect(labels(ann)).toContainText(['Overlaps']);
  await ann.drops();
  expect(ann.placeOf('Red chief').map(Math.round)).toEqual([20, 22]);
});

test('a copy, a reserve that is set down again, and a deletion', async ({ venue, server }) => {
  const [ann] = await seat(venue, server);
  const chooses = async (name: string) => {
    await ann.button('More for the selection').click();
    await edits(ann, () =>
      ann.page.getByRole('region', { name: 'Selection' }).getByRole('button', { name }).click(),
    );
  };
  await ann.drags(model(ann, 'Red foot').id, [10, 25]);
  await ann.types('Control+d');
  expect(unit(ann, 'Red foot')).toHaveLength(20);
  await chooses('Delete');
  expect(ann.placeOf(model(ann, 'Red foot').id).map(Math.round)).toEqual([10, 25]);
  expect(unit(ann, 'Red foot')).toHaveLength(10);

  await ann.selects(model(ann, 'Red foot').id);
  await chooses('Put in reserve');
  expect(unit(ann, 'Red foot').map(({ away }) => away)).toEqual(Array(10).fill('reserve'));
  await ann.page.getByRole('tab', { name: 'Forces' }).click();
  await ann.page.getByRole('button', { name: /^Set down/ }).click();
  await ann.clicks([40, 20]);
  for (const { id } of unit(ann, 'Red foot'))
    expect(distance(ann.game.piece(id).at ?? { x: 0, y: 0 }, { x: 40 * INCH, y: 20 * INCH })).toBeLessThan(
      3 * INCH,
    );
});

test('a template’s casualties are the models that it touches, and not the rest of their tray', async ({
  venue,
  server,
}) => {
  const [ann] = await seat(venue, server);
  await ann.drags('Blue block', [30, 22]);
  await ann.drags('Blue chief', [34, 22]);
  await takes(ann, 'Circle', { Diameter: '1.5' });
  await edits(ann, () => ann.triesToClick([32.8, 22]));
  await ann.arms('Select them');
  await expect(selection(ann)).toHaveText('3 models of 2 units');
  await ann.presses('Casualty');
  await expect.poll(() => model(ann, 'Blue chief').away).toBe('casualty');
  expect(model(ann, 'Blue block')).toMatchObject({ away: null, tray: { models: 18 } });
});

test('on a slow line a piece stays where it is dropped, can be moved on at once, and goes back if refused', async ({
  venue,
  server,
}) => {
  const [ann, bob] = await seat(venue, server);
  const chief = model(ann, 'Red chief');
  const start = ann.placeOf(chief.id);

  await withMessagesHeld(ann.page, async () => {
    await ann.dragsBetween(start, plus(start, [0, -4]));
    // The harness's own drag would wait for the first to be confirmed.
    const { x, y } = await ann.pixelAt(plus(start, [5, -4]));
    await ann.page.mouse.down();
    await ann.page.mouse.move(x, y);
    await ann.letsGo();
    expect(shifts(ann, [chief])).toEqual([[0, 0]]);
  });
  await expect.poll(() => shifts(ann, [chief])).toEqual([[5, -4]]);
  await expect(ann.refusal).toHaveCount(0);

  await ann.catchUp();
  await withMessagesHeld(ann.page, async () => {
    await ann.dragsBetween(plus(start, [5, -4]), [40, 20]);
    await dragsBy(bob, chief, [0, -3]);
  });
  await expect(ann.refusal).toContainText('Red chief has just been moved');
  await dragsBy(ann, chief, [0, -1]);
  expect(shifts(ann, [chief])).toEqual([[5, -8]]);
});
