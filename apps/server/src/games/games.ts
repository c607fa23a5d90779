import type { System } from '@sandtable/engine';
import { type Context, type DiceMaker, giveFreshDice, type Update } from '@sandtable/match';
import type { GameSummary } from '@sandtable/protocol';
import type { Logger } from 'pino';
import { version } from '../../../../package.json';
import type { HeldStorage } from '../storage/held-storage.ts';
import { NotHeld } from '../storage/not-held.ts';
import type { Storage } from '../storage/storage.ts';
import { collectSooner, keepNewObjectsYoung } from './collector.ts';
import { type GameServices, LiveGame } from './live-game.ts';
import type { Readings } from './progress.ts';
import { Revocations } from './revocations.ts';
import { LocalSeeds, type Seeds } from './seeds.ts';
import { Uptime } from './uptime.ts';

const GAME_ID = /^[\w-]{1,64}$/;
const SWEEP_MS = 60_000;
const MANY_GAMES = 100;

interface Entry {
  readonly loading: Promise<LiveGame | undefined>;
  game?: LiveGame | undefined;
  /** Asked for since the last sweep. */
  wanted: boolean;
}

/** What a server shares with others. */
interface OtherServers {
  readonly seeds: Seeds;
  /** The public games that they hold. */
  listed(): Promise<GameSummary[]>;
  /** How these games stand, of those that they have in memory. */
  readingsOf(ids: readonly string[]): Promise<Readings[]>;
  /** Has each of them enforce the revocations that are stored. */
  revoke(): Promise<void>;
}

interface Resources extends Pick<GameServices, 'storage' | 'logger' | 'botPool' | 'limits' | 'messenger'> {
  readonly systems: readonly System[];
  readonly dice: DiceMaker;
  /** With this, each game has outages of its own, and the server keeps none. */
  readonly ownership?: Pick<HeldStorage, 'take' | 'serve'> | undefined;
  readonly others?: OtherServers | undefined;
}

/** The games in memory. Each is loaded once, on demand, and dropped when idle. */
export class Games {
  readonly storage: Storage;
  readonly systems: readonly System[];
  readonly logger: Logger;
  readonly botPool: GameServices['botPool'];
  readonly seeds: Seeds;
  readonly revocations: Revocations;
  readonly others: OtherServers | undefined;
  private readonly dropListeners: (() => void)[] = [];
  private readonly endListeners: (() => void)[] = [];
  private readonly entries = new Map<string, Entry>();
  private readonly sweeper = setInterval(() => void this.sweep(), SWEEP_MS).unref();
  private readonly uptime: Uptime;
  private isCrowded = false;
  private stopped = false;

  constructor(private readonly resources: Resources) {
    const { storage, systems, logger, ownership, others } = resources;
    this.storage = storage;
    this.systems = systems;
    this.logger = logger;
    this.botPool = resources.botPool;
    this.others = others;
    this.seeds = others?.seeds ?? new LocalSeeds();
    this.revocations = new Revocations(storage.db, logger, {
      loaded: () => this.loaded,
      tellOthers: () => others?.revoke(),
    });
    this.uptime = new Uptime(storage, logger, ownership !== undefined, () => this.isBusy);
  }

  /** Call it before any game is asked for. */
  start(): Promise<void> {
    keepNewObjectsYoung();
    return this.uptime.start();
  }

  contextFor(system: System, outages = this.uptime.outages): Context {
    const { dice } = this.resources;
    const time = this.uptime.time();
    return { version, system, dice, random: Math.random, time, arrivedAt: time, outages };
  }

  async add(update: Update): Promise<void> {
    await this.storage.save(update);
    this.loadInBackground(update.match.id);
  }

