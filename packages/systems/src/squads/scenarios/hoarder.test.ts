import { expect, test } from 'vitest';
import { fuzzGame } from '../../testing/fuzz.ts';
import { squads } from '../system.ts';
import { audit } from '../testing/audit.ts';
import { hoarder } from '../testing/position.ts';

test.each([0, 1, 2])('the random game of seed %d passes the audit, and lasts three turns', (seed) => {
  expect(fuzzGame(squads, hoarder, seed, audit).turn).toBe(3);
});
