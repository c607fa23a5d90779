import type { System } from '@sandtable/engine';
import { think } from '@sandtable/match';
import { pairNextRound } from '@sandtable/tournament/pairing';
import type { BotPool } from '../../src/bots/pool.ts';
import { readFile } from '../../src/bots/reading.ts';

/** Bots that think in this thread, and so know the systems that a test makes up. */
export function botPoolFor(systems: readonly System[]): BotPool {
  return {
    async think(query) {
      const system = systems.find(({ id }) => id === query.state.system);
      return think(system, query, Math.random);
    },
    async read(file) {
      const system = systems.find(({ id }) => id === file.system);
      return structuredClone(readFile(system, structuredClone(file)));
    },
    async pair(tournament) {
      return pairNextRound(tournament);
    },
    async close() {},
  };
}
