// What a campaign adds to a stored event. Its crews are among the event's files, and share its version.
import type { CampaignView, CrewDigest } from '@sandtable/protocol';
import type { Pair, Preparation, StoryLine } from '@sandtable/systems/files';
import { type Compilable, type Kysely, sql, type UpdateObject } from 'kysely';
import type { Tables } from './tables.ts';

export const GETTING_READY = 'The crews are getting ready';

export interface Offer {
  readonly from: string;
  readonly to: string;
}

export interface StoredCampaign extends Omit<CampaignView, 'crews'> {
  /** The challenges that wait for an answer. An entrant makes one at a time. */
  readonly offers: readonly Offer[];
  /** The latest challenge to be declined, which tells it from one that was withdrawn. */
  readonly declined?: Offer;
}

/** A crew after one game, with as much of that game's Story Phase as it has taken. */
export interface CrewVersion {
  /** For `readCrew`. Its pictures are kept once, with the list that it entered as. */
  readonly file: string;
  readonly digest: CrewDigest;
  readonly airsAt: number;
}

/** What a table's game is made from. Its pairs are by seat. */
interface Muster {
  /** For `readSetup`. */
  readonly setup: string;
  /** For `readForce`. */
  readonly lists: Pair<string>;
  /** For `readCrew`: the crews once they have paid for the game. They are kept here, since what they bought is secret. */
  readonly paid: Pair<string>;
}

/** Under a delay, the public sees a table as it was before its crews were ready, with its entrants in this order. */
interface Embargo {
  readonly until: number;
  readonly entrants: Pair<string>;
}

export interface StoredMeeting {
  readonly stage: 'story' | 'preparing' | 'ready';
  /** It holds both seats' secrets. */
  readonly preparation?: Preparation | undefined;
  /** The entrants that the preparation waits for. */
  readonly asked?: readonly string[] | undefined;
  /** People for whom the organiser has let the tactician prepare. */
  readonly advised?: readonly string[] | undefined;
  readonly lines?: readonly StoryLine[] | undefined;
  /** For `readLines`. Once a game's table is settled its lines are kept there, so that the event stays small. */
  readonly linesFile?: string | undefined;
  readonly muster?: Muster | undefined;
  readonly scenario?: string | undefined;
  readonly location?: string | undefined;
  readonly embargo?: Embargo | undefined;
  /** Its result has had its effect on the crews, which are free again. */
  readonly isSettled?: boolean;
}

export function filesOfMeeting({ muster, linesFile }: StoredMeeting): string[] {
  if (linesFile) return [linesFile];
  return muster ? [muster.setup, ...muster.lists, ...muster.paid] : [];
}

function updateRow(
  db: Kysely<Tables>,
  game: string,
  changes: UpdateObject<Tables, 'tournament_games'>,
): Compilable {
  return db.updateTable('tournament_games').set(changes).where('game', '=', game);
}

/** For a new table. Until it is released it is like one whose game cannot be made, so the judge can give it a result. */
export function holdTable(db: Kysely<Tables>, game: string): Compilable {
  return updateRow(db, game, { is_owed: 1, made: 1, problem: GETTING_READY });
}

/** Lets its game be made, or else says why it never will be. The game's own links keep any `embargo` too. */
export function releaseTable(
  db: Kysely<Tables>,
  game: string,
  embargo: Embargo | undefined,
  problem: string | undefined,
): Compilable {
  return updateRow(db, game, problem ? { problem } : { made: 0, problem: null, airs_at: embargo?.until });
}

/** If its game has not been made by now, it will not be. */
export function settleTable(db: Kysely<Tables>, game: string): Compilable {
  return updateRow(db, game, { is_owed: 0, made: 1 });
}

/** The campaigns in which a result has yet to reach its crews. The first condition is an index's, so it has no parameters. */
export async function campaignsOwed(db: Kysely<Tables>, only?: string): Promise<string[]> {
  const isRuled = sql<boolean>`exists (
    select 1 from rulings where rulings.game = tournament_games.game and rulings.result is not null)`;
  const rows = await db
    .selectFrom('tournament_games')
    .select('tournament')
    .distinct()
    .where(sql<boolean>`is_owed = 1`)
    .where(({ eb, or }) => or([eb('result', 'is not', null), isRuled]))
    .$if(only !== undefined, (query) => query.where('tournament', '=', String(only)))
    .execute();
  return rows.map(({ tournament }) => tournament);
}
