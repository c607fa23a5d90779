// The large parts of an event, which are read only when they are wanted.
import { createHash } from 'node:crypto';
import type { Force } from '@sandtable/engine';
import type { Lobby } from '@sandtable/match';
import type { FileData, StoryLine } from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import { HttpError } from '../common/http-error.ts';
import type { Tables } from './tables.ts';

/** A round's scenario with its settings, and its table, as they were read and checked. */
export type RoundSetup = Pick<Lobby, 'scenario' | 'isAdjusted' | 'layout'>;

export interface TournamentFile {
  readonly id: string;
  readonly contents: string;
}

/** Text is a logo's data URL. */
export function fileOf(value: RoundSetup | Force | FileData | readonly StoryLine[] | string): TournamentFile {
  const contents = JSON.stringify(value);
  return { id: createHash('sha256').update(contents).digest('hex').slice(0, 32), contents };
}

async function readFile<Contents>(db: Kysely<Tables>, tournament: string, id: string): Promise<Contents> {
  const row = await db
    .selectFrom('tournament_files')
    .select('contents')
    .where('tournament', '=', tournament)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new HttpError(409, 'The event has just changed. Try again');
  return JSON.parse(row.contents);
}

export const readSetup = readFile<RoundSetup>;
export const readForce = readFile<Force>;
export const readCrew = readFile<FileData>;
export const readLines = readFile<StoryLine[]>;
export const readLogo = readFile<string>;
