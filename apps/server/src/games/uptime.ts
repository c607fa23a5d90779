import type { Outage } from '@sandtable/match';
import type { Logger } from 'pino';
import { advanceTo, now } from '../common/time.ts';
import type { Storage } from '../storage/storage.ts';

/** After a crash, a running clock is given back at most this much more than the outage. */
const PULSE_MS = 2000;
/** The interval while no clock, bot or delay is running. */
const IDLE_PULSE_MS = 10 * 60_000;
/** The same in a cluster. Only a gap in the pulse shows that every server, or the database, was down. */
const SHARED_PULSE_MS = 30_000;
/** A process that misses its pulse for this long was frozen, which is an outage too. */
const FROZEN_MS = 20_000;
/** So is a jump of the time by this much, as after a sleep or when the machine's clock is set forward. */
const JUMP_MS = 1000;

/** Keeps track of when the server was down, so that no player is charged for it. */
export class Uptime {
  /** The outages of a server that has its storage to itself. Every game holds this same array, which is appended to. */
  readonly outages: Outage[] = [];
  private pulse: NodeJS.Timeout | undefined;
  private awake = { time: now(), timer: performance.now() };
  private savedAt = 0;
  /** When the pulse was last stored, and not only tried. */
  private confirmedAt = 0;
  private catchingUp: Promise<void> | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly logger: Logger,
    /** Whether other servers may use the storage. Their leases then tell of each game's own outages. */
    private readonly isShared: boolean,
    /** Whether any clock, bot or delay is running. */
    private readonly isBusy: () => boolean,
  ) {}

  /** Notes the outage that has just ended. The server's time never goes back, even across a restart. */
  async start(): Promise<void> {
    const { storage, isShared } = this;
    await this.noteGap();
    if (!isShared) this.outages.push(...(await storage.outages()));
    this.pulse = setInterval(() => void this.beat(), PULSE_MS).unref();
  }

  /** In a cluster, notes any outage of the whole that has just ended. Call it before reading a game's outages. */
  async catchUp(): Promise<void> {
    if (!this.isShared || now() - this.confirmedAt <= 2 * SHARED_PULSE_MS) return;
    this.catchingUp ??= this.noteGap().finally(() => {
      this.catchingUp = undefined;
    });
    await this.catchingUp;
  }

  /** The time for games' clocks. It first checks for an outage, since a process that has just woken may have missed its pulse. */
  time(): number {
    const before = this.awake;
    this.awake = { time: now(), timer: performance.now() };
    const to = this.awake.time;
    const ran = Math.round(this.awake.timer - before.timer);
    const from = ran < FROZEN_MS ? before.time + ran : before.time;
    if (to - from >= JUMP_MS && !this.isShared) this.noteOutage({ from, to });
    return to;
  }

  async stop(): Promise<void> {
    if (!this.pulse) return;
    clearInterval(this.pulse);
    await this.saveAliveAt(this.time());
  }

  private async noteGap(): Promise<void> {
    const { storage, isShared } = this;
    const from = await storage.lastAlive();
    advanceTo(from);
    this.awake = { time: now(), timer: performance.now() };
    const to = this.awake.time;
    // Another server may be up, between two of its pulses.
    const wasDown = !isShared || (from > 0 && to - from > 2 * SHARED_PULSE_MS);
    await (wasDown ? storage.saveOutage({ from, to }) : storage.saveAliveAt(to));
    this.savedAt = to;
    this.confirmedAt = to;
  }

  private noteOutage(outage: Outage): void {
    this.outages.push(outage);
    this.storage
      .saveOutage(outage)
      .catch((error: unknown) => this.logger.error({ err: error }, 'An outage could not be stored'));
  }

  private async beat(): Promise<void> {
    const time = this.time();
    const idleMs = this.isShared ? SHARED_PULSE_MS : IDLE_PULSE_MS;
    if (this.isBusy() || time >= this.savedAt + idleMs) await this.saveAliveAt(time);
  }

  private async saveAliveAt(time: number): Promise<void> {
    this.savedAt = time;
    try {
      await this.catchUp();
      await this.storage.saveAliveAt(time);
      this.confirmedAt = time;
    } catch (error) {
      this.logger.error({ err: error }, 'The time could not be stored');
    }
  }
}
