import type { RuleId } from './state.ts';

export interface Passage {
  /** `source`: from the scenario or its game. `ruling`: our reading of an unclear text. `house`: our own rule. */
  readonly origin: 'source' | 'ruling' | 'house';
  readonly text: string;
}

export interface RuleEntry {
  readonly id: RuleId;
  readonly name: string;
  readonly passages: readonly Passage[];
  /** The rule in one line, for a newcomer. Without it, the first sentence of the passages serves. */
  readonly line?: string;
  /** It says how the game is won or lost, so it matters long before it takes effect. */
  readonly goal?: true;
  /** It takes effect by narrowing a decision, not by changing the game. */
  readonly prohibition?: true;
  /** It is a convention of play, such as how to measure, so no game counts it as taking effect. */
  readonly convention?: true;
}

export interface Chapter {
  readonly title: string;
  readonly entries: readonly RuleEntry[];
}
