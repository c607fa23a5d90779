import {
  type FaceDownValues,
  type Maker,
  opponent,
  type Refusal,
  SEATS,
  type Seat,
  type System,
  type UncheckedCommand,
} from '@sandtable/engine';
import {
  type Access,
  accessBy,
  type Context,
  deadlineOf,
  faceDownValues,
  hashSecret,
  type Match,
  NEEDS_HISTORY,
  NO_HOST,
  type Outage,
  type Outcome,
  startOf,
  submit,
  type Update,
  wakeTime,
} from '@sandtable/match';
import {
  type Answer,
  type ChatLine,
  LIMITS,
  type LogEntry,
  type MatchView,
  type SharedPointer,
} from '@sandtable/protocol';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { BotCoordinator, type Decide } from '../bots/coordinator.ts';
import type { BotPool } from '../bots/pool.ts';
import { now } from '../common/time.ts';
import type { ClientLimits } from '../limits/clients.ts';
import { readSeatLinks } from '../storage/seat-secrets.ts';
import type { Storage, StoredGame } from '../storage/storage.ts';
import { Attendance } from './attendance.ts';
import { Broadcast, type BroadcastListener } from './broadcast.ts';
import { type Compose, carriedOver, opensQuestion } from './lobby-chat.ts';
import { recapOf } from './recap.ts';
import { FAULT, HAS_BEGUN, NOT_STORED, REMOVED, STOPPING, TOO_FAST } from './refusals.ts';
import { type Messenger, SeatCaller } from './seat-caller.ts';
import { type SeatLimits, seatLimits } from './seat-limits.ts';
import { startsGame, withFreeStakes } from './stakes.ts';
import { entryOf, matchView, type Presence, revisionView } from './views.ts';
import { WakeTimer } from './wake-timer.ts';

/** What `Broadcast` tells its listeners, but with no delay. A change is stored before they hear of it. */
export interface GameListener extends BroadcastListener {
  chatted?(line: ChatLine): void;
  chatReplaced?(lines: readonly ChatLine[]): void;
  /** The secret with this hash has been replaced. */
  revoked?(secretHash: string): void;
}

export interface GameServices {
  readonly storage: Storage;
  readonly logger: Logger;
  readonly botPool: BotPool;
  readonly limits: ClientLimits;
  readonly outages: readonly Outage[];
  readonly messenger: Messenger;
  context(): Context;
  /** Loads a stored game, so that its bots play on with nobody watching. */
  loadInBackground(id: string): void;
  /** Called once a game's result has been stored. */
  ended(): void;
}

/** The one authority over a game in this process. It decides, stores and then publishes, one change at a time. */
export class LiveGame {
  /** All that the audience is told comes from here. */
  readonly broadcast: Broadcast;
  readonly bots: BotCoordinator;
  readonly attendance: Attendance;
  readonly limits: readonly [SeatLimits, SeatLimits];
  private judgesLimits: SeatLimits | undefined;
  /** Hashes of replaced secrets. A seat may be reserved before its secret is replaced, and joined after. */
  private readonly revoked = new Set<string>();
  private current: Match;
  private lines: readonly ChatLine[];
  private readonly presence: Presence;
  private readonly listeners = new Set<GameListener>();
  private readonly callers: readonly SeatCaller[];
  private readonly wakeTimer: WakeTimer;
  private readonly queue = new PQueue({ concurrency: 1 });
  /** Once it is set, every change is refused with it. */
  private ended: Refusal | undefined;

  constructor(
    stored: StoredGame,
    readonly system: System,
    private readonly services: GameServices,
  ) {
    const { match, chat } = stored;
    this.presence = { connections: [0, 0], viewers: 0, outages: services.outages };
    this.current = match;
    this.lines = chat;
    this.limits = [seatLimits(services.limits), seatLimits(services.limits)];
    this.broadcast = new Broadcast(stored, this.presence, (work) => this.safely(work));
    this.bots = new BotCoordinator(this, system, services.botPool);
    this.attendance = new Attendance(this, services.storage.marks);
    this.callers = SEATS.map((seat) => new SeatCaller(this, seat, services.messenger, services.outages));
    this.wakeTimer = new WakeTimer(this, this.bots, services.outages);
    this.wakeTimer.schedule();
    this.archiveIfOver();
  }

  get match(): Match {
    return this.current;
  }

  get view(): MatchView {
    return matchView(this.current, this.presence);
  }

  get chat(): readonly ChatLine[] {
    return this.lines;
  }

  get outages(): readonly Outage[] {
    return this.services.outages;
  }

  /** Nobody is listening and nothing is due soon, so it can be dropped and loaded again on demand. */
  get idle(): boolean {
    return (
      this.listeners.size === 0 &&
      !this.broadcast.isWatched &&
      this.queue.pending + this.queue.size === 0 &&
      !this.callers.some(({ isPending }) => isPending) &&
      !this.wakesSoon
    );
  }

