import { expect, test } from 'vitest';
import { typed } from './fields.ts';

test('typed text cannot reverse what follows it, and keeps its own script', () => {
  expect(typed(40).parse('Ann\u202e')).toBe('Ann');
  expect(typed(40).parse('דנה 👩‍🚀')).toBe('דנה 👩‍🚀');
});
