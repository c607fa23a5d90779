// A game's end and its credits' being due are stored together, and so are a story's new line and its credit's being
// settled. So no crash loses a credit, and no two servers both make one.
import type { Match } from '@sandtable/match';
import { type Compilable, type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import { commit } from './commit.ts';
import { changeQuery, isItem, type StoredItem } from './items.ts';
import { lockSeat } from './seat-owners.ts';
import { type Fielding, fieldingOf, isFielding } from './story-seats.ts';
import type { Tables } from './tables.ts';

export type Credit = Omit<Tables['story_credits'], 'due_at'>;

function isCredit({ game, original_hash }: Credit): Expression<SqlBool> {
  return sql`(game = ${game} and original_hash = ${original_hash})`;
}

/** It does nothing unless a saved force plays in the seat, or if the game has been owed to it before. */
export function owe(db: Kysely<Tables>, game: string, fielding: Fielding, endedAt: number): Compilable {
  return db
    .insertInto('story_credits')
    .columns(['game', 'original_hash', 'due_at'])
    .expression(sql`select ${game}, original_hash, ${endedAt} from story_seats where ${isFielding(fielding)}`)
    .onConflict((row) => row.doNothing());
}

/** For the revision that ends a game. No result is ever taken back, so there is only one. */
export function* writeCredits(
  db: Kysely<Tables>,
  { id, lobby }: Match,
  endedAt: number,
): Iterable<Compilable> {
  for (const chair of lobby.chairs) {
    const fielding = fieldingOf(lobby, chair);
    if (fielding) yield* [lockSeat(db, fielding), owe(db, id, fielding, endedAt)];
  }
}

/** Those that are due by a time, in the order that their games ended. */
export function creditsDueBy(db: Kysely<Tables>, time: number): Promise<Credit[]> {
  const query = db.selectFrom('story_credits').select(['game', 'original_hash']);
  return query.where('due_at', '<=', time).orderBy('due_at').execute();
}

export async function isOwed(db: Kysely<Tables>, credit: Credit): Promise<boolean> {
  const query = db.selectFrom('story_credits').select('game').where(isCredit(credit));
  return (await query.where('due_at', 'is not', null).executeTakeFirst()) !== undefined;
}

/** With null, it is settled without being made. */
export async function postpone(db: Kysely<Tables>, credit: Credit, due_at: number | null): Promise<void> {
  const query = db.updateTable('story_credits').set({ due_at }).where(isCredit(credit));
  await commit(db, [query.where('due_at', 'is not', null)]);
}

/** Gives the item its new contents and settles the credit. False, with neither done, if the item has been saved since it was read. */
export async function settle(
  db: Kysely<Tables>,
  credit: Credit,
  item: StoredItem,
  contents: unknown,
): Promise<boolean> {
  const isUnchanged = sql<SqlBool>`${isItem(item)} and version = ${item.version}`;
  const changed = await commit(db, [
    // In PostgreSQL, this keeps the item as it is for the next two queries.
    db.updateTable('items').set({ version: item.version }).where(isUnchanged),
    db
      .updateTable('story_credits')
      .set({ due_at: null })
      .where(isCredit(credit))
      .where(sql<SqlBool>`exists (select 1 from items where ${isUnchanged})`),
    changeQuery(db, item, contents),
  ]);
  return changed > 0;
}
