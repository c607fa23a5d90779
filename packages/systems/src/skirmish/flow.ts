import type * as engine from '@sandtable/engine';
import { stepMakers } from '@sandtable/engine';
import type { Length, Route } from '@sandtable/geometry';
import type { OwnRule, ParamsOf } from './modules/definitions.ts';
import type { Action, Model, SkirmishState } from './state.ts';

export type Game = engine.Game<SkirmishState, Module>;
export type Situation = engine.Situation<SkirmishState, Module>;
export type Offer = engine.RuleOffer<SkirmishState, Module>;
export type Question = engine.Question<SkirmishState, Module>;
export type Offers = engine.Offers<Offer>;
export type Step<A = null> = engine.Step<SkirmishState, Module, A>;
export type Implementation<R extends OwnRule['rule']> = (params: ParamsOf<R>) => Module;

export const { step, question, steps } = stepMakers<SkirmishState, Module>();

/** What slows a move, and by how much. */
export interface Burden {
  readonly rule: string;
  readonly name: string;
  readonly length: Length;
}

/** The hooks by which the core rules call a scenario rule. */
export interface Module {
  /** Before anything else, since it may change whose each rule is. */
  beforeSetUp?(game: Game): void;
  /** Before the first Round, in the order that the scenario lists its rules. */
  readonly setUp?: engine.Task;
  deploymentConstraints?(state: SkirmishState, model: Model): engine.Constraint[];

  /** Replaces `inArea`, the limit that keeps a model to its Setup Area. `open` is all the others. */
  deploymentLimits?(
    state: SkirmishState,
    model: Model,
    inArea: engine.Inside,
    open: readonly engine.Constraint[],
  ): engine.Constraint[];
  onTurnEnd?(game: Game, seat: engine.Seat): void;
  /** Offers at the start of a Turn, which carries on afterwards. */
  ploys?(situation: Situation, seat: engine.Seat): Offer[];
  /** Offers that are made with a Pass. */
  withPass?(state: SkirmishState, seat: engine.Seat): Offer[];
  /** Further ways for a model to act. */
  actions?(situation: Situation, model: Model): Offer[];
  /** `model` is as it stood when the Action began. */
  afterAction?(model: Model, action: Action): engine.Task[];
  forecastAction?(state: SkirmishState, model: Model, action: Action): engine.Forecast;

  landmarks?(state: SkirmishState, model: Model): engine.Landmark[];
  /** A warning that a plain Get Moving would miss one of the rule's own `actions`. */
  plainMoveNote?(state: SkirmishState, model: Model): string | undefined;
  /** How much less far a model goes for what it already carries. */
  burden?(state: SkirmishState, model: Model): Burden | undefined;
  /** Where an Area weapon with a blast of this radius may not aim. */
  areaFireLimits?(state: SkirmishState, radius: Length): engine.Constraint[];
  onMoved?(game: Game, model: Model, route: Route): void;
  afterMove?(model: Model): engine.Task;
  /** Notes on a move, given the position after it. */
  forecastMove?(state: SkirmishState, model: Model, route: Route): string[];
  /** `model` is as it last stood. */
  onLeaving?(game: Game, model: Model): void;

  onIncapacitated?(game: Game, model: Model): void;
  /** A correction has put a model that fell back on the table. */
  onPutBack?(game: Game, model: Model): void;
  onRoundEnd?(game: Game): void;
  scorePreview?(state: SkirmishState): engine.ScorePreview;

  /** Why the game must end at once, if it must. Asked whenever a model leaves the table. */
  suddenEnd?(state: SkirmishState): string | undefined;
  /** A seat that loses whatever the score. */
  forfeit?(state: SkirmishState): engine.Seat | null;
  rewards?(game: Game, winner: engine.Seat): engine.Result['rewards'];
}
