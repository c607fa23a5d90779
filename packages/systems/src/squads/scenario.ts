import type { Scenario, Zone } from '@sandtable/engine';
import type { Circle } from '@sandtable/geometry';
import type { ScenarioRule } from './modules/definitions.ts';

export interface SquadsScenario extends Scenario {
  readonly zones: readonly Zone<Circle>[];
  readonly turns: number;
  readonly commandPoints: number;
  readonly rules: readonly ScenarioRule[];
}
