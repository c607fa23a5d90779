import { type Kysely, type Migration, Migrator } from 'kysely';
import type { Tables } from '../tables.ts';
import { addAudience } from './add-audience.ts';
import { addOutages } from './add-outages.ts';
import { addPictures } from './add-pictures.ts';
import { addSeatLinks } from './add-seat-links.ts';
import { createTables, type SerialType } from './create-tables.ts';

/** Where the two databases differ. */
interface Variant {
  readonly chatId: SerialType;
  readonly more?: Record<string, Migration>;
}

export async function migrate(db: Kysely<Tables>, variant: Variant = { chatId: 'integer' }): Promise<void> {
  const migrations: Record<string, Migration> = {
    '001-create-tables': createTables(variant.chatId),
    '002-add-audience': addAudience,
    '003-add-outages': addOutages,
    ...variant.more,
    '005-add-pictures': addPictures,
    '006-add-seat-links': addSeatLinks,
  };
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
