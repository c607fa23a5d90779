import type { IncomingMessage } from 'node:http';
import { MemoryStore, type Options } from 'express-rate-limit';
import { HttpError } from '../common/http-error.ts';
import { metrics } from '../operator/metrics.ts';
import type { ClientOf } from './clients.ts';

const HOUR_MS = 60 * 60_000;

/** How often in an hour a client may do something that only some of a route's requests do. */
export class Allowance {
  private readonly counts = new MemoryStore();

  constructor(
    private readonly name: string,
    private readonly most: number,
    private readonly refusal: string,
    private readonly clientOf: ClientOf,
  ) {
    this.counts.init({ windowMs: HOUR_MS } as Options);
  }

  async trySpend(request: IncomingMessage): Promise<boolean> {
    const { totalHits } = await this.counts.increment(this.clientOf(request));
    if (totalHits > this.most) metrics.limited.inc({ limit: this.name });
    return totalHits <= this.most;
  }

  async spend(request: IncomingMessage): Promise<void> {
    if (!(await this.trySpend(request))) throw new HttpError(429, this.refusal);
  }

  refund(request: IncomingMessage): Promise<void> {
    return this.counts.decrement(this.clientOf(request));
  }
}
