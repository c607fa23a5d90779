import type { ListView, ScenarioSummary, TournamentView } from '@sandtable/protocol';

/** The game systems that the rounds use. An entrant hands in a list for each. */
export function systemsOf({ plans }: TournamentView): string[] {
  return [...new Set(plans.map(({ system }) => system))];
}

export function listFor(lists: readonly ListView[], system: string): ListView | undefined {
  return lists.find((list) => list.system === system);
}

export function systemName(scenarios: readonly ScenarioSummary[], id: string): string {
  return scenarios.find(({ system }) => system === id)?.systemName ?? id;
}
