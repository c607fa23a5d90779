import { computed, effect, type ReadonlySignal, type Signal, untracked } from '@preact/signals';
import type { Command, Decision } from '@sandtable/engine';
import type { GameStore, Player } from '../transport/store.ts';

interface AutoSetupOwner {
  readonly store: GameStore;
  readonly decision: ReadonlySignal<Decision | null>;
  readonly player: Player | null;
  readonly isAlone: boolean;
  answer(command: Command): void;
  decideUnasked(decision: Decision, decide: () => void): void;
}

/** Takes a player's decisions until the first round: the tactician places their pieces, and all else is the default. */
export class AutoSetup {
  /** The offer that the server is going on with by itself, such as "Place all for me". */
  private standing: string | undefined;

  readonly isSettingUp: ReadonlySignal<boolean> = computed(
    () => !this.owner.store.log.value.some(({ reports }) => reports.some(({ round }) => round !== undefined)),
  );
  readonly isOn: ReadonlySignal<boolean> = computed(() => this.isAsked.value && this.isSettingUp.value);

  /** `isAsked` outlives the page, so that a reload does not leave the game half set up and hurried. */
  constructor(
    private readonly owner: AutoSetupOwner,
    private readonly isAsked: Signal<boolean>,
  ) {}

  toggle(): void {
    if (this.isAsked.peek()) this.stop();
    else this.isAsked.value = true;
  }

  /** Returns how to stop. */
  start(): () => void {
    const { store, decision } = this.owner;
    const stopDeciding = effect(() => {
      const asked = this.isOn.value && store.status.value === 'live' && decision.value;
      if (asked) this.owner.decideUnasked(asked, () => this.isOn.peek() && this.decide(asked));
    });
    // A player who undoes a command wants to make that choice themselves.
    const stopWatching = effect(() => {
      if (store.newEntry.value?.undoes !== undefined && this.isAsked.peek()) untracked(() => this.stop());
    });
    // A bot need not pause for a player who is not looking.
    const stopHurrying = effect(() => {
      if (this.isAsked.value && store.status.value === 'live') {
        const isOn = this.isOn.value;
        untracked(() => (isOn ? this.hurry(true) : this.stop()));
      }
    });
    return () => {
      stopHurrying();
      stopDeciding();
      stopWatching();
    };
  }

  private hurry(isOn: boolean): void {
    if (this.owner.isAlone) void this.owner.player?.ask({ type: 'fast-forward', on: isOn });
  }

  private stop(): void {
    this.standing = undefined;
    this.isAsked.value = false;
    this.hurry(false);
  }

  private decide({ offers, fallback }: Decision): void {
    const placings = offers.filter(({ delegates, unavailable }) => delegates && !unavailable);
    // One at a time where there is the choice, so that it can be stopped.
    const offer = placings.find(({ delegates }) => delegates === 'this') ?? placings[0];
    if (offer && offer.id === this.standing) return;
    this.standing = offer?.delegates === 'all' ? offer.id : undefined;
    this.owner.answer(offer ? { offer: offer.id } : fallback);
  }
}
