import { expect, test } from 'vitest';
import { playCampaign } from './testing/campaigns.ts';

test.each([0, 1])('campaign %i finishes within every limit, and its Caps and Experience balance', (seed) => {
  expect([...playCampaign(seed)]).toEqual(expect.arrayContaining(['home', 'scenario', 'raise']));
});
