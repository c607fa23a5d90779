import { expect, test } from 'vitest';
import { fuzzGames, idleRules } from '../../testing/fuzz.ts';
import { squads } from '../system.ts';
import { audit } from '../testing/audit.ts';
import { hoarder } from '../testing/position.ts';

const BATCH = 100;
/** Named here as well, so that dropping one from the rulebook does not excuse it. */
const MUST_APPLY = [
  ...['move', 'run', 'shoot', 'assault', 'defend', 'ditch', 'split', 'reaction', 'snap-fire'],
  ...['coherency', 'place-objectives', 'overflow', 'forced-pick-up', 'objective-dropped'],
];

test.each([0, 100, 200, 300, 400])(
  `${BATCH} random games of Hoarder finish, and every rule takes effect, from seed %d`,
  (first) => {
    const coverage = fuzzGames(squads, hoarder, first, BATCH, audit);
    expect(MUST_APPLY.filter((rule) => !coverage.applied.has(rule))).toEqual([]);
    expect(idleRules(squads, hoarder, coverage).filter((rule) => rule !== 'annihilation')).toEqual([]);
    // Only a slip in a formation's routes is refused by these.
    expect([...coverage.refusing]).toEqual(expect.arrayContaining(['coherency', 'spacing', 'move']));
  },
);
