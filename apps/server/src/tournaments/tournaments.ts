import { hashSecret } from '@sandtable/match';
import type { Compilable, Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { HttpError } from '../common/http-error.ts';
import { commit } from '../storage/commit.ts';
import type { Tables } from '../storage/tables.ts';
import type { TournamentFile } from '../storage/tournament-files.ts';
import { outdateTables } from '../storage/tournament-games.ts';
import type { TournamentHead } from '../storage/tournament-queries.ts';
import {
  idBySecret,
  readTournament,
  type StoredTournament,
  versionOf,
  writeTournament,
} from '../storage/tournaments.ts';
import { outdatesTables } from './table-orders.ts';

const NO_SUCH_EVENT = new HttpError(404, 'There is no such event');
const NOT_ORGANISER = new HttpError(403, 'Only the event’s organiser may do that. Use the organiser’s link');
const EVENTS_IN_MEMORY = 200;

export interface Change {
  readonly tournament: StoredTournament;
  /** Any that the event did not have before. */
  readonly files?: readonly TournamentFile[];
  /** They are stored with the change, or not at all. */
  readonly queries?: readonly Compilable[];
}

/** It may be called again, with a later version. It refuses by throwing. */
export type Decide = (tournament: StoredTournament) => Change | Promise<Change>;

type Listener = (before: StoredTournament, after: StoredTournament) => void;

export interface Credentials {
  readonly secret?: string | undefined;
  readonly player?: string | undefined;
}

export function isOrganiser(
  { secretHash, maker }: StoredTournament,
  { secret, player }: Credentials,
): boolean {
  return player === maker || (secret !== undefined && hashSecret(secret) === secretHash);
}

/** The stored events. No server holds one, so any may read or change any. */
export class Tournaments {
  private readonly known = new LRUCache<
    string,
    { version: number; reading: Promise<StoredTournament | undefined> }
  >({ max: EVENTS_IN_MEMORY });
  /** One server's changes to an event take turns, so that only another server's can make one start again. */
  private readonly queues = new Map<string, PQueue>();

  private readonly listeners: Listener[] = [];

  constructor(readonly db: Kysely<Tables>) {}

  /** It hears of the changes that this server stores. */
  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Always current. While an event is unchanged, this costs one small query and gives the same object. */
  async find(id: string): Promise<StoredTournament | undefined> {
    const version = /^\w+$/.test(id) ? await versionOf(this.db, id) : undefined;
    return version === undefined ? undefined : this.atVersion({ id, version });
  }

  /** The event at that version or a later one. */
  atVersion({ id, version }: TournamentHead): Promise<StoredTournament | undefined> {
    const known = this.known.get(id);
    if (known && known.version >= version) return known.reading;
    const reading = readTournament(this.db, id);
    this.known.set(id, { version, reading });
    reading.catch(() => this.known.delete(id));
    return reading;
  }

  async read(id: string): Promise<StoredTournament> {
    const tournament = await this.find(id);
    if (!tournament) throw NO_SUCH_EVENT;
    return tournament;
  }

  /** The event, for its organiser alone. */
  async organised(id: string, credentials: Credentials): Promise<StoredTournament> {
    const tournament = await this.read(id);
    if (!isOrganiser(tournament, credentials)) throw NOT_ORGANISER;
    return tournament;
  }

  /** Gives its id, or that of the event that has this secret already, as after a lost answer. */
  async add({ tournament, files = [] }: Change): Promise<string> {
    try {
      await commit(this.db, [...writeTournament(this.db, tournament, files)]);
      return tournament.id;
    } catch (error) {
      const earlier = await idBySecret(this.db, tournament.secretHash);
      if (!earlier) throw error;
      return earlier;
    }
  }

  /** Resolves with the event as it then stands. */
  change(id: string, decide: Decide): Promise<StoredTournament> {
    const queue =
      this.queues.get(id) ?? new PQueue({ concurrency: 1 }).once('idle', () => this.queues.delete(id));
    this.queues.set(id, queue);
    return queue.add(() => this.swap(id, decide));
  }

  private async swap(id: string, decide: Decide): Promise<StoredTournament> {
    const before = await this.read(id);
    let tournament: StoredTournament;
    // Deciding can fail too, if another server's change has removed a file.
    try {
      const { files = [], queries = [], ...decided } = await decide(before);
      tournament = decided.tournament;
      if (tournament === before && queries.length === 0) return before;
      const outdating = outdatesTables(before, tournament) ? [outdateTables(this.db, id)] : [];
      await commit(this.db, [
        ...writeTournament(this.db, tournament, files, before),
        ...queries,
        ...outdating,
      ]);
    } catch (error) {
      if ((await versionOf(this.db, id)) === before.version) throw error;
      return this.swap(id, decide);
    }
    const after = { ...tournament, version: before.version + 1 };
    this.known.set(id, { version: after.version, reading: Promise.resolve(after) });
    for (const listener of this.listeners) listener(before, after);
    return after;
  }
}
