import { type Outage, STALE, wake, wakeTime } from '@sandtable/match';
import type { BotCoordinator, Game } from '../bots/coordinator.ts';
import { now } from '../common/time.ts';
import { FAULT } from './refusals.ts';

const LONGEST_RETRY_MS = 60_000;
/** `setTimeout` fires at once for anything longer. A wake that comes too soon is refused, and so scheduled again. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Wakes a game when a bot is due to move or a clock runs out. If that change is refused, it retries with backoff. */
export class WakeTimer {
  private timeout: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly game: Game,
    private readonly bots: BotCoordinator,
    private readonly outages: readonly Outage[],
  ) {}

  /** `refereeThrew` means that the bot's last command made the referee throw, so the fallback is given instead. */
  schedule(failures = 0, refereeThrew = false): void {
    clearTimeout(this.timeout);
    const time = wakeTime(this.game.match, this.outages);
    if (time === null || this.stopped) return;
    const retryMs = Math.min(100 * 2 ** failures, LONGEST_RETRY_MS);
    const waitMs = Math.max(failures > 0 ? retryMs : 0, time - now());
    // The bot thinks during the wait, and outside the game's queue, so that it delays no other change.
    const thinking = refereeThrew ? undefined : this.bots.botCommand();
    const { play } = this.game.match;
    this.timeout = setTimeout(
      async () => {
        const command = await thinking;
        const refusal = await this.game.change((match, context) =>
          match.play === play ? wake(match, context, command) : STALE,
        );
        if (refusal && refusal !== STALE) this.schedule(failures + 1, refusal === FAULT);
      },
      Math.min(waitMs, LONGEST_WAIT_MS),
    );
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timeout);
  }
}
