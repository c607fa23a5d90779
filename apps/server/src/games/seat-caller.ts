import type { Seat } from '@sandtable/engine';
import {
  type Call,
  type Match,
  type NewsCall,
  newsCall,
  type Outage,
  type StandingCall,
  standingCalls,
} from '@sandtable/match';
import { now } from '../common/time.ts';
import type { Attendance } from './attendance.ts';

/** The way to a player who is not at the table. */
export interface Messenger {
  /** How long someone must have been away, so that a reload or a glance at another tab brings no notice. */
  readonly graceMs: number;
  /** The calls become one message. Resolves once it is on its way, or has been found needless. */
  tell(match: Match, seat: Seat, calls: readonly Call[]): Promise<void>;
}

interface Game {
  readonly match: Match;
  readonly attendance: Attendance;
  report(error: unknown, message: string): void;
}

/** Decides when one seat of a game is called back to the table. */
export class SeatCaller {
  private news: NewsCall | undefined;
  /** What it has been told of during this absence. An opponent who keeps asking, or keeps undoing a move, is heard once. */
  private readonly heard = new Set<Call['kind']>();
  /** Only saves queries: the messenger keeps the record that outlasts a restart. */
  private readonly told: Partial<Record<StandingCall['kind'], number>> = {};
  private timer: NodeJS.Timeout | undefined;
  private calling: Promise<void> = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly game: Game,
    private readonly seat: Seat,
    private readonly messenger: Messenger,
    private readonly outages: readonly Outage[],
  ) {}

  get isPending(): boolean {
    return this.timer !== undefined;
  }

  /** Whether there is something that it has yet to be told. */
  get isOwed(): boolean {
    return this.untold().length > 0;
  }

  follow(before: Match): void {
    if (!this.isPerson || this.game.attendance.isPresent(this.seat)) return;
    if (before.lobby.chairs[this.seat].occupant.kind === 'open') this.game.attendance.expect(this.seat);
    const news = newsCall(before, this.game.match, this.seat);
    if (news && !this.heard.has(news.kind) && this.news?.kind !== 'ended') this.news = news;
    this.consider();
  }

  /** A would-be guest has written to this host. Any other news comes first. */
  hearQuestion(): void {
    this.news ??= { kind: 'question' };
    this.consider();
  }

  attendanceChanged(): void {
    this.heard.clear();
    this.consider();
  }

  /** Call it when time may have made a call due. */
  consider(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { attendance } = this.game;
    if (this.isStopped) return;
    if (attendance.isPresent(this.seat)) {
      this.news = undefined;
    } else if (this.news || this.isOwed) {
      const waitMs = Math.max(0, this.messenger.graceMs - attendance.awayForMs(this.seat));
      this.timer = setTimeout(() => this.call(), waitMs).unref();
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.calling;
  }

  private get isPerson(): boolean {
    return this.game.match.lobby.chairs[this.seat].occupant.kind === 'human';
  }

  private untold(): StandingCall[] {
    if (!this.isPerson) return [];
    const calls = standingCalls(this.game.match, this.seat, now(), this.outages);
    return calls.filter(({ kind, revision }) => this.told[kind] !== revision);
  }

  private call(): void {
    const { game, seat, news } = this;
    const { match, attendance } = game;
    this.timer = undefined;
    if (attendance.isPresent(seat)) return;
    const standing = this.untold();
    for (const { kind, revision } of standing) this.told[kind] = revision;
    const calls = [...(news ? [news] : []), ...standing].filter(
      ({ kind }) => kind === 'reminder' || !this.heard.has(kind),
    );
    for (const { kind } of calls) this.heard.add(kind);
    this.news = undefined;
    if (calls.length === 0) return;
    this.calling = this.calling
      .then(() => this.messenger.tell(match, seat, calls))
      .catch((error: unknown) => game.report(error, 'A player could not be sent a notice'));
  }
}
