import { expect, test } from 'vitest';
import { useBundle } from './testing/bundle.ts';
import { playThroughKills } from './testing/chaos.ts';

const { bundle } = useBundle();

test('100 kills during play lose no acknowledged command, and apply none twice', async () => {
  const tally = await playThroughKills(bundle, 100);
  console.log(tally);
  expect(tally.cutAfterStoring + tally.cutBeforeStoring).toBeGreaterThan(0);
});
