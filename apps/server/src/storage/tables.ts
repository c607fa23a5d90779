import { type Generated, type Kysely, type Migration, Migrator } from 'kysely';
import { addAudience } from './add-audience.ts';
import { addOutages } from './add-outages.ts';
import { addPictures } from './add-pictures.ts';

/** JSON text, in the shape that the game's `format` names. */
type Json = string;

export interface Tables {
  games: {
    id: string;
    format: number;
    lobby: Json;
    created_at: number;
    wake_at: number | null;
    listed_until: number | null;
  };
  revisions: {
    game: string;
    revision: number;
    time: number;
    action: Json;
    events: Json;
    dice_position: number;
    undo: Json;
  };
  snapshots: { game: string; revision: number; play: Json };
  pictures: { game: string; id: string; data_url: string };
  pulse: { alive_at: number };
  outages: { down_at: number; up_at: number };
  chat: { id: Generated<number>; game: string; line: Json };
}

/** Where the two databases differ. */
interface Variant {
  /** The type of a key that numbers itself. */
  readonly chatId: 'integer' | 'bigserial';
  readonly more?: Record<string, Migration>;
}

const createTables = ({ chatId }: Variant): Migration => ({
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('games')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('format', 'integer', (column) => column.notNull())
      .addColumn('lobby', 'text', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('wake_at', 'bigint')
      .execute();
    await schema.createIndex('games_by_wake_at').on('games').column('wake_at').execute();

    await schema
      .createTable('revisions')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('time', 'bigint', (column) => column.notNull())
      .addColumn('action', 'text', (column) => column.notNull())
      .addColumn('events', 'text', (column) => column.notNull())
      .addColumn('dice_position', 'integer', (column) => column.notNull())
      .addColumn('undo', 'text', (column) => column.notNull())
      // This key is also what stops a second writer.
      .addPrimaryKeyConstraint('revisions_key', ['game', 'revision'])
      .execute();

    await schema
      .createTable('snapshots')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('play', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('snapshots_key', ['game', 'revision'])
      .execute();

    await schema
      .createTable('chat')
      .addColumn('id', chatId, (column) => column.primaryKey())
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('line', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('chat_by_game').on('chat').column('game').execute();
  },
});

export async function migrate(db: Kysely<Tables>, variant: Variant = { chatId: 'integer' }): Promise<void> {
  const migrations: Record<string, Migration> = {
    '001-create-tables': createTables(variant),
    '002-add-audience': addAudience,
    '003-add-outages': addOutages,
    ...variant.more,
    '005-add-pictures': addPictures,
  };
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
