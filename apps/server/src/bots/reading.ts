import { type Layout, type Problem, type Scenario, type System, Unreadable } from '@sandtable/engine';

/** A file that is slow to read, since it must be shown to be playable: a scenario, or else a layout for one. */
export interface BroughtFile {
  readonly system: string;
  readonly data: object;
  readonly layoutOf?: Scenario;
}

/** What came of reading one, as plain data that can leave a thread. */
export type Reading = { readonly item: Scenario | Layout } | { readonly problems: readonly Problem[] };

export function readFile(system: System, { data, layoutOf }: BroughtFile): Reading {
  try {
    return { item: layoutOf ? system.readLayout(layoutOf, data) : system.readScenario(data) };
  } catch (error) {
    if (error instanceof Unreadable) return { problems: error.problems };
    throw error;
  }
}
