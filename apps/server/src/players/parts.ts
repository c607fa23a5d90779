import { type Expression, expressionBuilder, type Kysely, type SqlBool, sql } from 'kysely';
import type { Tables } from '../storage/tables.ts';
import { challengesPart } from './challenges-part.ts';
import { gamesPart } from './games-part.ts';
import { libraryPart } from './library/part.ts';
import type { PlayerPart } from './part.ts';
import { noticesPart } from './push/part.ts';
import { stationPart } from './station-part.ts';
import { storiesPart } from './stories/part.ts';
import { tournamentsPart } from './tournaments-part.ts';

/** All that a player can own. Downloading, merging, deleting and housekeeping each go through this list. */
export const PARTS: readonly PlayerPart[] = [
  gamesPart,
  libraryPart,
  challengesPart,
  noticesPart,
  storiesPart,
  stationPart,
  tournamentsPart,
];

/** A condition on a row of `players`. */
export function hasSomethingToLose(db: Kysely<Tables>): Expression<SqlBool> {
  const player = sql.ref<string>('players.id');
  return expressionBuilder<Tables>().or(PARTS.flatMap((part) => part.isHeldBy?.(db, player) ?? []));
}

export async function hasSomething(db: Kysely<Tables>, player: string): Promise<boolean> {
  const query = db.selectFrom('players').select('id').where('id', '=', player).where(hasSomethingToLose(db));
  return (await query.executeTakeFirst()) !== undefined;
}
