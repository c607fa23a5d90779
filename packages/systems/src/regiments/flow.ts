import type * as engine from '@sandtable/engine';
import { lazyOffers, stepMakers } from '@sandtable/engine';
import { eachFollowedBy } from '../common/offers.ts';
import type { Remarks } from '../common/score-preview.ts';
import type { OwnRule, ParamsOf } from './modules/definitions.ts';
import type { RegimentsState, Token, Unit } from './state.ts';

export type Game = engine.Game<RegimentsState, Module>;
export type Situation = engine.Situation<RegimentsState, Module>;
export type Offer = engine.RuleOffer<RegimentsState, Module>;
export type Offers = engine.Offers<Offer>;
export type Step<A = null> = engine.Step<RegimentsState, Module, A>;
export type Implementation<R extends OwnRule['rule']> = (params: ParamsOf<R>) => Module;

export const { step, question, steps } = stepMakers<RegimentsState, Module>();

/** Something that a player sets down during deployment. */
export interface Drop {
  readonly piece: engine.PieceId;
  readonly offer: Offers;
  /** Sets it down where the table thinks best. */
  automatically(game: Game): void;
}

/** The hooks by which the core rules call a scenario rule. */
export interface Module {
  /** The tokens that it brings to the game, not yet on the table. */
  tokens?(): Token[];
  drops?(state: RegimentsState, seat: engine.Seat): Drop[];
  onDeployed?(game: Game, unit: Unit): void;
  afterDeployment?(game: Game): void;
  speedOf?(unit: Unit): number | undefined;
  landmarks?(state: RegimentsState, unit: Unit): engine.Landmark[];
  /** What it would mean for a unit to stand where it does in `state`, for whoever is weighing a move. */
  foresee?(state: RegimentsState, unit: Unit): string[];
  /** What a player may also do while giving orders, shooting or fighting. */
  extras?(state: RegimentsState, seat: engine.Seat): Offer[];
  readonly afterPhase?: engine.Task;
  /** What must be settled after a turn that may be the last, before the die says whether it is. */
  lastCall?(state: RegimentsState): engine.Task | undefined;
  /** `unit` is as it last stood. `victors` is empty if shooting routed it. */
  onRouted?(game: Game, unit: Unit, victors: readonly Unit[]): void;
  /** The score if the game ended now. `imposed` is the winner whatever it is, or null for a draw. */
  standing?(state: RegimentsState, imposed?: engine.Seat | null): Standing;
  scorePreview?(state: RegimentsState): engine.ScorePreview;
  /** Shown with the score preview. */
  remarks?(state: RegimentsState): Remarks;
}

export interface Standing {
  readonly winner: engine.Seat | null;
  readonly reason: string;
  readonly ledger: readonly engine.ScoreLine[];
}

/** The scenario's extras for the player whose turn it is. Each leads back to the same phase. */
export function extrasIn(phase: Step, { state, modules }: Situation): Offers {
  return eachFollowedBy(
    lazyOffers(() => modules.map((module) => module.extras?.(state, state.active) ?? [])),
    (game) => game.schedule(phase.task(null)),
  );
}
