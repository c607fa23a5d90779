import type { Command } from '../core/command.ts';
import type { Random } from '../core/random.ts';
import type { GameState, Seat } from '../core/state.ts';
import type { Decision } from '../referee/decision.ts';

/** Something worth trying. Routes are dear, so its command is worked out only if its turn comes. */
export interface Candidate {
  /** A cheap guess at its merit. It decides which ideas are tried, and settles ties. */
  readonly priority: number;
  /** It need not be legal. */
  command(): Command | undefined;
}

/** What the tactician knows of one system. */
export interface BotHeuristics<S extends GameState = GameState> {
  /** How many ideas it can rehearse in about 5 ms. */
  readonly breadth: number;
  /** The tactician does nothing that is not among these, but for the decision's fallback if none is legal. */
  candidates(state: S, decision: Decision, random: Random): readonly Candidate[];
  /** Whether all that a command set going is over, so that the position can be weighed. The agenda says what is next. */
  isQuiet(state: S): boolean;
  /** How either side answers what comes up on the way to a quiet position, if not with the fallback. */
  reflex?(state: S, decision: Decision): Command | undefined;
  /** How well a position stands for a seat, a finished one too. */
  worth(state: S, seat: Seat): number;
}

/** An idea whose command needs no working out. */
export function idea(priority: number, command: Command): Candidate {
  return { priority, command: () => command };
}

/** A choice that is reckoned outright, and needs no rehearsal. */
export function only(command: Command | undefined): Candidate[] {
  return command ? [idea(0, command)] : [];
}
