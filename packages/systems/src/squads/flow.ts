import type * as engine from '@sandtable/engine';
import { stepMakers } from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import type { OwnRule, ParamsOf } from './modules/definitions.ts';
import type { Order, SquadsState, Unit } from './state.ts';

export type Game = engine.Game<SquadsState, Module>;
export type Situation = engine.Situation<SquadsState, Module>;
export type Offer = engine.RuleOffer<SquadsState, Module>;
export type Offers = engine.Offers<Offer>;
export type Step<A = null> = engine.Step<SquadsState, Module, A>;
export type Implementation<R extends OwnRule['rule']> = (params: ParamsOf<R>) => Module;

export const { step, question, steps } = stepMakers<SquadsState, Module>();

/** The hooks by which the core rules call a scenario rule. */
export interface Module {
  /** After the roll-off, and before deployment. */
  setUp?(first: engine.Seat): engine.Task;
  /** When a unit activates, and again when its activation ends. */
  readonly aroundActivation?: engine.Task;
  /** The rule's forecast for a unit's activation, from the positions before and after it. */
  foresee?(before: SquadsState, after: SquadsState, unit: Unit, routes: Order['routes']): engine.Forecast;
  /** A line for the score preview, on what there is to play for. */
  remark?(state: SquadsState): string;
  /** What a unit can do with a command point, in place of an activation. */
  actions?(situation: Situation, unit: Unit): Offer[];
  onMoved?(game: Game, unit: Unit, routes: Order['routes']): void;
  afterActivation?(unit: Unit): engine.Task;
  scorePreview?(state: SquadsState): engine.ScorePreview;
  landmarks?(state: SquadsState, unit: Unit): engine.Landmark[];
  marks?(state: SquadsState): engine.Mark[];
  onDestroyed?(game: Game, unit: Unit, lastStood: Point): void;
  /** Once all the casualties of a command and its answer are off the table. */
  afterShooting?(game: Game): void;
}
