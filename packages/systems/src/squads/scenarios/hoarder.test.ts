import { expect, test } from 'vitest';
import { fuzzGame } from '../../testing/fuzz.ts';
import { squads } from '../system.ts';
import { audit } from '../testing/audit.ts';
import { hoarder } from '../testing/position.ts';

test('a random game passes the audit, and lasts three turns', () => {
  expect(fuzzGame(squads, hoarder, 0, audit).turn).toBe(3);
});
