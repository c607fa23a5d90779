import { computed, effect, type ReadonlySignal, type Signal, untracked } from '@preact/signals';
import type { Command, Decision } from '@sandtable/engine';
import type { GameStore, Player } from '../transport/store.ts';

interface Master {
  readonly store: GameStore;
  readonly decision: ReadonlySignal<Decision | null>;
  readonly player: Player | null;
  readonly isAlone: boolean;
  answer(command: Command): void;
}

/** Takes a player's decisions until the first round: the tactician places their pieces, and all else is the default. */
export class AutoSetup {
  private readonly isAsked: Signal<boolean>;
  private readonly master: Master;
  /** The offer that the server is going on with by itself, such as "Place all for me". */
  private standing: string | undefined;

  readonly isSettingUp: ReadonlySignal<boolean> = computed(
    () =>
      !this.master.store.log.value.some(({ reports }) => reports.some(({ round }) => round !== undefined)),
  );
  readonly isOn: ReadonlySignal<boolean> = computed(() => this.isAsked.value && this.isSettingUp.value);

  /** `isAsked` outlives the page, so that a reload does not leave the game half set up and hurried. */
  constructor(master: Master, isAsked: Signal<boolean>) {
    this.isAsked = isAsked;
    this.master = master;
  }

  toggle(): void {
    if (this.isAsked.peek()) this.dismiss();
    else this.isAsked.value = true;
  }

  /** Returns how to stop. */
  serve(): () => void {
    const { store, decision } = this.master;
    const stopServing = effect(() => {
      const asked = this.isOn.value && store.link.value === 'live' && decision.value;
      // Once the effects for this decision have run, so that they do not sweep the answer away.
      if (asked) queueMicrotask(() => decision.peek() === asked && this.isOn.peek() && this.decide(asked));
    });
    // One who takes a command back wants the choice back with it.
    const stopWatching = effect(() => {
      if (store.news.value?.undoes !== undefined && this.isAsked.peek()) untracked(() => this.dismiss());
    });
    // A program need not pause for a player who is not looking.
    const stopHurrying = effect(() => {
      if (this.isAsked.value && store.link.value === 'live') {
        const isOn = this.isOn.value;
        untracked(() => (isOn ? this.hurry(true) : this.dismiss()));
      }
    });
    return () => {
      stopHurrying();
      stopServing();
      stopWatching();
    };
  }

  private hurry(isOn: boolean): void {
    if (this.master.isAlone) void this.master.player?.fastForward(isOn);
  }

  private dismiss(): void {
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
    this.master.answer(offer ? { offer: offer.id } : fallback);
  }
}
