import { expect, test } from 'vitest';
import { turnQueue } from './turns.ts';

test('other work is done between any two pieces, which keep their order', async () => {
  const inOwnTurn = turnQueue();
  const done = [];
  const piece = (name) =>
    inOwnTurn(() => {
      done.push(name);
      setImmediate(() => done.push('a player'));
    });
  await Promise.all(['first', 'second', 'third'].map(piece));
  expect(done).toEqual(['first', 'a player', 'second', 'a player', 'third']);
});

test('a piece that fails, or never ends, does not stop the next', async () => {
  const inOwnTurn = turnQueue();
  await expect(inOwnTurn(() => Promise.reject(new Error('Damaged')))).rejects.toThrow('Damaged');
  void inOwnTurn(() => new Promise(() => {}));
  expect(await inOwnTurn(() => 'done')).toBe('done');
});
