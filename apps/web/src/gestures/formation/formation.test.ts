import { ScriptedDice } from '@sandtable/engine';
import { circle, inches, routeEnd } from '@sandtable/geometry';
import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { inInches, openTable } from '../testing/table.ts';
import { closeUp, isStrungOut, offerOf, planDraft } from './draft.ts';

const { rules, scenarios, forces } = await loadSystem('squads');
const SHIFT = { continues: true };

function playUntil(prompt, force = forces[0], terrain = []) {
  const [scenario] = scenarios;
  const dice = new ScriptedDice([1, 6]);
  const layout = { ...scenario.layouts[0], terrain };
  let { state } = rules.start({ scenario, layout, forces: [force, force] }, dice);
  while (!prompt.test(state.awaiting.prompt)) {
    state = rules.submit(state, state.awaiting.seat, rules.decision(state).fallback, dice).state;
  }
  return state;
}

/** Four scouts of Move 8 in a row from [20, 24], and an enemy walker at [46, 24]. */
function scoutsToMove({ enemyX = 46, terrain = [] } = {}) {
  const state = playUntil(/^Give a command/, forces[0], terrain);
  const places = { 'a4-1': 20, 'a4-2': 18.5, 'a4-3': 17, 'a4-4': 15.5, 'b5-1': enemyX };
  const moved = Object.entries(places).map(([id, x]) => [
    id,
    { ...state.pieces[id], at: { x: inches(x), y: inches(24) } },
  ]);
  const position = { ...state, pieces: { ...state.pieces, ...Object.fromEntries(moved) } };
  const table = openTable(rules, position);
  const draft = () => table.selection.draft.value;
  return {
    ...table,
    ends: () => draft().routes.map((route) => inInches(routeEnd(route))),
    pace: () => offerOf(draft()).label,
    refusal: () => planDraft({ rules, state: position }, draft()).preview.refusal?.rule,
  };
}

test('a drag of any model lays out the whole squad in its shape, and gives no command yet', () => {
  const { mouse, ends, pace, commands } = scoutsToMove();
  mouse.drag([17, 24], [17, 29]);
  expect(ends()).toEqual([
    [20, 29],
    [18.5, 29],
    [17, 29],
    [15.5, 29],
  ]);
  expect([pace(), commands]).toEqual(['Move', []]);
});

test.each([
  [32.2, 'Move', 32],
  [33, 'Run', 33],
  [46, 'Run', 40],
])('a drag to y = %d is a %s, and ends at %d', (y, label, end) => {
  const { mouse, ends, pace } = scoutsToMove();
  mouse.drag([20, 24], [20, y]);
  expect([pace(), ends()[0]]).toEqual([label, [20, end]]);
});

test('with Move pressed, a long drag stops at the limit', () => {
  const { mouse, ends, pace, selection } = scoutsToMove();
  mouse.click([20, 24]);
  selection.arm(selection.intent.value.decision.offers.filter(({ id }) => id === 'move:a4'));
  mouse.drag([20, 24], [20, 44]);
  expect([pace(), ends()[0]]).toEqual(['Move', [20, 32]]);
});

test('a ghost moves alone, may break coherency, and can mend it', () => {
  const { mouse, ends, refusal } = scoutsToMove();
  mouse.drag([20, 24], [20, 28]);
  mouse.drag([20, 28], [24, 28]);
  expect([ends().slice(0, 2), refusal()]).toEqual([
    [
      [24, 28],
      [18.5, 28],
    ],
    'coherency',
  ]);
  mouse.drag([24, 28], [21, 28]);
  expect(refusal()).toBeUndefined();
});

test('a ghost that is dropped on another stands beside it', () => {
  const { mouse, refusal } = scoutsToMove();
  mouse.drag([20, 24], [20, 28]);
  mouse.drag([20, 28], [18.9, 28.4]);
  expect(refusal()).toBeUndefined();
});

test('a Split takes the nearer half, and Shift then drags the other', () => {
  const { mouse, ends, refusal, selection } = scoutsToMove();
  mouse.click([20, 24]);
  selection.arm(selection.intent.value.decision.offers.filter(({ id }) => id === 'split:a4'));
  mouse.drag([20, 24], [25, 24]);
  expect(ends().map(([x]) => x)).toEqual([25, 23.5, 17, 15.5]);
  mouse.drag([17, 24], [12, 24], SHIFT);
  expect([ends().map(([x]) => x), refusal()]).toEqual([[25, 23.5, 12, 10.5], undefined]);
});

test('a click on an enemy makes the draft an Assault, if it ends in range', () => {
  const { mouse, commands, refusals } = scoutsToMove();
  mouse.drag([20, 24], [26, 24]);
  mouse.click([46, 24]);
  expect(refusals).toEqual(['18.33″ away, but its range is 12″']);
  mouse.drag([20, 24], [34, 24]);
  mouse.click([46, 24]);
  expect(commands).toMatchObject([{ offer: 'assault:a4', target: 'b5' }]);
});

test('a click on the ground keeps a draft, and Esc drops it', () => {
  const { mouse, tool, selection } = scoutsToMove();
  mouse.drag([20, 24], [20, 28]);
  mouse.click([30, 40]);
  expect(selection.draft.value).not.toBeNull();
  tool.cancel();
  expect([selection.draft.value, selection.piece.value]).toEqual([null, 'a4']);
});

test('a click deploys a squad, and a Shift-click leaves it to be adjusted', () => {
  const { mouse, commands, selection } = openTable(rules, playUntil(/^Deploy/));
  mouse.click([5, 5], SHIFT);
  expect([commands, selection.draft.value.routes.length]).toEqual([[], 6]);
  selection.arm([]);
  mouse.click([5, 5]);
  expect(commands).toMatchObject([{ offer: 'deploy:a1' }]);
});

test('a squad stops just inside a range that its nearest model is all but at, whichever model is held', () => {
  const { mouse, ends } = scoutsToMove();
  // The carbine reaches 12″, and the two bases take up 1.67″.
  mouse.drag([15.5, 24], [28, 24]);
  expect(ends()[0]).toEqual([32.33, 24]);
});

test('a Move through cover goes round it as an Assault', () => {
  const crater = {
    name: 'crater',
    kind: 'cover',
    look: 'crater',
    shape: circle({ x: inches(23), y: inches(24) }, inches(1)),
  };
  const { mouse, commands, refusals } = scoutsToMove({ enemyX: 38, terrain: [crater] });
  mouse.drag([20, 24], [27.5, 24]);
  mouse.click([38, 24]);
  expect([refusals, commands]).toMatchObject([[], [{ offer: 'assault:a4' }]]);
});

test('closing ranks draws a line together', () => {
  const { mouse, selection, refusal } = scoutsToMove();
  mouse.drag([20, 24], [20, 26]);
  mouse.drag([20, 26], [21.4, 26]);
  expect(isStrungOut(selection.draft.value)).toBe(true);
  selection.draft.value = closeUp(selection.draft.value);
  expect([isStrungOut(selection.draft.value), refusal()]).toEqual([false, undefined]);
});

test('a unit that has any room at all is set down legally wherever the corner is clicked', () => {
  const first = openTable(rules, playUntil(/^Deploy/, forces[2]));
  first.mouse.click([5, 5]);
  const { mouse, commands, refusals } = openTable(rules, first.after());
  for (const at of [
    [3, 10],
    [10, 3],
    [5, 5],
    [1, 1],
    [8, 8],
  ])
    mouse.click(at);
  expect([commands.length, refusals]).toEqual([5, []]);
});
