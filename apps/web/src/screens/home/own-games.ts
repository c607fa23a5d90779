// Looks up the games that this browser has a seat in. Each costs a request, so finished ones load a page at a time.
import { signal } from '@preact/signals';
import { type GameSummary, NO_SUCH_GAME } from '@sandtable/protocol';
import { knownStatus, rememberStatus, storedGames } from '../../storage/game-keys.ts';
import { rememberedGames } from '../../storage/seats.ts';
import { getOwnGame } from '../../transport/api.ts';
import { ApiError, hasStatus } from '../../transport/call.ts';

const PAGE = 12;
const AT_ONCE = 4;
/** How often a game that is not listed is looked up, to find out if it has been deleted. */
const RECHECK_MS = 30 * 24 * 60 * 60_000;

export interface Listing {
  /** Newest first, and games in play before lobbies. */
  readonly unfinished: readonly GameSummary[];
  readonly finished: readonly GameSummary[];
  /** How many finished games are not shown. */
  readonly older: number;
  /** Why some games could not be looked up. They keep their seats. */
  readonly failure?: string | undefined;
  readonly isBusy: boolean;
}

function isMissing(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404 && error.message === NO_SUCH_GAME;
}

export class OwnGamesList {
  readonly listing = signal<Listing>({ unfinished: [], finished: [], older: 0, isBusy: false });
  private readonly ids = rememberedGames();
  /** Null for a game that the server does not have. */
  private readonly answers = new Map<string, GameSummary | null>();
  private readonly failures = new Map<string, Error>();
  private shown = PAGE;

  /** Looks up every game that may be unfinished, and the finished ones that are listed. Failed look-ups are retried. */
  async load(): Promise<void> {
    if (this.listing.peek().isBusy) return;
    this.failures.clear();
    for (let next = this.wanted(); next.length > 0; next = this.wanted()) {
      this.publish(true);
      await Promise.all(next.map((id) => this.lookUp(id)));
    }
    this.publish(false);
  }

  async showOlder(): Promise<void> {
    if (this.listing.peek().isBusy) return;
    this.shown += PAGE;
    await this.load();
  }

  /** Looks up a few unlisted games, such as those only hosted or cast, so that deleted ones' keys get removed. */
  async checkUnlisted(): Promise<void> {
    if (this.failures.size > 0) return;
    const due = storedGames().filter(
      (id) => !this.answers.has(id) && Date.now() - (knownStatus(id)?.time ?? 0) > RECHECK_MS,
    );
    await Promise.all(due.slice(0, AT_ONCE).map((id) => this.lookUp(id)));
  }

  private finishedIds(): string[] {
    return this.ids.filter((id) => {
      const status = this.answers.has(id) ? this.answers.get(id)?.status : knownStatus(id)?.status;
      return status === 'finished';
    });
  }

  private wanted(): string[] {
    // If the server is unreachable or is limiting our rate, the next request would fail too.
    if ([...this.failures.values()].some((error) => hasStatus(error, 0, 429))) return [];
    const hidden = new Set(this.finishedIds().slice(this.shown));
    return this.ids
      .filter((id) => !hidden.has(id) && !this.answers.has(id) && !this.failures.has(id))
      .slice(0, AT_ONCE);
  }

  private async lookUp(id: string): Promise<void> {
    try {
      this.answers.set(id, await getOwnGame(id));
    } catch (error) {
      if (!isMissing(error)) return void this.failures.set(id, error as Error);
      this.answers.set(id, null);
    }
    rememberStatus(id, this.answers.get(id)?.status ?? 'missing');
  }

  private publish(isBusy: boolean): void {
    const summaries = (ids: string[]): GameSummary[] => ids.flatMap((id) => this.answers.get(id) ?? []);
    const [all, finished] = [summaries(this.ids), this.finishedIds()];
    this.listing.value = {
      unfinished: ['playing', 'waiting'].flatMap((wanted) => all.filter(({ status }) => status === wanted)),
      finished: summaries(finished.slice(0, this.shown)),
      older: Math.max(0, finished.length - this.shown),
      failure: [...this.failures.values()].at(-1)?.message,
      isBusy,
    };
  }
}
