import type { Command } from '../core/command.ts';
import type { Random } from '../core/random.ts';
import type { GameState, Seat } from '../core/state.ts';
import type { Decision } from '../referee/decision.ts';

/** A command worth trying. Finding a route is slow, so the command is worked out only if it reaches the shortlist. */
export interface Candidate {
  /** A cheap estimate of its merit. It decides which candidates are tried, and breaks ties. */
  readonly priority: number;
  /** The command need not be legal. */
  command(): Command | undefined;
}

/** What the tactician knows of one system. */
export interface BotHeuristics<S extends GameState = GameState> {
  /** How many candidates the tactician can rehearse in about 5 ms. */
  readonly breadth: number;
  /** The tactician chooses only among these. If none is legal, it gives the decision's fallback. */
  candidates(state: S, decision: Decision, random: Random): readonly Candidate[];
  /**
   * Whether a command's consequences have all been resolved, so that the position can be evaluated. The agenda says
   * what is next.
   */
  isQuiet(state: S): boolean;
  /** How either side answers what comes up on the way to a quiet position, if not with the fallback. */
  reflex?(state: S, decision: Decision): Command | undefined;
  /** How good a position is for a seat. It is also called on finished games. */
  worth(state: S, seat: Seat): number;
}

/** A candidate whose command is already known. */
export function candidateFor(priority: number, command: Command): Candidate {
  return { priority, command: () => command };
}

/** A list of one candidate, for a choice that is calculated directly and needs no rehearsal. */
export function only(command: Command | undefined): Candidate[] {
  return command ? [candidateFor(0, command)] : [];
}
