import type { TableProgress } from '@sandtable/protocol';
import { LRUCache } from 'lru-cache';
import { now } from '../common/time.ts';
import { Broadcast } from '../games/broadcast.ts';
import type { Games } from '../games/games.ts';
import { progressAt, type Readings, readingsHere, readingsOf } from '../games/progress.ts';
import { matchView, type Presence } from '../games/views.ts';
import { readTableStates, type TableState } from '../storage/tournament-games.ts';

const FRESH_MS = 1000;
const MOST_KEPT = 2000;
const DELETED = 'This game has been deleted from the server';
const UNREADABLE = 'The server could not read this game';

/** A game that no server has in memory. It need not be read again until its `stamp` changes. */
interface Sleeper {
  readonly stamp: string;
  readonly read: () => Readings;
}

function always(readings: Readings): Sleeper['read'] {
  return () => readings;
}

function withoutGame(game: string, problem?: string): Readings {
  const reading = { status: 'waiting', arrived: [false, false], problem, clockSince: null } as const;
  return { game, organiser: reading, public: reading };
}

/** Says how tournaments' games stand, whichever servers hold them. It wakes none. */
export class TableWatcher {
  /** By game: the last batch that it was read in. */
  private readonly fresh = new LRUCache<string, Promise<Map<string, Readings>>>({
    max: MOST_KEPT,
    ttl: FRESH_MS,
  });
  private readonly sleepers = new LRUCache<string, Sleeper>({ max: MOST_KEPT });

  constructor(private readonly games: Games) {}

  async progressOf(
    ids: readonly string[],
    reader: 'organiser' | 'public',
  ): Promise<Map<string, TableProgress>> {
    const kept = new Map(ids.map((id) => [id, this.fresh.get(id)]));
    const stale = ids.filter((id) => !kept.get(id));
    const batch = this.read(stale);
    for (const id of stale) this.fresh.set(id, batch);
    const found = await Promise.all(ids.map(async (id) => (await (kept.get(id) ?? batch)).get(id)));
    const time = now();
    return new Map(found.flatMap((each) => (each ? [[each.game, progressAt(each[reader], time)]] : [])));
  }

  private async read(ids: readonly string[]): Promise<Map<string, Readings>> {
    const { games } = this;
    const found = new Map(readingsHere(games, ids).map((each) => [each.game, each]));
    const missing = (): string[] => ids.filter((id) => !found.has(id));
    if (games.others && found.size < ids.length)
      for (const each of await games.others.readingsOf(missing())) found.set(each.game, each);
    for (const table of await readTableStates(games.storage.db, missing()))
      found.set(table.game, await this.readAsleep(table));
    return found;
  }

  private async readAsleep({ game, isMade, problem, stamp }: TableState): Promise<Readings> {
    if (stamp === undefined) return withoutGame(game, problem ?? (isMade ? DELETED : undefined));
    const kept = this.sleepers.get(game);
    try {
      const read = kept?.stamp === stamp ? kept.read : await this.load(game);
      this.sleepers.set(game, { stamp, read });
      return read();
    } catch (error) {
      this.games.logger.error({ err: error, game }, 'A table’s progress could not be read');
      return withoutGame(game, UNREADABLE);
    }
  }

  /** The whole game is kept only if it has something left to air. */
  private async load(id: string): Promise<Sleeper['read']> {
    const { storage, logger } = this.games;
    const stored = await storage.load(id);
    if (!stored) return () => withoutGame(id, DELETED);
    const presence: Presence = { connections: [0, 0], viewers: 0, outages: await storage.outages() };
    const broadcast = new Broadcast(stored, presence, (work) => {
      try {
        work();
      } catch (error) {
        logger.error({ err: error, game: id }, 'A table’s progress could not be aired');
      }
    });
    const game = { match: stored.match, view: matchView(stored.match, presence), broadcast };
    return broadcast.isBehind ? () => readingsOf(game) : always(readingsOf(game));
  }
}
