import type { Seat } from '@sandtable/engine';
import type { Match } from '@sandtable/match';
import type { SeatMarks } from '../storage/seat-marks.ts';

/** One connection to a seat. Until it says whether its table is in view, it counts as there but has seen nothing. */
export interface Visit {
  readonly seat: Seat;
  isLooking?: boolean;
}

interface Game {
  readonly match: Match;
  report(error: unknown, message: string): void;
  /** One of the seat's connections has come to the table, or left it. */
  attendanceChanged(seat: Seat): void;
}

/** Who is at a game's table, and how much of the game each seat has seen. */
export class Attendance {
  private readonly visits = new Set<Visit>();
  /** By the monotonic timer. Loading counts as leaving, since after a restart the players are about to reconnect. */
  private readonly leftAt: [number, number] = [performance.now(), performance.now()];
  private readonly seen: [number | undefined, number | undefined] = [undefined, undefined];
  private saving: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly game: Game,
    private readonly marks: SeatMarks,
  ) {}

  isPresent(seat: Seat): boolean {
    for (const visit of this.visits) if (visit.seat === seat && visit.isLooking !== false) return true;
    return false;
  }

  /** How long ago the seat last had the table in view. */
  awayForMs(seat: Seat): number {
    return performance.now() - this.leftAt[seat];
  }

  /** Someone has just been given the seat, and is on their way to the table. */
  expect(seat: Seat): void {
    this.leftAt[seat] = performance.now();
  }

  arrive(seat: Seat): Visit {
    const visit = { seat };
    this.visits.add(visit);
    return visit;
  }

  /** If the seat has missed anything, resolves with the last revision that it had seen, on any device. */
  async look(visit: Visit): Promise<number | undefined> {
    const { seat } = visit;
    const [wasLooking, latest] = [this.isLooking(seat), this.revision];
    visit.isLooking = true;
    this.game.attendanceChanged(seat);
    // The first revision only sets the table.
    if (wasLooking || latest <= 1) return undefined;
    const seen =
      this.seen[seat] ?? (await this.marks.read({ game: this.game.match.id, seat, kind: 'seen' })) ?? 0;
    this.seen[seat] ??= seen;
    return seen < latest ? seen : undefined;
  }

  lookAway(visit: Visit): void {
    const { seat, isLooking } = visit;
    visit.isLooking = false;
    if (isLooking) {
      this.leftAt[seat] = performance.now();
      this.noteSeen(seat);
    }
    this.game.attendanceChanged(seat);
  }

  leave(visit: Visit): void {
    this.visits.delete(visit);
    this.lookAway(visit);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.saving;
  }

  private get revision(): number {
    return this.game.match.play?.revision ?? 0;
  }

  private isLooking(seat: Seat): boolean {
    return [...this.visits].some((visit) => visit.seat === seat && visit.isLooking);
  }

  /** It is stored only when someone looks away, so a command costs nothing. */
  private noteSeen(seat: Seat): void {
    const revision = this.revision;
    if (this.isStopped || revision <= (this.seen[seat] ?? 0)) return;
    this.seen[seat] = revision;
    const saved = this.marks
      .raise({ game: this.game.match.id, seat, kind: 'seen' }, revision)
      .catch((error: unknown) => this.game.report(error, 'What a seat has seen could not be stored'));
    this.saving = this.saving.then(() => saved);
  }
}
