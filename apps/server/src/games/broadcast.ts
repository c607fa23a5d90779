import type { GameState } from '@sandtable/engine';
import {
  type Audience,
  airTime,
  type GameSnapshot,
  lobbyAirTimes,
  type Match,
  type Revision,
  resume,
  type Update,
} from '@sandtable/match';
import type { LogEntry, MatchView, RevisionView, SeatPointer } from '@sandtable/protocol';
import { now } from '../common/time.ts';
import type { Storage, StoredGame } from '../storage/storage.ts';
import { delayedView, entryOf, hiddenView, matchView, type Presence, revisionView } from './views.ts';

export interface BroadcastListener {
  /** The game, its lobby or who is present has changed. */
  changed(revision?: RevisionView): void;
  pointerMoved(pointer: SeatPointer): void;
}

/** Runs work that a timer began. A held revision may prove damaged, and an uncaught throw would end every game. */
type Guard = (work: () => void) => void;

/**
 * A game as its audience may know it. Every way out to them reads this and never the game itself, so the delay
 * is enforced in one place. It is worked out from the stored times, and so holds across a restart.
 */
export class Broadcast {
  private match: Match;
  /** The game at the last revision that has aired: the bare table, or null, before the first. */
  private aired: GameSnapshot | null;
  private readonly held: Revision[];
  /** By the monotonic timer, so that setting the machine's clock forward airs nothing early. */
  private readonly earliest = new WeakMap<Revision, number>();
  /** The log is kept in memory only once somebody has come to watch. */
  private entries: LogEntry[] | undefined;
  private loadingLog: Promise<void> | undefined;
  private readonly listeners = new Set<BroadcastListener>();
  /** The view that the listeners last got, as JSON. */
  private sentView = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    { match, base, revisions }: StoredGame,
    private readonly presence: Presence,
    private readonly safely: Guard,
  ) {
    this.match = match;
    const firstHeld = revisions.findIndex(({ time }) => this.timeToAir(time) > 0);
    const past = firstHeld < 0 ? revisions : revisions.slice(0, firstHeld);
    this.aired = base && firstHeld >= 0 ? resume(base, past) : match.play;
    this.held = revisions.slice(past.length);
    this.release();
  }

  get id(): string {
    return this.match.id;
  }

  get view(): MatchView {
    if (!this.isDelayed) return matchView(this.match, this.presence);
    const showsRematch = this.match.lobby.rematch !== null && !this.isBehind;
    const view = delayedView({ ...this.match, play: this.play }, this.presence, showsRematch, now());
    return this.isHidden ? hiddenView(view) : view;
  }

  /** A tournament's pairing and scenario are kept from the audience until the results that led to them have aired. */
  get isHidden(): boolean {
    return this.isDelayed && now() < (this.match.lobby.fixture?.airsAt ?? 0);
  }

  get state(): GameState | null {
    return this.play?.state ?? null;
  }

  /** Only after `loadLog`. */
  get log(): readonly LogEntry[] {
    if (!this.entries) throw new Error('The log has not been loaded');
    return this.entries;
  }

  /** When the audience last saw the game move. */
  get lastAired(): number {
    return this.play ? airTime(this.match, this.play.time) : 0;
  }

  get viewers(): number {
    return this.presence.viewers;
  }

  get audience(): Audience {
    return this.match.lobby.audience;
  }

  /** Whether anything has yet to air. */
  get isBehind(): boolean {
    return this.held.length > 0 || this.timeToLobbyNews !== undefined;
  }

  get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  /** Reads the log as far as it has aired, once for all who ask. */
  loadLog(storage: Storage): Promise<void> {
    this.loadingLog ??= this.readLog(storage).catch((error: unknown) => {
      this.loadingLog = undefined;
      throw error;
    });
    return this.loadingLog;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: BroadcastListener): () => void {
    // The view is not kept up to date while nobody is watching.
    if (!this.isWatched) this.sentView = JSON.stringify(this.view);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Takes a change to the game, or to who is present, and passes on as much as is due. */
  follow({ match, initial, revision }: Update): void {
    this.match = match;
    this.aired = initial ?? this.aired;
    if (revision) this.held.push(revision);
    if (revision && this.isDelayed) this.earliest.set(revision, airTime(match, performance.now()));
    this.release();
  }

  /** A pointer shows what its player is thinking now, so a delayed audience never sees one. */
  sharePointer(pointer: SeatPointer): void {
    if (!this.isDelayed) for (const listener of this.listeners) listener.pointerMoved(pointer);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private get play(): GameSnapshot | null {
    return this.aired?.revision ? this.aired : null;
  }

  private get isDelayed(): boolean {
    return this.match.lobby.audience.delaySeconds > 0;
  }

  /** How long until the audience may know what happened at a time. */
  private timeToAir(time: number): number {
    return this.isDelayed ? airTime(this.match, time) - now() : 0;
  }

  private timeToRelease(revision: Revision): number {
    return Math.max(this.timeToAir(revision.time), (this.earliest.get(revision) ?? 0) - performance.now());
  }

  /** How long until the next change to the lobby airs, if one is held. */
  private get timeToLobbyNews(): number | undefined {
    if (!this.isDelayed) return undefined;
    const waits = lobbyAirTimes(this.match)
      .map((time) => time - now())
      .filter((waitMs) => waitMs > 0);
    return waits.length > 0 ? Math.min(...waits) : undefined;
  }

  private release(): void {
    for (let [due] = this.held; due && this.timeToRelease(due) <= 0; [due] = this.held) {
      this.held.shift();
      this.air(due);
    }
    const [next] = this.held;
    const waitMs = Math.min(next ? this.timeToRelease(next) : Infinity, this.timeToLobbyNews ?? Infinity);
    // Even the moment of an empty message would tell a delayed viewer that a player had acted.
    if (this.isWatched && JSON.stringify(this.view) !== this.sentView) this.notify();

    clearTimeout(this.timer);
    if (waitMs === Infinity) return;
    this.timer = setTimeout(() => this.safely(() => this.release()), waitMs).unref();
  }

  private async readLog(storage: Storage): Promise<void> {
    const entries: LogEntry[] = [];
    // More revisions may air while the log is being read.
    for (let read = 0; read < (this.aired?.revision ?? 0); ) {
      const upTo = this.aired?.revision ?? 0;
      for await (const page of storage.pages(this.id, read, upTo)) entries.push(...page.map(entryOf));
      read = upTo;
    }
    this.entries = entries;
  }

  private air(revision: Revision): void {
    const isLatest = revision.revision === this.match.play?.revision;
    this.aired = isLatest ? this.match.play : this.aired && resume(this.aired, [revision]);
    this.entries?.push(entryOf(revision));
    if (this.isWatched) this.notify(revisionView(revision));
  }

  private notify(revision?: RevisionView): void {
    this.sentView = JSON.stringify(this.view);
    for (const listener of this.listeners) listener.changed(revision);
  }
}
