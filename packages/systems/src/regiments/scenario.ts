import type { Scenario, Zone } from '@sandtable/engine';
import type { Box } from '@sandtable/geometry';
import type { ScenarioRule } from './modules/definitions.ts';

export interface RegimentsScenario extends Scenario {
  readonly roles: readonly [string, string];
  readonly zones: readonly Zone<Box>[];
  readonly turns: number;
  readonly rules: readonly ScenarioRule[];
}
