import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { threadsFor } from './thinkers.ts';

/** A thread that answers with the bot's name, once the shared flag that it is given as a state has been raised. */
const SCRIPT = `export default ({ bot, state }) => {
  if (bot === 'crash') process.exit(1);
  if (state) Atomics.wait(state, 0, 0);
  return { offer: bot };
}`;

function oneThread() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-test-'));
  writeFileSync(join(folder, 'thread.mjs'), SCRIPT);
  const thinkers = threadsFor(pathToFileURL(join(folder, 'thread.mjs')), 1);
  onTestFinished(async () => {
    await thinkers.close();
    rmSync(folder, { recursive: true });
  });
  return thinkers;
}

const flag = () => new Int32Array(new SharedArrayBuffer(4));

test('a person who is waiting goes before the bots that are', async () => {
  const thinkers = oneThread();
  await thinkers.think({ bot: 'warm' }, false);
  const gate = flag();
  const order = [];
  const ask = async (bot, isUrgent, state?) =>
    order.push((await thinkers.think({ bot, state }, isUrgent)).offer);
  const answers = [ask('busy', false, gate), ask('first', false), ask('second', false), ask('person', true)];
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all(answers);
  expect(order).toEqual(['busy', 'person', 'first', 'second']);
});

test('a thread that dies fails its own thought alone', async () => {
  const thinkers = oneThread();
  await expect(thinkers.think({ bot: 'crash' }, false)).rejects.toThrow();
  expect(await thinkers.think({ bot: 'next' }, false)).toEqual({ offer: 'next' });
});

test('closing cuts a thought short, which is no failure', async () => {
  const thinkers = oneThread();
  await thinkers.think({ bot: 'warm' }, false);
  const thought = thinkers.think({ bot: 'stuck', state: flag() }, false);
  await thinkers.close();
  expect(await thought).toBeUndefined();
});
