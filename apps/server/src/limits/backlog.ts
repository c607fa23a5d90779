import { LIMITS } from '@sandtable/protocol';

/** Roughly what a queued message takes in memory beyond its bytes. Without it, millions of tiny ones would fit. */
const OVERHEAD_BYTES = 256;

/** Counts the messages that wait to be sent to one client. */
export class Backlog {
  private bytes = 0;
  private largest = 0;

  /** The largest message is left out, so that a game whose log is over the limit can still be opened. */
  get isOverLimit(): boolean {
    return this.bytes - this.largest > LIMITS.queuedBytes;
  }

  add(bytes: number): void {
    this.bytes += bytes + OVERHEAD_BYTES;
    this.largest = Math.max(this.largest, bytes);
  }

  remove(bytes: number): void {
    this.bytes -= bytes + OVERHEAD_BYTES;
    if (this.bytes === 0) this.clear();
  }

  clear(): void {
    this.bytes = 0;
    this.largest = 0;
  }
}
