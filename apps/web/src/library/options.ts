import type { Force, Scenario } from '@sandtable/engine';
import { importWithZod } from '../browser/import-with-zod.ts';
import { listLibrary } from '../transport/list-library.ts';
import type { Kind } from './items.ts';
import { takeUpOldStories } from './old-stories.ts';
import type { ForceOption, TableOption } from './playable.ts';
import { takeUpLeftOvers } from './saving/left-overs.ts';
import { useLibrary } from './useLibrary.ts';

export interface ForceOptions {
  readonly system: string;
  /** The ready-made ones, and then the player's own. */
  readonly all: readonly ForceOption[];
  /** How many of the player's own cannot be played as they are. */
  readonly faulty: number;
  /** Why the player's own are missing, if they are. */
  readonly error?: Error | undefined;
  reload(): void;
}

/** Imports the code that reads saved items, but only if the player has some for this system. */
async function importReaders(
  kind: Kind,
  system: string,
): Promise<typeof import('./playable.ts') | undefined> {
  const hasAny = (await takeUpLeftOvers()) || (await listLibrary({ kind, system })).length > 0;
  return hasAny ? importWithZod(() => import('./playable.ts')) : undefined;
}

export function useForceOptions(system: string, readyMade: readonly Force[]): ForceOptions {
  const none = { own: [] as ForceOption[], faulty: 0 };
  async function load(): Promise<typeof none> {
    // A saved force must receive what it won in its last game before it plays again.
    await takeUpOldStories();
    return (await importReaders('force', system))?.playableForces(system) ?? none;
  }
  const { value, error, reload } = useLibrary(['force'], load, none);
  return {
    system,
    reload,
    all: [...readyMade.map((force) => ({ id: force.id, force, choice: force.id })), ...value.own],
    faulty: value.faulty,
    error,
  };
}

/** The scenario's own layouts, and then those that the player has saved for a table of its size. */
export function useTableOptions(scenario: Scenario): [options: TableOption[], reload: () => void] {
  const load = async (): Promise<TableOption[]> =>
    (await importReaders('table', scenario.system))?.playableTables(scenario) ?? [];
  const { value: own, reload } = useLibrary(['table'], load, []);
  return [
    [...scenario.layouts.map((layout) => ({ id: layout.id, layout, choice: layout.id })), ...own],
    reload,
  ];
}
