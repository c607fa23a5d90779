import { LIMITS } from '@sandtable/protocol';
import { RateLimit } from '../limits/rate-limit.ts';

/** What one seat may ask of its game. It counts all the seat's connections, so opening more of them gains nothing. */
export class SeatLimits {
  readonly asks = new RateLimit(LIMITS.messagesInTenSeconds);
  readonly gestures = new RateLimit(LIMITS.messagesInTenSeconds);
  readonly lookBacks = new RateLimit(LIMITS.lookBacksInTenSeconds);
  readonly connects = new RateLimit(LIMITS.connectsInTenSeconds);
}
