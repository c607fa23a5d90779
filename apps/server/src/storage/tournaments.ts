// An event is one document and a row for each entrant. They share a version, and are changed by compare-and-swap.
import type { ListView, RoundPlanView, Terms } from '@sandtable/protocol';
import type { Format, Pairing } from '@sandtable/tournament';
import { type Compilable, type Kysely, type RawBuilder, sql } from 'kysely';
import { now } from '../common/time.ts';
import { type CrewVersion, filesOfMeeting, type StoredCampaign, type StoredMeeting } from './campaigns.ts';
import type { Tables } from './tables.ts';
import type { TournamentFile } from './tournament-files.ts';

/** Raised, with a migration and new fixtures, when the shape of an event's document, entrants or files changes. */
export const TOURNAMENT_FORMAT = 1;

export interface RoundPlan extends RoundPlanView {
  readonly scenario: NonNullable<RoundPlanView['scenario']>;
  /** For `readSetup`. */
  readonly file: string;
}

export interface StoredList extends ListView {
  readonly name: string;
  /** For `readForce`. */
  readonly file: string;
  /** In a campaign, what it has become: the last version to have aired, and any since. */
  readonly crew?: readonly CrewVersion[];
}

export interface StoredEntrant {
  readonly id: string;
  /** Rises in the order of entering. */
  readonly place: number;
  /** Empty once its player has taken it away. */
  readonly name: string;
  /** Null for a bot, and for a person who has been deleted. */
  readonly player: string | null;
  /** When that person was deleted. */
  readonly goneAt?: number | null;
  readonly bot?: string | undefined;
  readonly lot: number;
  readonly isSpare: boolean;
  readonly isCheckedIn: boolean;
  /** Set while they have dropped out: from when the public may know. */
  readonly dropAirsAt: number | null;
  /** The organiser dropped them, so only the organiser can bring them back. */
  readonly isBarred?: boolean;
  readonly lists: readonly StoredList[];
}

export interface StoredTable {
  readonly game: string;
  readonly entrants: readonly [string, string];
  /** A challenge may air later than its round. */
  readonly airsAt?: number;
  readonly meeting?: StoredMeeting;
}

export interface StoredRound {
  readonly stage: Format;
  readonly isOfChallenges?: boolean;
  readonly plan: RoundPlan;
  readonly startedAt: number;
  /** When all that its pairings depend on has aired. */
  readonly airsAt: number;
  readonly deadline: number | null;
  readonly tables: readonly StoredTable[];
  readonly bye: string | null;
}

export interface StoredTournament {
  readonly id: string;
  readonly version: number;
  readonly secretHash: string;
  readonly maker: string | null;
  readonly remindAt: number | null;
  readonly terms: Terms;
  /** For `readLogo`. */
  readonly logo: string | null;
  readonly plans: readonly RoundPlan[];
  readonly entrants: readonly StoredEntrant[];
  readonly rounds: readonly StoredRound[];
  /** `basis` is a hash of all that the pairing was made from. */
  readonly draft: { readonly pairing: Pairing; readonly basis: string } | null;
  /** Set once the organiser has ended it: from when the public may know. */
  readonly endAirsAt: number | null;
  /** Only in a campaign. Its one plan is that of a crew's first game. */
  readonly campaign?: StoredCampaign | undefined;
}

export async function versionOf(db: Kysely<Tables>, id: string): Promise<number | undefined> {
  return (await db.selectFrom('tournaments').select('version').where('id', '=', id).executeTakeFirst())
    ?.version;
}

export async function idBySecret(db: Kysely<Tables>, secretHash: string): Promise<string | undefined> {
  const query = db.selectFrom('tournaments').select('id').where('secret_hash', '=', secretHash);
  return (await query.executeTakeFirst())?.id;
}

export async function readTournament(db: Kysely<Tables>, id: string): Promise<StoredTournament | undefined> {
  const row = await db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const { format, ...document } = JSON.parse(row.document);
  if (format !== TOURNAMENT_FORMAT)
    throw new Error(`Event ${id} is in format ${format}, not ${TOURNAMENT_FORMAT}`);
  const entrants = await db
    .selectFrom('tournament_entrants')
    .select(['id', 'place', 'player', 'name', 'drop_airs_at as dropAirsAt', 'gone_at as goneAt', 'details'])
    .where('tournament', '=', id)
    .orderBy('place')
    .execute();
  // A change between the two queries would leave them at odds.
  if ((await versionOf(db, id)) !== row.version) return readTournament(db, id);
  return {
    id,
    version: row.version,
    secretHash: row.secret_hash,
    maker: row.maker,
    remindAt: row.remind_at,
    entrants: entrants.map(({ details, ...columns }) => Object.assign(columns, JSON.parse(details))),
    ...document,
  };
}

