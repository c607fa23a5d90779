import type { ScenarioSummary } from '@sandtable/protocol';
import { importWithZod } from '../../../browser/import-with-zod.ts';
import { takeUpLeftOvers } from '../../../library/saving/left-overs.ts';
import { useLibrary } from '../../../library/useLibrary.ts';
import { listLibrary } from '../../../transport/list-library.ts';
import type { SavedScenario } from './saved-scenarios.ts';

/** A system's shipped scenarios for two. */
export interface Shelf {
  readonly id: string;
  readonly name: string;
  readonly scenarios: readonly ScenarioSummary[];
}

/** What a round can be played on. */
export interface Catalogue {
  /** The fullest comes first. */
  readonly shelves: readonly Shelf[];
  readonly saved: readonly SavedScenario[];
  /** Why the organiser's own are missing, if they are. */
  readonly error?: Error | undefined;
}

function shelvesOf(all: readonly ScenarioSummary[]): Shelf[] {
  const forTwo = all.filter(({ seats }) => seats === 2);
  return [...new Map(forTwo.map(({ system, systemName }) => [system, systemName]))]
    .map(([id, name]) => ({ id, name, scenarios: forTwo.filter(({ system }) => system === id) }))
    .sort((first, second) => second.scenarios.length - first.scenarios.length);
}

/** The code that reads scenarios is fetched only by those who have some. */
export async function loadSaved(): Promise<SavedScenario[]> {
  const hasAny = (await takeUpLeftOvers()) || (await listLibrary({ kind: 'scenario' })).length > 0;
  return hasAny ? (await importWithZod(() => import('./saved-scenarios.ts'))).savedScenarios() : [];
}

export function useCatalogue(shipped: readonly ScenarioSummary[]): Catalogue {
  const { value: saved, error } = useLibrary(['scenario'], loadSaved, []);
  return { shelves: shelvesOf(shipped), saved, error };
}

export function shelvesUsed({ shelves }: Catalogue, rounds: readonly { system: string }[]): Shelf[] {
  return shelves.filter(({ id }) => rounds.some(({ system }) => system === id));
}
