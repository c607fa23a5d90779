import { newSeed } from '@sandtable/match';
import { fingerprint } from '@sandtable/record';
import type { Redis } from 'ioredis';
import type { Commitments } from '../games/seeds.ts';

const KEPT_SECONDS = 60 * 60;

/** One server may commit to a seed, and another create its game. */
export function sharedSeeds(redis: Redis): Commitments {
  return {
    async commit() {
      const seed = newSeed();
      const commitment = fingerprint(seed);
      await redis.setex(`seed:${commitment}`, KEPT_SECONDS, seed);
      return commitment;
    },
    take: async (commitment) => (await redis.getdel(`seed:${commitment}`)) ?? undefined,
  };
}
