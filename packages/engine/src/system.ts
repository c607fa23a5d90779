import type { BotHeuristics } from './bots/heuristics.ts';
import type { Refusal } from './core/game.ts';
import type { Points } from './core/points.ts';
import type { Chapter } from './core/rulebook.ts';
import type { Force, ForceChange, Layout, Scenario } from './core/setup.ts';
import type { GameState, Seat } from './core/state.ts';
import type { Edit } from './edits/edit.ts';
import type { Rules } from './referee/rules.ts';

/** A game system with everything that ships for it. */
export interface System {
  readonly id: string;
  readonly name: string;
  /** Whose game its scenarios were written for. */
  readonly credit: string;
  /** What a reader should know before any of its rules. */
  readonly foreword?: string;
  readonly rules: Rules;
  /** Without these it has no bots: none takes a seat, gives a hint or simulates a game. */
  readonly heuristics?: BotHeuristics;
  /** Checks the form of one of its own edits, in a system whose rules have any. */
  readEdit?(data: Edit): { readonly edit: Edit; readonly refusal?: undefined } | Refusal;
  readonly points: Points;
  readonly scenarios: readonly Scenario[];
  readonly forces: readonly Force[];
  /** These check a parsed file, and throw an `Unreadable` that names each problem. */
  readScenario(data: unknown): Scenario;
  readForce(data: unknown): Force;
  readLayout(scenario: Scenario, data: unknown): Layout;
  /** Why a valid force cannot play this scenario, if it cannot. */
  cannotField?(scenario: Scenario, force: Force): string | undefined;
  /** What a player's own force is after a game, where forces have a story. Such a game has a Location. */
  afterGame?(force: Force, state: GameState, seat: Seat, location: string): Force;
  /** What an opponent must be shown before `after` takes the place of `before`, in a rematch in that Location. */
  changesTo?(before: Force, after: Force, location: string): ForceChange[];
  /** Every rule that is in force in a scenario. */
  rulebook(scenario: Scenario, layout?: Layout): readonly Chapter[];
}
