import { HttpError } from '../common/http-error.ts';
import { metrics } from '../operator/metrics.ts';

function tooMany(message: string): HttpError {
  metrics.limited.inc({ limit: 'bot-games' });
  return new HttpError(429, message);
}

interface Most {
  readonly ofOneClient: number;
  readonly ofAll: number;
}

/** Limits games between bots, which cost the server for as long as they run, and cost their creator nothing. */
export class BotGames {
  /** The client that created each such game that may still be running. */
  private readonly creators = new Map<string, string>();
  private readonly unstored = new Set<string>();

  /** `running` gives at least those of the stored games that have yet to end. */
  constructor(
    private readonly running: () => Promise<string[]>,
    private readonly most: Most,
  ) {}

  /** Stores the game, unless it would be one too many. */
  async admit(client: string, id: string, store: () => Promise<void>): Promise<void> {
    const settle = await this.reserve(client, [id]);
    await store().finally(settle);
  }

  /** Counts these games, unless they would be too many. Call the result once they have been stored, or will not be. */
  async reserve(client: string, ids: readonly string[]): Promise<() => void> {
    await this.forgetFinished();
    const own = [...this.creators.values()].filter((creator) => creator === client).length;
    if (this.creators.size + ids.length > this.most.ofAll)
      throw tooMany('This server is running all the games of bots that it can. Try again in a few minutes');
    if (own + ids.length > this.most.ofOneClient) {
      throw tooMany(
        ids.length === 1
          ? `Your address has ${own} games of bots running already. Wait for one to end`
          : `This round has ${ids.length} games of bots, and your address has ${own} running already. It may have ${this.most.ofOneClient} at once`,
      );
    }

    for (const id of ids) {
      this.creators.set(id, client);
      this.unstored.add(id);
    }
    return () => {
      for (const id of ids) this.unstored.delete(id);
    };
  }

  private async forgetFinished(): Promise<void> {
    const stored = [...this.creators.keys()].filter((id) => !this.unstored.has(id));
    const running = new Set(await this.running());
    for (const id of stored) if (!running.has(id)) this.creators.delete(id);
  }
}
