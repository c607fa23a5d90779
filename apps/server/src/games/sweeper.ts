import PQueue from 'p-queue';
import type { Games } from './games.ts';

/** Does the work that follows a game's end: when one ends on this server, and at intervals for what another left when it crashed. */
export class Sweeper {
  private readonly queue = new PQueue({ concurrency: 1 });
  private timer: NodeJS.Timeout | undefined;

  /** `failure` is logged if the work fails. */
  constructor(
    private readonly games: Games,
    private readonly work: () => Promise<void>,
    private readonly terms: { readonly everyMs: number; readonly failure: string },
  ) {}

  /** The work should give up once this is false. */
  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  start(): void {
    this.games.onEnd(() => this.sweepSoon());
    this.timer = setInterval(() => this.sweepSoon(), this.terms.everyMs).unref();
    this.sweepSoon();
  }

  /** What is left is done after the next start. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.queue.onIdle();
  }

  /** It never rejects. */
  sweep(): Promise<void> {
    return this.queue
      .add(this.work)
      .catch((error: unknown) => this.games.logger.error({ err: error }, this.terms.failure));
  }

  private sweepSoon(): void {
    if (this.isRunning && this.queue.size === 0) void this.sweep();
  }
}
