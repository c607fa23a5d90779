import { fuzzGame } from '../../testing/fuzz.ts';
import { skirmish } from '../system.ts';
import { audit } from './audit/index.ts';
import { audits } from './audit/scenarios.ts';
import { withMixedCrews } from './mixed-crews.ts';

/** A random game, under the audit, of crews with up to 11 Scouting Points. Mixed crews bring Spotters. */
export function scoutedGame(scenario, seed: number, coverage?, bots?) {
  const own = audits[scenario.id];
  const system = own ? skirmish : withMixedCrews(seed);
  const forces = system.forces.map((force, index) => ({
    ...force,
    edge: { ployTokens: (seed + index) % 4, scoutingPoints: (5 * seed + 7 * index + 9) % 12 },
  }));
  return fuzzGame({ ...system, forces }, scenario, seed, own ?? audit, coverage, bots);
}
