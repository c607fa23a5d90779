import type { Scenario, System } from '@sandtable/engine';

export interface SystemScenario {
  readonly system: System;
  readonly scenario: Scenario;
}

/** Every scenario that ships with these systems, by id. */
export function shippedScenarios(systems: readonly System[]): ReadonlyMap<string, SystemScenario> {
  return new Map(
    systems.flatMap((system) => system.scenarios.map((scenario) => [scenario.id, { system, scenario }])),
  );
}
