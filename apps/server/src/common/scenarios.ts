import type { Scenario, System } from '@sandtable/engine';

export interface Offering {
  readonly system: System;
  readonly scenario: Scenario;
}

/** Every scenario that ships with these systems, by id. */
export function offeringsOf(systems: readonly System[]): ReadonlyMap<string, Offering> {
  return new Map(
    systems.flatMap((system) => system.scenarios.map((scenario) => [scenario.id, { system, scenario }])),
  );
}
