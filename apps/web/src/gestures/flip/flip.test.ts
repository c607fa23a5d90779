import { baseOf, ScriptedDice } from '@sandtable/engine';
import { gap, inches } from '@sandtable/geometry';
import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { inInches, openTable } from '../testing/table.ts';

const { rules, scenarios, forces } = await loadSystem('disks');
const START = [8, 24];

/** Ghost Creek with the Marshal, who has Pace 4, about to act in the open, and a defender standing at `enemy`. */
function marshalToAct(enemy = [26, 4]) {
  const [scenario] = scenarios;
  const dice = new ScriptedDice(Array(40).fill(1));
  const setup = { scenario, layout: scenario.layouts[0], forces: [forces[0], forces[3]] };
  let { state } = rules.start(setup, dice);
  while (state.phase !== 'Action') {
    ({ state } = rules.submit(state, state.awaiting.seat, rules.decision(state).fallback, dice));
  }
  const moved = (id, [x, y]) => ({ [id]: { ...state.pieces[id], at: { x: inches(x), y: inches(y) } } });
  return openTable(rules, {
    ...state,
    pieces: { ...state.pieces, ...moved('a1', START), ...moved('d1', enemy) },
  });
}

test('a disk dragged within reach lands on the very spot, in as few flips as will do', () => {
  const { mouse, commands, after } = marshalToAct();
  mouse.drag(START, [12, 24]);
  expect([commands[0].route.length, inInches(after().pieces.a1.at)]).toEqual([3, [12, 24]]);
});

test('a drag of about its own width is one flip', () => {
  const { mouse, commands } = marshalToAct();
  mouse.drag(START, [9.8, 24]);
  expect(commands[0].route.map(inInches)).toEqual([[9.75, 24]]);
});

test('a drag past its Pace stops at the last flip', () => {
  const { mouse, after } = marshalToAct();
  mouse.drag(START, [28, 24]);
  expect(inInches(after().pieces.a1.at)).toEqual([15, 24]);
});

test('dropped on an enemy it pins it, and leaves it in view', () => {
  const { mouse, after } = marshalToAct([13, 24]);
  mouse.drag(START, [13, 24]);
  const { a1, d1 } = after().pieces;
  expect(a1.pins).toBe('d1');
  expect(gap(baseOf(a1), baseOf(d1))).toBeCloseTo(inches(-0.6), -2);
});

test('it goes on from a fixed landing with the flips that are left', () => {
  const { tool, mouse, commands } = marshalToAct();
  mouse.press(START);
  mouse.hover([8, 25.75]);
  tool.addCorner();
  mouse.release([28, 25.75]);
  expect(commands[0].route.map(inInches)).toEqual([8, 9.75, 11.5, 13.25].map((x) => [x, 25.75]));
});
