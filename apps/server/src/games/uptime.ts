import type { Outage } from '@sandtable/match';
import type { Logger } from 'pino';
import type { Storage } from '../storage/storage.ts';

/** After a crash, a running clock is given back at most this much more than the outage. */
const PULSE_MS = 2000;
/** A process that misses its pulse for this long was asleep or frozen, which is an outage too. */
const ASLEEP_MS = 20_000;

/** Keeps track of when a lone server was down, so that no clock is charged for it. */
export class Uptime {
  private readonly storage: Storage;
  private readonly logger: Logger;
  private readonly outages: Outage[];
  private readonly hasClockRunning: () => boolean;
  private readonly pulse = setInterval(() => void this.showLife(), PULSE_MS).unref();
  private awakeAt = Date.now();

  /** It adds to `outages`, which the games share. */
  constructor(storage: Storage, logger: Logger, outages: Outage[], hasClockRunning: () => boolean) {
    this.storage = storage;
    this.logger = logger;
    this.outages = outages;
    this.hasClockRunning = hasClockRunning;
  }

  /** Call it before reading a clock, since a process that has just woken may not have had its pulse yet. */
  noticeSleep(): void {
    const outage = { from: this.awakeAt, to: Date.now() };
    this.awakeAt = outage.to;
    if (outage.to - outage.from < ASLEEP_MS) return;
    this.outages.push(outage);
    this.storage
      .saveOutage(outage)
      .catch((error: unknown) => this.logger.error({ err: error }, 'An outage could not be stored'));
  }

  async stop(): Promise<void> {
    clearInterval(this.pulse);
    await this.showLife();
  }

  /** Only a running clock needs to know when the server was last up, so an idle server writes nothing. */
  private async showLife(): Promise<void> {
    this.noticeSleep();
    if (!this.hasClockRunning()) return;
    await this.storage
      .showLife(Date.now())
      .catch((error: unknown) => this.logger.error({ err: error }, 'The time could not be stored'));
  }
}
