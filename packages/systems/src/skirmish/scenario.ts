import type { Scenario, Seat, Zone } from '@sandtable/engine';
import type { Box } from '@sandtable/geometry';
import type { ScenarioRule } from './modules/definitions.ts';
import type { Token } from './state.ts';

export interface SkirmishScenario extends Scenario {
  readonly zones: readonly Zone<Box>[];
  readonly roles: readonly [string, string];
  readonly tokens: readonly Token[];
  readonly rounds: number;
  readonly initiative: Seat;
  readonly rules: readonly ScenarioRule[];
}
