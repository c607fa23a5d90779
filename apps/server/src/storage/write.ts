import type { GameState } from '@sandtable/engine';
import {
  conversationOf,
  deadlineOf,
  FORMAT,
  type GameSnapshot,
  listedUntil,
  type Match,
  type Revision,
  type Update,
  wakeTime,
} from '@sandtable/match';
import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import { now } from '../common/time.ts';
import { writeChallenge } from './challenges.ts';
import { copyPictures, writePictures } from './pictures.ts';
import { writeJudging } from './rulings.ts';
import { claimSeat, reserveSeats } from './seat-owners.ts';
import { writeCredits } from './story-credits.ts';
import { checkGameCount } from './story-games.ts';
import { writeStorySeat } from './story-seats.ts';
import { progressOf, writeSummary } from './summaries.ts';
import type { Tables } from './tables.ts';
import { writeTable } from './tournament-games.ts';

const SNAPSHOT_EVERY = 50;

/** Every command makes this one query, so it is compiled only once for each database. */
const revisionInserts = new WeakMap<Kysely<Tables>, CompiledQuery>();

function insertRevision(db: Kysely<Tables>, game: string, revision: Revision, after: GameState): Compilable {
  const { awaited, progress } = progressOf(after);
  const row = {
    game,
    revision: revision.revision,
    time: revision.time,
    action: JSON.stringify(revision.action),
    events: JSON.stringify(revision.events),
    dice_position: revision.dicePosition,
    undo: JSON.stringify(revision.undo),
    awaited,
    progress,
  };
  const query = revisionInserts.get(db) ?? db.insertInto('revisions').values(row).compile();
  revisionInserts.set(db, query);
  return { compile: () => ({ ...query, parameters: Object.values(row) }) };
}

/** The bare table is kept, for replays, and then every so often the game as it stands. */
function snapshotOf({ match, initial, revision }: Update): GameSnapshot | null {
  if (initial) return initial;
  return revision && revision.revision % SNAPSHOT_EVERY === 0 ? match.play : null;
}

export function insertSnapshot(db: Kysely<Tables>, game: string, snapshot: GameSnapshot): Compilable {
  return db
    .insertInto('snapshots')
    .values({ game, revision: snapshot.revision, play: JSON.stringify(snapshot) });
}

function timesOf(match: Match): Pick<Tables['games'], 'wake_at' | 'due_at' | 'listed_until'> {
  const listed = listedUntil(match);
  // It is due at once, so that a notice which is lost in a crash is sent afterwards.
  const due_at = deadlineOf(match) ? now() : null;
  // A delay may have a fraction, which PostgreSQL would refuse.
  return { wake_at: due_at ? null : wakeTime(match), due_at, listed_until: listed && Math.ceil(listed) };
}

function insertGame(db: Kysely<Tables>, match: Match): Compilable {
  const row = { id: match.id, format: FORMAT, lobby: JSON.stringify(match.lobby), created_at: now() };
  return db.insertInto('games').values({ ...row, ...timesOf(match) });
}

function* updateGame(db: Kysely<Tables>, match: Match, before: Match): Iterable<Compilable> {
  const lobby = match.lobby === before.lobby ? undefined : JSON.stringify(match.lobby);
  if (!lobby && wakeTime(match) === wakeTime(before) && listedUntil(match) === listedUntil(before)) return;
  yield db
    .updateTable('games')
    .set({ lobby, ...timesOf(match) })
    .where('id', '=', match.id);
}

/** Only the conversation with the guest who has been seated goes on into the game. */
function dropOtherConversations(db: Kysely<Tables>, { id, lobby }: Match): Compilable {
  const kept = conversationOf(lobby.chairs[1]) ?? '';
  return db.deleteFrom('chat').where('game', '=', id).where('conversation', '<>', kept);
}

/** The queries that store a change, in order. */
export function* write(db: Kysely<Tables>, update: Update, before?: Match): Iterable<Compilable> {
  const { match, revision, sequel, owners = [] } = update;
  for (const counted of update.gameCounts ?? []) yield* checkGameCount(db, counted);
  if (before) yield* updateGame(db, match, before);
  else yield insertGame(db, match);
  if (before && !before.play) {
    yield* writeChallenge(db, match, before);
    if (match.play) yield dropOtherConversations(db, match);
  }
  yield* writePictures(db, update, before);
  if (revision && match.play) yield insertRevision(db, match.id, revision, match.play.state);
  yield* writeSummary(db, match, before);
  if (match.lobby.fixture) yield* writeTable(db, update, before);
  if (before && match.lobby !== before.lobby) yield* writeJudging(db, update, before);
  for (const owner of owners)
    yield* claimSeat(db, { series: match.lobby.hostHash, original_hash: owner.secretHash }, owner);
  if (update.reservations) yield* reserveSeats(db, match.lobby.hostHash, update.reservations);
  if (update.bringer) yield* writeStorySeat(db, match.lobby, update.bringer);
  if (revision && match.play?.state.result) yield* writeCredits(db, match, revision.time);
  const snapshot = snapshotOf(update);
  if (snapshot) yield insertSnapshot(db, match.id, snapshot);
  if (!sequel) return;
  yield* write(db, sequel);
  yield copyPictures(db, match.id, sequel.match);
}
