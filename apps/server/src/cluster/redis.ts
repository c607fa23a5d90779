import { once } from 'node:events';
import { Redis } from 'ioredis';
import { Failure, messageOf } from '../common/failure.ts';
import { LEASE_MS } from '../storage/leases.ts';

/** A Redis connection that subscribes can do little else, so commands have a second one. */
export interface RedisPair {
  readonly commands: Redis;
  readonly subscriber: Redis;
}

/** Errors never quote the URL, which may hold a password. */
export async function connectRedis(url: string): Promise<RedisPair> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
    throw new Failure('REDIS_URL is set, but not to an address such as redis://:password@host.');
  // Commands wait for Redis to come back. Colyseus and the adapter do not catch their failures, so one would end the process.
  const commands = new Redis(url, { maxRetriesPerRequest: null, socketTimeout: LEASE_MS });
  const subscriber = commands.duplicate();
  // A failure now is thrown below, and a later one shows as a connection that closes.
  for (const client of [commands, subscriber]) client.on('error', () => {});
  try {
    await Promise.all([once(commands, 'ready'), once(subscriber, 'ready')]);
    return { commands, subscriber };
  } catch (error) {
    for (const client of [commands, subscriber]) client.disconnect();
    throw new Failure(`Cannot use the Redis at REDIS_URL (${messageOf(error)}).`);
  }
}
