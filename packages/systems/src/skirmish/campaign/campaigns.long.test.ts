import { expect, test } from 'vitest';
import { SCENARIOS } from './before/terms.ts';
import { playCampaign } from './testing/campaigns.ts';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const seen = new Set<string>();

test.each(SEEDS)('campaign %i finishes within every limit, and its Caps and Experience balance', (seed) => {
  for (const each of playCampaign(seed)) seen.add(each);
});

test('between them, they play every scenario, take every Story Action, and outlive a Leader', () => {
  const choices = [
    'roll',
    'hire',
    'recuperate',
    'barter',
    'send',
    'raise',
    'learn',
    'modify',
    'lead',
    'shift',
    'sit-out',
    'buy',
  ];
  expect([...seen]).toEqual(
    expect.arrayContaining([...Object.keys(SCENARIOS), ...choices, 'played after its Leader’s death']),
  );
});
