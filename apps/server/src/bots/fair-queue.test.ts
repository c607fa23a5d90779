import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fairQueue } from './fair-queue.ts';

/** The order in which tasks run, each being a letter that is its kind. */
async function orderOf(kinds: string, workers: number) {
  const add = fairQueue({ a: 3, b: 1 }, workers);
  let order = '';
  const run = (kind) => () => {
    order += kind;
    return setImmediate();
  };
  await Promise.all([...kinds].map((kind) => add(kind, run(kind))));
  return order;
}

test.each([1, 4])(
  'with %i workers, a task is next though a hundred of a lesser kind came first',
  async (workers) => {
    expect((await orderOf(`${'b'.repeat(100)}a`, workers)).indexOf('a')).toBe(workers);
  },
);

test('the lesser kind keeps its share, however many of the other are waiting', async () => {
  expect(await orderOf('a'.repeat(12) + 'b'.repeat(4), 1)).toBe('aaab'.repeat(4));
});