  /** A clock in minutes, a bot or the delay is running. */
  get isBusy(): boolean {
    return this.wakesSoon || this.broadcast.isBehind;
  }

  /** An id that this game shares with its rematches, and with no other game. */
  get series(): string {
    return this.current.lobby.hostHash;
  }

  limitsOf(asker: Maker): SeatLimits {
    if (asker !== 'judge') return this.limits[asker];
    this.judgesLimits ??= seatLimits(this.services.limits);
    return this.judgesLimits;
  }

  /** What each secret opens. It is read afresh, since another server may have revoked one. */
  async accessByEach(secrets: readonly string[]): Promise<(Access | undefined)[]> {
    if (secrets.length === 0) return [];
    const hashes = secrets.map(hashSecret);
    const links = await readSeatLinks(this.services.storage.db, this.series, hashes);
    return hashes.map((hash) => accessBy(this.current, links, hash));
  }

  async accessBy(secret: string): Promise<Access | undefined> {
    return (await this.accessByEach([secret]))[0];
  }

  revoke(secretHash: string): void {
    if (this.revoked.has(secretHash)) return;
    this.revoked.add(secretHash);
    this.notify((listener) => listener.revoked?.(secretHash));
  }

  isRevoked(secretHash: string): boolean {
    return this.revoked.has(secretHash);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: GameListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves once the change has been stored and published, or with the reason why nothing changed. */
  change(decide: Decide): Promise<Refusal | undefined> {
    const arrivedAt = now();
    return this.enqueue(() => this.commit(decide(this.current, this.contextAt(arrivedAt))));
  }

  /** A person's command. Only one that hands the choice over, such as "Place all for me", involves a bot. */
  command(seat: Seat, revision: number, command: UncheckedCommand): Promise<Refusal | undefined> {
    if (this.bots.delegation(seat, revision, command.offer))
      return this.bots.chooseFor(seat, revision, command);
    return this.change((match, context) => {
      const outcome = submit(match, seat, revision, command, context);
      if (!outcome.refusal) this.bots.stopChoosingFor(seat);
      return outcome;
    });
  }

  /** As `change`, for a request that may need the game's history. That is read from the end, for as long as `decide` returns `NEEDS_HISTORY`. */
  changeWithHistory(asker: Maker, decide: Decide): Promise<Refusal | undefined> {
    const arrivedAt = now();
    return this.enqueue(async () => {
      let outcome = decide(this.current, this.contextAt(arrivedAt));
      if (outcome === NEEDS_HISTORY && !this.limitsOf(asker).historyReads.allows()) return TOO_FAST;
      const latest = this.current.play?.revision ?? 0;
      for (let after = latest; outcome === NEEDS_HISTORY && after > 0; ) {
        // Twice as far back each time, so that a long search takes few reads.
        const wanted = Math.max(0, after - 1 - (latest - after));
        const past = await this.services.storage.past(this.current.id, wanted);
        outcome = decide(this.current, { ...this.contextAt(arrivedAt), past });
        after = Math.min(wanted, startOf(past));
      }
      return this.commit(outcome);
    });
  }

  /** Reads the log from storage, since it is too large to keep in memory. The game does not change before `use` is called. */
  withLog(use: (log: LogEntry[]) => void): Promise<Refusal | undefined> {
    return this.enqueue(async () => {
      const log: LogEntry[] = [];
      for await (const page of this.services.storage.pages(this.current.id)) log.push(...page.map(entryOf));
      use(log);
      return undefined;
    });
  }

  say(compose: Compose): Promise<Refusal | undefined> {
    return this.enqueue(async () => {
      const said = compose(this.current, this.lines);
      if ('refusal' in said) return said;
      const line = { ...said, time: now() };
      return this.onceStored(this.services.storage.saveChat(this.current.id, line), () => {
        if (line.seat !== null && opensQuestion(this.current, this.lines, line))
          this.callers[opponent(line.seat)]?.hearQuestion();
        this.lines = [...this.lines, line].slice(-LIMITS.chatLines);
        this.notify((listener) => listener.chatted?.(line));
      });
    });
  }

  /** Deletes a game that has not begun. It takes its turn among the changes, so a guest who joins first keeps the game. */
  remove(): Promise<Refusal | undefined> {
    return this.enqueue(async () => {
      if (this.current.lobby.fixture) return NO_HOST;
      if (this.current.play) return HAS_BEGUN;
      return this.onceStored(this.services.storage.removeLobby(this.current.id, this.series), () => {
        this.ended = REMOVED;
      });
    });
  }

  /** What a seat has missed since a revision. */
  async recap(seat: Seat, after: number): Promise<Answer> {
    if (!this.limits[seat].historyReads.allows()) return TOO_FAST;
    return { recap: await recapOf(this.services.storage, this.current, seat, after) };
  }

  /** Under a clock in days: calls whoever is owed a notice. Once nobody is, the game may sleep until its next is due. */
  async attendToDeadline(): Promise<void> {
    const { storage, outages } = this.services;
    await this.queue.add(async () => {
      for (const caller of this.callers) caller.consider();
      const time = now();
      if (this.ended || this.callers.some(({ isOwed }) => isOwed)) return;
      const deadline = deadlineOf(this.current, outages);
      const next = deadline && (time < deadline.remindAt ? deadline.remindAt : deadline.endsAt);
      await storage.saveDueAt(this.current.id, next ?? null);
    });
  }

  attendanceChanged(seat: Seat): void {
    this.callers[seat]?.attendanceChanged();
  }

  sharePointer(seat: Seat, pointer: SharedPointer): void {
    this.notify((listener) => listener.pointerMoved({ seat, gesture: pointer }));
    this.broadcast.sharePointer({ seat, gesture: pointer });
  }

  countConnection(seat: Seat, change: 1 | -1): void {
    this.presence.connections[seat] += change;
    this.announce({ match: this.current });
  }

  countViewers(viewers: number): void {
    this.presence.viewers = viewers;
    this.announce({ match: this.current });
  }

  report(error: unknown, message: string): void {
    this.services.logger.error({ err: error, game: this.current.id }, message);
  }

  /** Finishes the change in progress, and refuses the rest. */
  async stop(): Promise<void> {
    this.ended ??= STOPPING;
    this.wakeTimer.stop();
    await this.queue.onIdle();
    this.broadcast.stop();
    await Promise.all([this.attendance, ...this.callers].map((part) => part.stop()));
  }

  /** What only this seat may be told. */
  faceDownValues(seat: Seat): FaceDownValues {
    return faceDownValues(this.current, seat, this.services.context());
  }

  /** A clock in days does not count: `DueGames` loads its game in time. */
  private get wakesSoon(): boolean {
    return wakeTime(this.current) !== null && !deadlineOf(this.current);
  }

  private contextAt(arrivedAt: number): Context {
    return { ...this.services.context(), arrivedAt };
  }

  private enqueue(work: () => Promise<Refusal | undefined>): Promise<Refusal | undefined> {
    return this.queue
      .add(async () => this.ended ?? work())
      .catch((error: unknown) => {
        this.report(error, 'A change threw, and was refused');
        return FAULT;
      });
  }

  private async commit(outcome: Outcome): Promise<Refusal | undefined> {
    if (outcome.refusal) return outcome;
    if (outcome.match === this.current) return undefined;
    const { storage } = this.services;
    const update = startsGame(outcome)
      ? await withFreeStakes(storage, outcome, this.services.context())
      : outcome;
    return this.onceStored(storage.save(update, this.current), () => this.apply(update));
  }

  private async onceStored(saving: Promise<void>, publish: () => void): Promise<Refusal | undefined> {
    try {
      await saving;
    } catch (error) {
      this.report(error, 'A change could not be stored, and was refused');
      return NOT_STORED;
    }
    publish();
    return undefined;
  }

  private apply(update: Update): void {
    const before = this.current;
    this.current = update.match;
    this.wakeTimer.schedule();
    if (update.sequel) this.services.loadInBackground(update.sequel.match.id);
    if (update.initial) this.carryChatOver();
    this.announce(update);
    for (const caller of this.callers) caller.follow(before);
    if (!update.revision) return;
    this.bots.follow(update.revision);
    this.archiveIfOver();
    if (this.current.play?.state.result) this.services.ended();
  }

  private carryChatOver(): void {
    const lines = carriedOver(this.current, this.lines);
    if (lines.length === this.lines.length) return;
    this.lines = lines;
    this.notify((listener) => listener.chatReplaced?.(lines));
  }

  /** If this fails, the game stays as it is stored, and is archived when it is next loaded. */
  private archiveIfOver(): void {
    if (!this.current.play?.state.result) return;
    void this.queue
      .add(() => this.services.storage.archive(this.current))
      .catch((error: unknown) => this.report(error, 'A finished game could not be archived'));
  }

  /** Players are notified first, since a large audience takes longer. */
  private announce(update: Update): void {
    const news = update.revision && revisionView(update.revision);
    this.notify((listener) => listener.changed(news));
    this.safely(() => this.broadcast.follow(update));
  }

  private notify(message: (listener: GameListener) => void): void {
    for (const listener of this.listeners) this.safely(() => message(listener));
  }

  /** One listener's fault must not keep the news from the others, or make a stored change look refused. */
  private safely(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.report(error, 'A listener threw');
    }
  }
}
