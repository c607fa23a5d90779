import type { Games } from '../games/games.ts';
import type { HeldStorage } from '../storage/held-storage.ts';
import { NotHeld } from '../storage/not-held.ts';

const RETRY_MS = 10_000;

/** Loads the games that have a bot to move or a clock in minutes running, and that no server is serving. */
export class Adoption {
  /** The games that failed to load, and when to try each again. */
  private readonly failed = new Map<string, number>();

  constructor(
    private readonly storage: HeldStorage,
    private readonly games: Games,
  ) {}

  /** Loads one game at a time, so that the games already being served are not held up. */
  async round(): Promise<void> {
    for (const [id, retryAt] of this.failed) if (retryAt <= performance.now()) this.failed.delete(id);
    for (const id of await this.storage.wakingHere()) {
      if (this.games.has(id) || this.failed.has(id)) continue;
      try {
        await this.games.find(id);
      } catch (error) {
        if (error instanceof NotHeld) continue;
        this.failed.set(id, performance.now() + RETRY_MS);
        throw new Error(`Game ${id} did not load`, { cause: error });
      }
    }
  }
}
