import type { Kysely } from 'kysely';
import { commit } from './commit.ts';
import type { Tables } from './tables.ts';

export type Subscription = Tables['push_subscriptions'];

export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** The store's one pair of keys. If servers make a pair at the same moment, all get the first that was stored. */
export async function pushKeys(db: Kysely<Tables>, make: () => PushKeys): Promise<PushKeys> {
  const query = db.selectFrom('push_keys').select(['public_key as publicKey', 'private_key as privateKey']);
  const stored = await query.executeTakeFirst();
  if (stored) return stored;
  const { publicKey, privateKey } = make();
  const row = { id: 1, public_key: publicKey, private_key: privateKey };
  await commit(db, [
    db
      .insertInto('push_keys')
      .values(row)
      .onConflict((conflict) => conflict.doNothing()),
  ]);
  return query.executeTakeFirstOrThrow();
}

export function subscriptionsOf(db: Kysely<Tables>, player: string): Promise<Subscription[]> {
  return db
    .selectFrom('push_subscriptions')
    .innerJoin('devices', 'devices.id', 'push_subscriptions.device')
    .selectAll('push_subscriptions')
    .where('devices.player', '=', player)
    .execute();
}

/** A browser keeps its endpoint when it becomes another player's, and must then stop getting the first one's notices. */
export async function saveSubscription(db: Kysely<Tables>, subscription: Subscription): Promise<void> {
  const { device, ...rest } = subscription;
  await commit(db, [
    db.deleteFrom('push_subscriptions').where('endpoint', '=', rest.endpoint).where('device', '<>', device),
    db
      .insertInto('push_subscriptions')
      .values(subscription)
      .onConflict((conflict) => conflict.column('device').doUpdateSet(rest)),
  ]);
}

export async function removeSubscription(
  db: Kysely<Tables>,
  which: Pick<Subscription, 'device'> | Pick<Subscription, 'endpoint'>,
): Promise<void> {
  await commit(db, [db.deleteFrom('push_subscriptions').where((row) => row.and(which))]);
}
