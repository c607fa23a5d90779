import type { IncomingMessage } from 'node:http';
import { HttpError } from '../common/http-error.ts';
import { metrics } from '../operator/metrics.ts';
import type { ClientLimits, ClientOf } from './clients.ts';

const HOUR_MS = 60 * 60_000;
const MB = 1024 * 1024;

/** Counts the bytes that each client saves to libraries, since it may have many players, each with a library. */
export class SavedBytes {
  private readonly spent = new Map<string, number>();
  private windowEnd = 0;

  constructor(
    private readonly clientOf: ClientOf,
    private readonly limits: ClientLimits,
  ) {}

  spend(request: IncomingMessage, bytes: number): void {
    if (performance.now() >= this.windowEnd) {
      this.spent.clear();
      this.windowEnd = performance.now() + HOUR_MS;
    }
    const [client, most] = [this.clientOf(request), this.limits.savedMegabytesInAnHour];
    const total = (this.spent.get(client) ?? 0) + bytes;
    if (total > most * MB) {
      metrics.limited.inc({ limit: 'saves' });
      throw new HttpError(429, `Your address has saved ${most} MB in an hour. Try again later`);
    }
    this.spent.set(client, total);
  }
}
