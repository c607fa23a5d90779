import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  type Command,
  type Decision,
  type Edit,
  type GameState,
  isPaused,
  type Offer,
  opponent,
  type Piece,
  type PieceId,
  type Reason,
  type Rules,
  type ScorePreview,
  type Seat,
} from '@sandtable/engine';
import { INCH } from '@sandtable/geometry';
import type { LogEntry, MatchView } from '@sandtable/protocol';
import { Camera } from '../renderer/camera.ts';
import { FINGER_WIDTH_PX } from '../renderer/pointer.ts';
import { type StandingQuestion, silencedQuestions, storedFlag } from '../storage/preferences.ts';
import { secretsFor } from '../storage/seats.ts';
import type { Skin } from '../systems/skin.ts';
import { LONGEST_RETRY_MS } from '../transport/retry.ts';
import type { Connection, GameStore, PlayerRequest, SpectatorConnection } from '../transport/store.ts';
import { device } from '../ui/device.ts';
import { AutoSetup } from './auto-setup.ts';
import { Corrector } from './corrector.ts';
import { Cursor } from './cursor.ts';
import type { GestureLookup } from './gesture.ts';
import { openingsOf } from './offers.ts';
import { PendingMoves } from './pending-moves.ts';
import { type Plan, plan, type Referee } from './plan.ts';
import { Playback } from './playback.ts';
import { PointerTool } from './pointer-tool.ts';
import { refereed } from './refereed.ts';
import { needsSecondPress } from './second-press.ts';
import { Selection } from './selection.ts';
import { TableTools } from './table-tool.ts';

function present<T>(value: T | null): T {
  if (value === null) throw new Error('The game has not begun');
  return value;
}

/** An earlier position, and the revision that led to it if that is to be acted out. */
export interface PastMoment {
  readonly state: GameState;
  readonly entry: LogEntry | null;
}

/** The state that the panels and the table share for one player or spectator, in a game that has begun. */
export class GameController {
  /** The game on show. A player's has their own moves in it before the server has answered. */
  readonly store: GameStore;
  /** The same without those moves, for what must never be taken back or told twice. */
  readonly confirmed: GameStore;
  readonly player: PendingMoves | null;
  readonly judge: Connection['judge'];
  /** Set for a spectator, whose `store` is then the playback's. */
  readonly watching: SpectatorConnection | null;
  readonly playback: Playback | null;
  readonly state: ReadonlySignal<GameState> = computed(() => present(this.store.state.value));
  readonly match: ReadonlySignal<MatchView> = computed(() => present(this.store.match.value));
  private readonly refereed = refereed(this.state);
  /** The last revision that was not an edit. */
  readonly lastMove: ReadonlySignal<LogEntry | undefined> = computed(() =>
    this.store.log.value.findLast(({ editor }) => editor === undefined),
  );
  /** The decision, when it is this player's, the game is not paused, and they are not busy with a correction. */
  readonly decision: ReadonlySignal<Decision | null> = computed(() => {
    const state = this.state.value;
    const isOwn = state.awaiting?.seat === this.store.seat.value && !isPaused(state);
    return isOwn && !this.corrector.isOn.value ? this.rules.decision(this.refereed.value) : null;
  });
  /** The piece that the decision is about, whoever's it is. */
  readonly focus: ReadonlySignal<PieceId | undefined> = computed(
    () => this.rules.decision(this.refereed.value)?.focus,
  );
  readonly openings: ReadonlySignal<ReadonlyMap<PieceId, string>> = computed(() => {
    const decision = this.decision.value;
    return decision ? openingsOf(decision, this.selection.gestureOf, this.skin.openings) : new Map();
  });
  readonly camera: Camera;
  readonly selection: Selection;
  readonly tool: PointerTool;
  readonly tools = new TableTools();
  readonly cursor: Cursor;
  readonly corrector: Corrector;
  readonly autoSetup: AutoSetup;
  readonly silenced: Signal<readonly StandingQuestion[]>;

