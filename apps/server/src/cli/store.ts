import { resolve } from 'node:path';
import type { Kysely } from 'kysely';
import { type Access, type DatabaseOptions, openExisting } from '../storage/open.ts';
import type { Tables } from '../storage/tables.ts';

export interface StoreOptions {
  readonly data: string;
}

export function databaseOf({ data }: StoreOptions): DatabaseOptions {
  return { dataDir: resolve(data), databaseUrl: process.env.DATABASE_URL || undefined };
}

export async function withDatabase<T>(
  options: StoreOptions,
  access: Access,
  work: (db: Kysely<Tables>) => Promise<T>,
): Promise<T> {
  const db = await openExisting(databaseOf(options), access);
  return work(db).finally(() => db.destroy());
}
