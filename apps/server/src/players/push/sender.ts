import { setTimeout as sleep } from 'node:timers/promises';
import { hashSecret } from '@sandtable/match';
import { DAY_MS, LIMITS, type PushNotice } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { type PushKeys, pushKeys, removeSubscription, type Subscription } from '../../storage/push.ts';
import type { Tables } from '../../storage/tables.ts';
import { SERVICE_NAMES, serviceOf } from './services.ts';

const TIMEOUT_MS = 10_000;
const AT_ONCE = 8;
const MOST_WAITING = 2000;
const CLOSE_TIMEOUT_MS = 1000;
/** How long a service keeps a notice for a device that is off. */
const KEEP_SECONDS = (LIMITS.clockDays * DAY_MS) / 1000;
const EXPIRED = [404, 410];

export interface SenderOptions {
  readonly fetch?: typeof fetch;
  readonly timeoutMs?: number;
}

/** Posts notices to push services. Each service has its own queue, so one that hangs delays no other. */
export class PushSender {
  private readonly queues = new Map(
    SERVICE_NAMES.map((name) => [name, new PQueue({ concurrency: AT_ONCE })]),
  );
  private readonly requests = new Set<AbortController>();
  private isClosed = false;
  private ownKeys: PushKeys | undefined;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly logger: Logger,
    private readonly options: SenderOptions,
  ) {}

  async keys(): Promise<PushKeys> {
    this.ownKeys ??= await pushKeys(this.db, (await import('web-push')).generateVAPIDKeys);
    return this.ownKeys;
  }

  /** Returns at once. A notice is tried once, since one that timed out may still have arrived. */
  send(subscription: Subscription, notice: PushNotice): void {
    // Checked again here, in case the list of services has changed since it was stored.
    const service = serviceOf(subscription.endpoint);
    const queue = service && this.queues.get(service);
    // The endpoint is a secret, so only the service is logged.
    const warn = (err: unknown): void => this.logger.warn({ err, service }, 'A notice was not sent');
    if (!queue) warn(new Error('Its endpoint is not that of a known push service'));
    else if (queue.size >= MOST_WAITING) warn(new Error('Too many are waiting for this service'));
    else queue.add(() => this.post(subscription, notice)).catch(warn);
  }

  /** Gives the notices in hand a moment to go, and drops the rest. */
  async close(): Promise<void> {
    const queues = [...this.queues.values()];
    const idle = Promise.all(queues.map((queue) => queue.onIdle()));
    await Promise.race([idle, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
    this.isClosed = true;
    for (const request of this.requests) request.abort(new Error('The server is stopping'));
    await idle;
  }

  private async post({ endpoint, p256dh, auth, contact }: Subscription, notice: PushNotice): Promise<void> {
    const { generateRequestDetails } = await import('web-push');
    const vapidDetails = { subject: contact, ...(await this.keys()) };
    if (this.isClosed) return;
    const { method, headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(notice),
      {
        vapidDetails,
        TTL: KEEP_SECONDS,
        urgency: 'high',
        // A newer notice replaces one that is undelivered. It is hashed, since a game's id lets anyone watch.
        topic: hashSecret(auth + notice.game).slice(0, 32),
      },
    );
    const status = await this.request(endpoint, { method, headers, body: new Uint8Array(body) });
    if (EXPIRED.includes(status)) await removeSubscription(this.db, { endpoint });
    else if (status >= 300) throw new Error(`The service answered ${status}`);
  }

  /** web-push's own sender has no limit on a request's whole time, or on the size of the answer. */
  private async request(endpoint: string, init: RequestInit): Promise<number> {
    const { fetch: post = fetch, timeoutMs = TIMEOUT_MS } = this.options;
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error('The service did not answer in time')), timeoutMs);
    this.requests.add(request);
    try {
      const response = await post(endpoint, { ...init, redirect: 'manual', signal: request.signal });
      await response.body?.cancel();
      return response.status;
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }
}