  /** Use the game at once, or subscribe to it: an idle one is not kept. */
  async find(id: string): Promise<LiveGame | undefined> {
    if (this.stopped) throw this.resources.ownership ? new NotHeld() : new Error('The server is stopping');
    if (!GAME_ID.test(id)) return undefined;
    const entry = this.entries.get(id) ?? { loading: this.load(id), wanted: true };
    entry.wanted = true;
    this.entries.set(id, entry);
    try {
      entry.game = await entry.loading;
      if (entry.game && this.entries.get(id) !== entry) throw new NotHeld();
      return entry.game;
    } finally {
      if (!entry.game && this.entries.get(id) === entry) this.entries.delete(id);
    }
  }

  /** Those that are in memory now. */
  get loaded(): LiveGame[] {
    return [...this.entries.values()].flatMap(({ game }) => game ?? []);
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  /** False once the game has been dropped from memory. */
  isCurrent(game: Pick<LiveGame, 'broadcast'>): boolean {
    return this.entries.get(game.broadcast.id)?.game === game;
  }

  /** Forgets games that can no longer be trusted to match their storage. Whoever is connected must come again. */
  async drop(ids: readonly string[] = [...this.entries.keys()]): Promise<void> {
    const stopping = ids.map(async (id) => {
      const entry = this.entries.get(id);
      this.entries.delete(id);
      await (entry?.game ?? (await entry?.loading))?.stop();
    });
    await Promise.allSettled(stopping);
    // Deferred, so that a player whose change was refused hears so before being disconnected.
    setImmediate(() => {
      for (const listener of this.dropListeners) listener();
    });
  }

  onDrop(listener: () => void): void {
    this.dropListeners.push(listener);
  }

  /** Calls back whenever a game that this server holds has ended. */
  onEnd(listener: () => void): void {
    this.endListeners.push(listener);
  }

  private loadInBackground(id: string): void {
    this.find(id).catch((error: unknown) => {
      if (!(error instanceof NotHeld)) this.logger.error({ err: error, game: id }, 'A game did not load');
    });
  }

  /** Loads the games that had a bot to move or a clock in minutes running when the server last stopped. */
  async resume(): Promise<void> {
    for (const id of await this.storage.waking()) this.loadInBackground(id);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.sweeper);
    this.revocations.stop();
    await Promise.allSettled([...this.entries.values()].map(async ({ loading }) => (await loading)?.stop()));
    await this.uptime.stop();
  }

  private async load(id: string): Promise<LiveGame | undefined> {
    const { ownership } = this.resources;
    if (ownership && !(await ownership.take(id))) return undefined;
    const stored = await this.storage.load(id);
    if (!stored) return undefined;
    if (this.entries.size > MANY_GAMES && !this.isCrowded) {
      this.isCrowded = true;
      collectSooner();
    }
    const wanted = stored.match.lobby.scenario.system;
    const system = this.systems.find((candidate) => candidate.id === wanted);
    if (!system) throw new Error(`Game ${id} needs the system ${wanted}, which this server lacks`);
    await this.uptime.catchUp();
    const outages = ownership ? await ownership.serve(id) : this.uptime.outages;
    if (stored.isRestored) {
      const reseeded = giveFreshDice(stored.match, this.contextFor(system, outages));
      await this.storage.saveRestored(reseeded, stored.match);
      return this.load(id);
    }
    return new LiveGame(stored, system, {
      ...this.resources,
      outages,
      context: () => this.contextFor(system, outages),
      loadInBackground: (other) => this.loadInBackground(other),
      ended: () => {
        for (const listener of this.endListeners) listener();
      },
    });
  }

  private get isBusy(): boolean {
    return [...this.entries.values()].some(({ game }) => game?.isBusy);
  }

  private async sweep(): Promise<void> {
    for (const [id, entry] of this.entries) {
      if (!entry.wanted && entry.game?.idle) {
        this.entries.delete(id);
        void entry.game.stop();
      }
      entry.wanted = false;
    }
    // The operator deletes games from another process.
    try {
      await this.drop(await this.storage.missing([...this.entries.keys()]));
    } catch (error) {
      this.logger.error({ err: error }, 'Deleted games could not be looked for');
    }
  }
}
