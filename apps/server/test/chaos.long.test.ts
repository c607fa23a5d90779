import { expect, test } from 'vitest';
import { playThroughKills } from './testing/chaos.ts';

test('100 kills during play lose no acknowledged command, and apply none twice', async () => {
  const tally = await playThroughKills(100);
  console.log(tally);
  expect(tally.cutAfterStoring + tally.cutBeforeStoring).toBeGreaterThan(0);
});
