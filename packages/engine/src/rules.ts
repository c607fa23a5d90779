import type { Reason } from './constraint.ts';
import type { Corrections } from './correction.ts';
import type { Command, Decision } from './decision.ts';
import type { Dice } from './dice.ts';
import type { Change, GameEvent } from './event.ts';
import type { Forecast, ScorePreview } from './forecast.ts';
import type { Setup } from './setup.ts';
import type { GameState, RuleId, Seat } from './state.ts';

export interface Advance {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** The changes that lead back to the state before. */
  readonly undo: readonly Change[];
  readonly refusal?: undefined;
}

export interface Refusal {
  readonly refusal: Reason;
}

export type Preview = Refusal | { readonly forecast: Forecast; readonly refusal?: undefined };

/** A system's rules: pure and synchronous, the same on the server and in the browser. */
export interface Rules {
  /** `initial` is the bare table, from which the events lead to `state`. */
  start(setup: Setup, dice: Dice): Advance & { readonly initial: GameState };
  /** The same, from a bare table that has already been laid out. */
  begin(initial: GameState, dice: Dice): Advance;
  /** Null once the game is over. */
  decision(state: GameState): Decision | null;
  /** All or nothing: a refused command rolls no dice. */
  submit(state: GameState, seat: Seat, command: Command, dice: Dice): Advance | Refusal;
  /** Where a legal command would lead, for a bot to weigh. It leaves no events, and stops at the first quiet position. */
  rehearse(state: GameState, command: Command, dice: Dice, isQuiet: (state: GameState) => boolean): GameState;
  /** Whether the awaited seat could give this command, and what would follow. */
  preview(state: GameState, command: Command): Preview;
  /** Ends the game from outside its rules: by concession, agreement or the clock. */
  end(state: GameState, winner: Seat | null, why: Reason, dice: Dice): Advance | Refusal;
  readonly corrections: Corrections;
  scorePreview(state: GameState): ScorePreview | null;
  /** How drawn the random bot is to the offers and landmarks of a rule. The rest count 1. */
  readonly randomBotWeights: Readonly<Record<RuleId, number>>;
}

export function concession({ sides }: GameState, seat: Seat): Reason {
  return { rule: 'concede', text: `${sides[seat].name} conceded.` };
}
