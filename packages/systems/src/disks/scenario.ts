import type { Scenario, Terrain } from '@sandtable/engine';
import type { ScenarioRule } from './modules/definitions.ts';

export interface DisksScenario extends Scenario {
  readonly ground: string;
  /** What the defence is called, if not by its outfit's name. */
  readonly defenders?: string | undefined;
  /** The Homes, and any scenery: what stands on the table before the Deeds are drawn. */
  readonly fixtures: readonly Terrain[];
  readonly turns?: number | undefined;
  readonly strengths: readonly number[];
  /** How many points of attackers may start on the table. */
  readonly start: number;
  readonly rules: readonly ScenarioRule[];
}
