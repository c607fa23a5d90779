import { expect, test } from 'vitest';
import { fuzzGame } from '../../testing/fuzz.ts';
import { regiments } from '../system.ts';
import { audit } from '../testing/audit.ts';

const push = regiments.scenarios.find(({ id }) => id === 'push');

test('a random game passes the audit, and lasts six turns or seven', () => {
  expect([6, 7]).toContain(fuzzGame(regiments, push, 3, audit).turn);
});
