import type { Command, UncheckedCommand } from '../core/command.ts';
import type { Reason } from '../core/constraint.ts';
import type { Dice } from '../core/dice.ts';
import type { Forecast, ScorePreview } from '../core/forecast.ts';
import type { Advance, Game, Refusal } from '../core/game.ts';
import type { Setup } from '../core/setup.ts';
import type { GameState, Imposed, RuleId, Seat, Task } from '../core/state.ts';
import type { Corrections } from '../corrections/correction.ts';
import type { Editor } from '../edits/edit.ts';
import type { Decision, Offer } from './decision.ts';

export type Preview = Refusal | { readonly forecast: Forecast; readonly refusal?: undefined };

/** A system's rules: pure and synchronous, the same on the server and in the browser. */
export interface Rules {
  /** `initial` is the bare table, from which the events lead to `state`. */
  start(setup: Setup, dice: Dice): Advance & { readonly initial: GameState };
  /** The same, from a bare table that has already been laid out. */
  begin(initial: GameState, dice: Dice): Advance;
  /** Null once the game is over. */
  decision(state: GameState): Decision | null;
  /** One offer of that decision. It is much cheaper than `decision`, which makes them all. */
  offer(state: GameState, id: string): Offer | undefined;
  /** All or nothing: a refused command rolls no dice. */
  submit(state: GameState, seat: Seat, command: UncheckedCommand, dice: Dice): Advance | Refusal;
  /**
   * The state that a legal command leads to, for a bot to evaluate. It records no events, and stops once `isQuiet`
   * holds.
   */
  rehearse(state: GameState, command: Command, dice: Dice, isQuiet: (state: GameState) => boolean): GameState;
  /** Whether the awaited seat could give this command, and what would follow. `isQuick` never changes the verdict. */
  preview(state: GameState, command: Command, isQuick?: boolean): Preview;
  /** Ends the game from outside its rules: by concession, agreement, a ruling or the clock. */
  end(state: GameState, winner: Imposed, why: Reason, dice: Dice): Advance | Refusal;
  /** Puts a seat's dice down, and plays on until its opponent must decide. Once both are down, the game runs to its end. */
  diceDown(state: GameState, seat: Seat, dice: Dice): Advance | Refusal;
  /** Set on the rules of a `System` that has a referee. A browser's rules have only `loadCorrections`. */
  readonly corrections?: Corrections;
  loadCorrections?(): Promise<Corrections>;
  /** Set where there is no referee, and the players move the pieces by hand. */
  readonly edit?: Editor;
  scorePreview(state: GameState): ScorePreview | null;
  /** The weight that the random bot gives to each rule's offers and landmarks. A rule that is not listed has 1. */
  readonly randomBotWeights: Readonly<Record<RuleId, number>>;
}

export interface RefereedRules extends Rules {
  /** Changes the game from outside its rules, and plays on. `change` gives the tasks that are still to be done. */
  overrule(
    state: GameState,
    dice: Dice,
    change: (game: Game<GameState, unknown>) => readonly Task[],
  ): Advance;
}

export function concession({ sides }: GameState, seat: Seat): Reason {
  return { rule: 'concede', text: `${sides[seat].name} conceded.` };
}
