import { LIMITS } from '@sandtable/protocol';
import { castMessage } from '@sandtable/protocol/requests';
import { expect, test } from 'vitest';
import { DrawingPad } from './drawing-pad.ts';

function ring(pad: DrawingPad, radius: number): void {
  pad.tool.value = 'ring';
  pad.drag({ x: 0.3, y: 0.3 }, { x: radius + 0.3, y: 0.3 }, 10);
  pad.release();
}

test('a slip draws nothing, and clearing can be undone', () => {
  const pad = new DrawingPad();
  ring(pad, 5);
  expect(pad.canUndo.value).toBe(false);
  ring(pad, 50);
  pad.clear();
  expect(pad.drawings.value).toEqual([]);
  pad.undo();
  expect(pad.drawings.value).toEqual([{ kind: 'ring', centre: { x: 0, y: 0 }, radius: 50 }]);
});

test('however much is drawn, the server takes it, and the newest is kept', () => {
  const pad = new DrawingPad();
  for (let count = 0; count <= LIMITS.drawings; count += 1) ring(pad, 100 + count);
  expect(castMessage.shape.drawings.safeParse(pad.drawings.value).success).toBe(true);
  expect(pad.drawings.value.at(-1)).toMatchObject({ radius: 100 + LIMITS.drawings });
});
