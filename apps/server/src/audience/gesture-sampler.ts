import type { SeatGesture } from '@sandtable/protocol';

const INTERVAL_MS = 1000;

interface Interval {
  /** Which parts the interval's first gesture had: a cursor, a ghost, a ruler. */
  readonly parts: string;
  readonly timer: NodeJS.Timeout;
  skipped?: SeatGesture;
}

/** Picks the gestures that lagging viewers get: one a second from each seat, and any that is more than a movement. */
export class GestureSampler {
  private readonly intervals = new Map<number, Interval>();
  private readonly sendLate: (gesture: SeatGesture) => void;

  /** `sendLate` gets the last gesture skipped in an interval, so that a pointer that stops is shown where it stopped. */
  constructor(sendLate: (gesture: SeatGesture) => void) {
    this.sendLate = sendLate;
  }

  picks(next: SeatGesture): boolean {
    const { seat, gesture } = next;
    const parts = Object.keys(gesture).join();
    const interval = this.intervals.get(seat);
    if (interval?.parts === parts && !gesture.ping) {
      interval.skipped = next;
      return false;
    }
    clearTimeout(interval?.timer);
    this.intervals.set(seat, { parts, timer: setTimeout(() => this.end(seat), INTERVAL_MS).unref() });
    return true;
  }

  private end(seat: number): void {
    const skipped = this.intervals.get(seat)?.skipped;
    this.intervals.delete(seat);
    if (skipped && this.picks(skipped)) this.sendLate(skipped);
  }
}
