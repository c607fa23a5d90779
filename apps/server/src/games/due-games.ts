import { setTimeout as sleep } from 'node:timers/promises';
import { now } from '../common/time.ts';
import { NotHeld } from '../storage/not-held.ts';
import type { Games } from './games.ts';

const ROUND_MS = 10_000;
/** A loaded game stays for up to two minutes, so this bounds the memory that a backlog takes. */
const MOST_LOADS_IN_A_ROUND = 50;
const RETRY_MS = 10 * 60_000;

/** A game with a clock in days waits in storage. This loads each when a notice or its deadline falls due. */
export class DueGames {
  /** The games that failed, and when to try each again. */
  private readonly failed = new Map<string, number>();
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;

  constructor(
    private readonly games: Games,
    private readonly roundMs = ROUND_MS,
  ) {}

  start(): void {
    this.running = this.repeat();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async repeat(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.round().catch((error: unknown) =>
        this.games.logger.error({ err: error }, 'Games that are due could not be looked for'),
      );
      await sleep(this.roundMs, undefined, { signal, ref: false }).catch(() => {});
    }
  }

  /** One game at a time, so that those being played are not held up. */
  private async round(): Promise<void> {
    const { games, failed } = this;
    for (const [id, retryAt] of failed) if (retryAt <= performance.now()) failed.delete(id);
    let loads = 0;
    for (const id of await games.storage.due(now())) {
      if (this.stopping.signal.aborted) return;
      if (failed.has(id) || (!games.has(id) && ++loads > MOST_LOADS_IN_A_ROUND)) continue;
      try {
        await (await games.find(id))?.attendToDeadline();
      } catch (error) {
        if (error instanceof NotHeld) continue;
        failed.set(id, performance.now() + RETRY_MS);
        games.logger.error({ err: error, game: id }, 'A game did not load');
      }
    }
  }
}
