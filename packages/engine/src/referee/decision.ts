import type { Command, Option } from '../core/command.ts';
import type { Reason } from '../core/constraint.ts';
import type { Forecast, Mark } from '../core/forecast.ts';
import type { Hints } from '../core/hint.ts';
import type { PieceId, RuleId, Seat } from '../core/state.ts';
import type { Input } from '../inputs/registry.ts';

/**
 * - `action`: belongs to its piece, and is taken by dragging that piece or clicking its target.
 * - `answer`: a plain answer to the question.
 * - `extra`: spends something, so it must be asked for by name. Extras with one label share a button.
 * - `finish`: declines, or ends what the seat is doing.
 */
type OfferRole = 'action' | 'answer' | 'extra' | 'finish';

export interface Offer extends Hints {
  readonly id: string;
  readonly rule: RuleId;
  readonly role: OfferRole;
  readonly label: string;
  /** What tells it from its siblings: a weapon, a cost. */
  readonly detail?: string;
  /** A question to put before something drastic. */
  readonly confirm?: string;
  /**
   * The tactician makes the choice: for `this` decision, or for `all` while the offer stands. The offer's own
   * `resolve` is only the fallback. A command for `this` may name, as its target, the piece to choose for.
   */
  readonly delegates?: 'this' | 'all';
  /** An action whose target can be clicked only after its button has been pressed. */
  readonly needsButton?: boolean;
  /** The piece that acts, moves or is placed. */
  readonly piece?: PieceId;
  /** Another piece that can be dragged to take the offer, such as the thing to be carried. */
  readonly handle?: PieceId;
  readonly input: Input;
  readonly options?: readonly Option[];
  /** Drawn while its piece is selected. */
  marks?(): readonly Mark[];
  readonly unavailable?: Reason | undefined;
  /**
   * It can be carried out even when it, or one of its targets, is unavailable, so the players may allow that. The
   * limits of a move can always be waived, and `check` never can.
   */
  readonly canBeAllowed?: boolean;
  /** Checks the limits that the input cannot express as data. Called only on a command that the input accepts. */
  check?(command: Command): Reason | undefined;
  /** What would follow. Called only on a legal command. A quick one may leave out what is slow to find, but says nothing untrue. */
  forecast?(command: Command, isQuick?: boolean): Forecast;
}

export interface Decision extends Hints {
  readonly seat: Seat;
  /** What is to be decided, as an instruction: "Place a Search Token". */
  readonly prompt: string;
  /** The piece that the decision is about. */
  readonly focus?: PieceId;
  readonly offers: readonly Offer[];
  /** A command that is known to be legal. */
  readonly fallback: Command;
  /** Marks a pause between automatic steps, so that people can follow them. There is nothing to choose. */
  readonly pause?: true;
  /** No answer is better than `fallback`, so the client sends that without asking the player. */
  readonly moot?: boolean;
  /** Set on a recurring question, which a player can have the client answer with `fallback` automatically. */
  readonly standing?: { readonly rule: RuleId; readonly name: string };
}