  /** The selection at an open table. Any that are in reserve, or casualties, follow the pointer to be set down. */
  readonly picked = signal<readonly PieceId[]>([]);
  /** How many of each tray's models a template picked. It holds only for the very selection that it names. */
  readonly pickedOnTrays = signal<{ of: readonly PieceId[]; models: ReadonlyMap<PieceId, number> } | null>(
    null,
  );
  /** Whether the player has asked for the loose dice, markers and templates, whose code is then fetched. */
  readonly wantsAids = signal(false);
  /** The pieces that a line of the log, or of a roster, is pointing out. */
  readonly pointedOut = signal<readonly PieceId[]>([]);
  /** What the table shows in place of the present, while a player is shown what they missed. */
  readonly pastMoment = signal<PastMoment | null>(null);
  /** The button under the pointer. */
  readonly considered = signal<Offer | null>(null);
  /** A drastic offer that waits for the player to say yes. */
  readonly confirming = signal<Offer | null>(null);
  readonly awaitsHint = signal(false);
  /** `command` is what was refused, or as much of it as the player had given. */
  readonly refusal = signal<(Reason & { readonly command?: Command | undefined }) | null>(null);
  /** The plan whose outcome only the server can tell. It stays drawn, so that a dropped piece does not jump back. */
  readonly sent = signal<Plan | null>(null);

  readonly plan: ReadonlySignal<Plan | undefined> = computed(() => {
    const considered = this.considered.value;
    // Hovering over the highlighted button must not replace the card that it already shows.
    const lit = this.pending.value ?? this.drafted.value;
    const pressed = considered && considered !== lit?.offer ? this.planPress(considered) : undefined;
    const current = pressed ?? this.pending.value ?? this.tool.plan.value ?? this.drafted.value;
    return this.sent.value ?? current ?? this.selection.hint.value ?? this.planToDecline();
  });

  readonly scorePreview: ReadonlySignal<ScorePreview | null> = computed(() =>
    this.rules.scorePreview(this.refereed.value),
  );

  /** How the score would stand after the plan. */
  readonly foreseen: ReadonlySignal<ScorePreview | null> = computed(() => {
    const preview = this.plan.value?.preview;
    return (preview && !preview.refusal && preview.forecast.scorePreview) || null;
  });

  /** The move of a group that waits to be confirmed. */
  readonly drafted: ReadonlySignal<Plan | undefined> = computed(() =>
    this.selection.draftEditor.value?.plan(this.referee, this.selection.switchedOn.value),
  );

  /** What a button that has been pressed once will do at the second press. */
  readonly pending: ReadonlySignal<Plan | undefined> = computed(() => {
    const [offer] = this.selection.armed.value;
    return offer && this.planButton(offer);
  });

  constructor(
    connection: Connection | SpectatorConnection,
    readonly rules: Rules,
    readonly skin: Skin,
    gestureOf: GestureLookup,
  ) {
    this.selection = new Selection(this.decision, gestureOf);
    this.watching = 'positions' in connection ? connection : null;
    this.playback = this.watching && new Playback(connection.store, this.watching.positions);
    this.confirmed = this.playback?.store ?? connection.store;
    this.player = connection.player && new PendingMoves(connection.store, connection.player, rules);
    this.judge = connection.judge;
    this.store = this.player?.store ?? this.confirmed;
    this.silenced = this.player
      ? silencedQuestions(this.match.peek().id, this.store.seat.peek())
      : signal([]);
    const seatKey = `${this.match.peek().id}.${this.store.seat.peek()}`;
    this.autoSetup = new AutoSetup(
      this,
      this.player ? storedFlag(`sandtable.steward.${seatKey}`, false) : signal(false),
    );
    this.camera = new Camera(this.state.peek().table);
    this.corrector = new Corrector(rules, this.state);
    this.tool = new PointerTool({
      rules,
      state: this.state,
      selection: this.selection,
      fingerWidth: () =>
        device.value === 'finger' ? (FINGER_WIDTH_PX * INCH) / this.camera.transform.value.inch : 0,
      commit: (plan) => this.commit(plan),
      refuse: (reason, command) => this.refuse(reason, command),
    });
    this.cursor = new Cursor(this.tool, this.selection, this.state);
  }