function columnsOf({
  terms,
  logo,
  plans,
  rounds,
  draft,
  endAirsAt,
  remindAt,
  campaign,
}: StoredTournament): Pick<Tables['tournaments'], 'is_public' | 'changed_at' | 'remind_at' | 'document'> {
  const document = JSON.stringify({
    format: TOURNAMENT_FORMAT,
    terms,
    logo,
    plans,
    rounds,
    draft,
    endAirsAt,
    campaign,
  });
  return { is_public: Number(terms.public), changed_at: now(), remind_at: remindAt, document };
}

function writeEntrant(db: Kysely<Tables>, tournament: string, entrant: StoredEntrant): Compilable {
  const { id, place, player, name, dropAirsAt, goneAt: _goneAt, ...details } = entrant;
  const changing = { name, drop_airs_at: dropAirsAt, details: JSON.stringify(details) };
  return db
    .insertInto('tournament_entrants')
    .values({ tournament, id, place, player, ...changing })
    .onConflict((conflict) => conflict.columns(['tournament', 'id']).doUpdateSet(changing));
}

function filesUsedBy({ logo, plans, rounds, entrants }: StoredTournament): Set<string> {
  const lists = entrants.flatMap((entrant) => entrant.lists);
  const users = [
    ...plans,
    ...rounds.map(({ plan }) => plan),
    ...lists,
    ...lists.flatMap(({ crew = [] }) => crew),
  ];
  const ofTables = rounds.flatMap(({ tables }) =>
    tables.flatMap(({ meeting }) => (meeting ? filesOfMeeting(meeting) : [])),
  );
  return new Set([...users.map(({ file }) => file), ...ofTables, ...(logo ? [logo] : [])]);
}

/** The column refuses a null, which undoes the whole commit if the version is no longer this one. */
function versionAfter(version: number): RawBuilder<number> {
  return sql`case when version = ${version} then version + 1 end`;
}

/** For a change that is stored apart from the event, but must not cross with one of the event's own. */
export function raiseVersion(db: Kysely<Tables>, id: string, version: number): Compilable {
  return db
    .updateTable('tournaments')
    .set({ version: versionAfter(version) })
    .where('id', '=', id);
}

/**
 * The queries that store an event, with any files that are new to it. Without `before`, the event is new. They fail
 * if the stored version is no longer `before`'s.
 */
export function* writeTournament(
  db: Kysely<Tables>,
  tournament: StoredTournament,
  files: readonly TournamentFile[],
  before?: StoredTournament,
): Iterable<Compilable> {
  const { id, secretHash, maker, entrants } = tournament;
  if (before) {
    const version = versionAfter(before.version);
    yield db
      .updateTable('tournaments')
      .set({ version, ...columnsOf(tournament) })
      .where('id', '=', id);
  } else {
    const row = { id, version: tournament.version, secret_hash: secretHash, maker, created_at: now() };
    yield db.insertInto('tournaments').values({ ...row, ...columnsOf(tournament) });
  }

  const unchanged = new Set(before?.entrants);
  for (const entrant of entrants) if (!unchanged.has(entrant)) yield writeEntrant(db, id, entrant);
  const staying = new Set(entrants.map((entrant) => entrant.id));
  for (const entrant of unchanged) {
    if (!staying.has(entrant.id))
      yield db.deleteFrom('tournament_entrants').where('tournament', '=', id).where('id', '=', entrant.id);
  }

  const used = filesUsedBy(tournament);
  const had = before ? filesUsedBy(before) : new Set<string>();
  for (const file of new Map(files.map((each) => [each.id, each])).values()) {
    if (used.has(file.id) && !had.has(file.id))
      yield db.insertInto('tournament_files').values({ tournament: id, ...file });
  }
  for (const file of had) {
    if (!used.has(file))
      yield db.deleteFrom('tournament_files').where('tournament', '=', id).where('id', '=', file);
  }
}
