import { LIMITS } from '@sandtable/protocol';
import { castMessage } from '@sandtable/protocol/requests';
import { expect, test } from 'vitest';
import { Easel } from './easel.ts';

function ring(easel: Easel, radius: number): void {
  easel.tool.value = 'ring';
  easel.drag({ x: 0.3, y: 0.3 }, { x: radius + 0.3, y: 0.3 }, 10);
  easel.release();
}

test('a slip draws nothing, and clearing can be undone', () => {
  const easel = new Easel();
  ring(easel, 5);
  expect(easel.canUndo.value).toBe(false);
  ring(easel, 50);
  easel.clear();
  expect(easel.drawings.value).toEqual([]);
  easel.undo();
  expect(easel.drawings.value).toEqual([{ kind: 'ring', centre: { x: 0, y: 0 }, radius: 50 }]);
});

test('however much is drawn, the server takes it, and the newest is kept', () => {
  const easel = new Easel();
  for (let count = 0; count <= LIMITS.drawings; count += 1) ring(easel, 100 + count);
  expect(castMessage.shape.drawings.safeParse(easel.drawings.value).success).toBe(true);
  expect(easel.drawings.value.at(-1)).toMatchObject({ radius: 100 + LIMITS.drawings });
});
