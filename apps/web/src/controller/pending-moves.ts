import { batch, effect, signal, untracked } from '@preact/signals';
import { type GameState, REFEREE, type Reason, type Rules } from '@sandtable/engine';
import type { Answer, LogEntry, SharedPointer } from '@sandtable/protocol';
import { isSameJson } from '../browser/same-json.ts';
import type { GameStore, Player, PlayerRequest } from '../transport/store.ts';
import { UNANSWERED } from '../transport/update-store.ts';
import { type Position, predict } from './predict.ts';
import { isSameToRules } from './refereed.ts';

type Kind = PlayerRequest['type'];

/** These change the table, so each is answered before the next request is sent. */
const MOVES: readonly Kind[] = ['command', 'undo', 'edit'];
/** These are about the position on show, so they go once the server has reached it. */
const QUESTIONS: readonly Kind[] = ['hint', 'propose', 'claim'];

const MOVED_ON: Reason = { rule: REFEREE, text: 'The game has moved on since then' };

interface Pending {
  readonly request: PlayerRequest;
  /** What the player was looking at. */
  readonly seen: GameState;
  isSent?: true;
  /** Set if its outcome is on show already. */
  predicted?: LogEntry | undefined;
  resolve(answer: Answer | Promise<Answer>): void;
}

/**
 * Shows a player's moves before the server has answered: `store` is the confirmed game with the pending moves played
 * on it. Its `match.revision` stays the confirmed one.
 *
 * Only the first pending move is with the server. Each of the others goes once the confirmed position is the one that it
 * was made in, so it cannot land on another that happens to have the same revision. Nothing is sent twice.
 */
export class PendingMoves implements Player {
  readonly store: GameStore;
  /** The first move on show that the server has yet to confirm. */
  readonly unconfirmed = signal<PlayerRequest | undefined>(undefined);
  /** Resolves once every move made so far has been answered. */
  answered: Promise<unknown> = Promise.resolve();
  /** Whether a move has just been refused in the very position that is on show again. */
  wasRefusedHere = false;
  private queue: Pending[] = [];
  /** How much of the confirmed log has been shown. */
  private shownLength = 0;

  constructor(
    private readonly confirmed: GameStore,
    private readonly server: Player,
    private readonly rules: Rules,
  ) {
    this.store = {
      ...confirmed,
      match: signal(null),
      state: signal(null),
      log: signal([]),
      newEntry: signal(null),
    };
    effect(() => {
      const isLive = confirmed.status.value === 'live' && confirmed.match.value;
      untracked(() => {
        if (!isLive) this.drop(0, UNANSWERED);
        if (!isLive || confirmed.log.value.length > this.shownLength) this.wasRefusedHere = false;
        // A revision comes before the answer that says whose it is, so a prediction stands until that answer.
        if (!this.queue.some(({ predicted }) => predicted)) this.catchUp();
      });
    });
  }

  /** Whether leaving the page would lose a move that is on show. */
  get hasUnsent(): boolean {
    return this.queue.some(({ predicted, isSent }) => predicted && !isSent);
  }

  ask(request: PlayerRequest): Promise<Answer> {
    const isOrdered = [...MOVES, ...QUESTIONS].includes(request.type);
    if (!isOrdered || this.confirmed.status.peek() !== 'live') return this.server.ask(request);
    const shown = positionIn(this.store);
    const answer = new Promise<Answer>((resolve) => this.queue.push({ request, seen: shown.state, resolve }));
    const pending = this.queue.at(-1) as Pending;
    this.wasRefusedHere = false;
    if (MOVES.includes(request.type)) this.answered = answer;
    if (this.queue.length === 1) this.sendNext();

    const next = this.isOvertaken(pending) ? undefined : this.after(shown, request);
    pending.predicted = next?.log.at(-1);
    if (next) this.show(next, pending.predicted ?? null);
    return answer;
  }

  sendPointer(pointer: SharedPointer): void {
    this.server.sendPointer(pointer);
  }

  /** Whether an earlier move of unknown outcome is about to change the position that this one answers. */
  private isOvertaken(pending: Pending): boolean {
    const isUnknown = (other: Pending): boolean => other.request.type !== 'edit' && !other.predicted;
    return (
      pending.request.type !== 'edit' &&
      this.queue.some((other) => other !== pending && isUnknown(other) && this.fits(other, pending.seen))
    );
  }

  /** An edit, and anything at an open table, is checked against only the things that it touches. */
  private fits({ request, seen }: Pending, state: GameState): boolean {
    return request.type === 'edit' || !!this.rules.edit || isSameToRules(seen, state);
  }

  private after(position: Position, request: PlayerRequest): Position | undefined {
    return predict(this.rules, position, this.confirmed.seat.peek() ?? 0, request);
  }

  private sendNext(): void {
    const [first] = this.queue;
    if (!first) return;
    first.isSent = true;
    const answer = this.server.ask(first.request);
    if (MOVES.includes(first.request.type)) {
      void answer.then((reply) => this.queue[0] === first && this.settle(first, reply));
    } else {
      this.queue.shift()?.resolve(answer);
      this.sendNext();
    }
  }

  private settle(first: Pending, answer: Answer): void {
    const { refusal } = answer;
    this.wasRefusedHere = !!refusal && isSameToRules(first.seen, positionIn(this.confirmed).state);
    if (refusal && first.predicted) this.drop(0, refusal);
    else this.queue.shift()?.resolve(answer);
    // What the new position sets off may ask for more, which must find the next move sent.
    batch(() => {
      this.catchUp(refusal ? undefined : first.predicted);
      this.sendNext();
    });
  }

  /** Gives up the pending requests from this one on. */
  private drop(index: number, refusal: Reason): void {
    for (const { resolve } of this.queue.splice(index)) resolve({ refusal });
  }

  /** Shows the confirmed game, with the pending moves that still fit it. `own` has been acted out already. */
  private catchUp(own?: LogEntry): void {
    let position = positionIn(this.confirmed);
    const news = position.log.slice(this.shownLength);
    this.shownLength = position.log.length;
    const echo = own && news.find(({ reports }) => isSameJson(reports, own.reports));
    const unseen = news.findLast((entry) => entry !== echo);

    for (const [index, pending] of this.queue.entries()) {
      if (pending.isSent) continue;
      if (!this.fits(pending, position.state)) this.drop(index, MOVED_ON);
      else if (pending.predicted) position = this.after(position, pending.request) ?? position;
    }

    const isRolledBack = position.log.length < this.store.log.peek().length;
    const acting = isRolledBack ? null : this.store.newEntry.peek();
    this.show(position, unseen ? this.confirmed.newEntry.peek() && unseen : acting);
  }

  private show({ match, state, log }: Position, newEntry: LogEntry | null): void {
    const { store } = this;
    batch(() => {
      if (!isSameJson(state, store.state.peek())) store.state.value = state;
      store.match.value = match;
      store.log.value = log;
      store.newEntry.value = newEntry;
      this.unconfirmed.value = this.queue.find(({ predicted }) => predicted)?.request;
    });
  }
}

function positionIn({ match, state, log }: GameStore): Position {
  return { match: match.peek(), state: state.peek(), log: log.peek() } as Position;
}