  /** Offers belong to one decision, so nothing picked for the last may carry over. Returns how to stop. */
  followDecisions(): () => void {
    let last: Decision | null = null;
    return effect(() => {
      const decision = this.decision.value;
      if (decision === last) return;
      last = decision;
      batch(() => {
        this.selection.clear();
        this.tool.letGo();
        this.considered.value = null;
        this.confirming.value = null;
        this.refusal.value = null;
        this.sent.value = null;
      });
    });
  }

  silence(question: StandingQuestion): void {
    this.silenced.value = [...this.silenced.value, question];
  }

  isSilenced({ standing, moot }: Decision): boolean {
    // Declining straight after an undo would put back what was undone.
    const wasUndone = this.lastMove.value?.undoes !== undefined;
    return !wasUndone && (moot || this.silenced.value.some(({ rule }) => rule === standing?.rule));
  }

  /** Declines the questions that are moot, or that the player does not want to be asked. Returns how to stop. */
  declineSilenced(): () => void {
    return effect(() => {
      const decision = this.decision.value;
      if (decision && this.isSilenced(decision) && this.store.status.value === 'live') {
        this.decideUnasked(decision, () => this.answer(decision.fallback));
      }
    });
  }

  /**
   * Decides for the player, once the effects for the decision have run, so that they do not clear the answer. A refusal
   * brings the decision back, so the next try waits.
   */
  decideUnasked(decision: Decision, decide: () => void): void {
    const act = (): unknown => this.decision.peek() === decision && decide();
    if (this.player?.wasRefusedHere) setTimeout(act, LONGEST_RETRY_MS);
    else queueMicrotask(act);
  }

  /** Null is the judge. */
  nameOf(seat: Seat | null): string {
    if (seat === null) return 'Judge';
    return this.match.value.seats[seat].name || this.state.value.sides[seat].name;
  }

  /** A press on a button. Offers that need the table wait for it; a second press puts them back. */
  take(offers: readonly Offer[]): void {
    const [offer] = offers;
    if (!offer) return;
    this.tool.putRulerAway();
    const plan = this.planPress(offer);
    if (offer.unavailable) this.refuse(offer.unavailable, { offer: offer.id });
    else if (!plan) this.selection.arm(this.selection.armed.peek().includes(offer) ? [] : offers);
    else if (plan.draft) this.selection.draft.value = plan.draft;
    else if (offer.confirm) this.confirming.value = offer;
    else if (offer === this.pending.peek()?.offer) this.confirmPending();
    else if (needsSecondPress(this.referee, plan, device.peek() === 'finger')) this.showFirst(offer);
    else void this.commit(plan);
  }

  /** False if no button is waiting for its second press. */
  confirmPending(): boolean {
    const plan = this.pending.peek();
    if (plan) void this.commit(plan);
    return plan !== undefined;
  }

  /** Sends a group's draft, if it is complete and legal. False if there is no draft. */
  confirmDraft(): boolean {
    const plan = this.drafted.peek();
    if (!plan || this.tool.isDragging) return false;
    if (plan.preview.refusal) this.refuse(plan.preview.refusal, plan.command);
    else if (!plan.needsTarget) void this.commit(plan);
    return true;
  }

  answer(command: Command): void {
    const offer = this.decision.peek()?.offers.find(({ id }) => id === command.offer);
    if (offer) this.commit({ offer, command, preview: { forecast: {} } });
  }

