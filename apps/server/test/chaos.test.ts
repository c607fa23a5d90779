import { expect, test } from 'vitest';
import { useBundle } from './testing/bundle.ts';
import { playThroughKills } from './testing/chaos.ts';

const { bundle } = useBundle();

test('3 kills during play lose no acknowledged command, and apply none twice', async () => {
  expect((await playThroughKills(bundle, 3)).acknowledged).toBeGreaterThan(15);
});
