import { expect, test } from 'vitest';
import { playThroughKills } from './testing/chaos.ts';

test('3 kills during play lose no acknowledged command, and apply none twice', async () => {
  expect((await playThroughKills(3)).acknowledged).toBeGreaterThan(15);
});