  /** Shows what the tactician would do or, if that is showing, does it. */
  async hint(): Promise<void> {
    const [shown, decision] = [this.selection.hint.peek(), this.decision.peek()];
    if (shown) return this.commit(shown);
    if (!this.player || !this.isAlone || !decision || this.awaitsHint.peek()) return;
    this.awaitsHint.value = true;
    const { hint, refusal } = await this.player.ask({ type: 'hint' });
    this.awaitsHint.value = false;
    if (this.decision.peek() !== decision || this.tool.isDragging) return;
    const offer = decision.offers.find(({ id }) => id === hint?.offer);
    if (refusal) this.refuse(refusal);
    else if (hint && offer)
      this.selection.suggest({
        ...plan(this.referee, offer, hint),
        ...this.selection.gestureOf(offer).layOut?.(hint),
      });
  }

  /** The secret that gives this browser a host's say over the audience, if it has one. */
  get hostSecret(): string | undefined {
    const { id, host } = this.match.value;
    if (this.player) return host === this.store.seat.value ? secretsFor(id)[0] : undefined;
    return this.watching?.viewer?.hostSecret.value;
  }

  /** Whether the other side is played by a program, which can be hurried and does not chat. */
  get isAlone(): boolean {
    const seat = this.store.seat.value;
    return seat !== null && this.match.value.seats[opponent(seat)].occupant !== 'human';
  }

  pointOut(piece: Piece | null): void {
    this.pointedOut.value = piece ? [piece.id] : [];
  }

  get canUndo(): boolean {
    return (
      this.player !== null &&
      !isPaused(this.state.value) &&
      this.match.value.undoableBy === this.store.seat.value
    );
  }

  undo(): void {
    if (this.canUndo) void this.ask({ type: 'undo' });
  }

  /** Changes something by hand. True once the server has stored it. */
  edit<E extends Edit>(edit: E): Promise<boolean> {
    return this.ask({ type: 'edit', edit });
  }

  /** Makes a request of the server, and shows the reason if it is refused. True if it was not. */
  async ask(request: PlayerRequest): Promise<boolean> {
    const asker = this.player ?? this.judge;
    if (!asker) return false;
    const { refusal } = await asker.ask(request);
    if (refusal) this.refuse(refusal);
    return !refusal;
  }

  refuse(reason: Reason, command?: Command): void {
    // A copy, so that the same reason twice running is shown afresh.
    this.refusal.value = { ...reason, ...(command && { command }) };
  }

  private get referee(): Referee {
    return { rules: this.rules, state: this.state.value };
  }

  private showFirst(offer: Offer): void {
    batch(() => {
      this.tool.letGo();
      this.selection.arm([offer]);
      // A button in a menu that shuts never hears the pointer leave.
      this.considered.value = null;
    });
  }

  /** With a draft on the table, the button of another of the group's moves converts the draft to that move. */
  private planPress(offer: Offer): Plan | undefined {
    if (offer.unavailable) return undefined;
    return this.selection.draftEditor.value?.planAs(this.referee, offer) ?? this.planButton(offer);
  }

  /** What an offer's button does, if pressing it is all that the offer takes. */
  private planButton(offer: Offer): Plan | undefined {
    if (offer.unavailable) return undefined;
    const picked = offer.delegates === 'this' && this.selection.piece.value;
    if (picked) return plan(this.referee, offer, { target: picked });
    return this.selection.gestureOf(offer).planPress?.(this.referee);
  }

  /** What will happen if the player does nothing about it, such as a shot that they could block. */
  private planToDecline(): Plan | undefined {
    const decision = this.decision.value;
    const offer = decision?.offers.find(({ role, forecast }) => role === 'finish' && forecast);
    return decision && offer && !this.isSilenced(decision) ? this.planButton(offer) : undefined;
  }

  private async commit(plan: Plan): Promise<void> {
    if (this.sent.peek()) return;
    this.sent.value = plan;
    await this.ask({ type: 'command', command: plan.command });
    if (this.sent.peek() === plan) this.sent.value = null;
  }
}
