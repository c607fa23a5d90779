import type { Force, Layout, Scenario } from '@sandtable/engine';
import type { LayoutFile } from '@sandtable/systems/files';
import { useEffect, useState } from 'preact/hooks';
import type { SavedForce } from '../storage/fielded.ts';
import type { Choice } from '../transport/api.ts';
import { type Kind, LibraryError, listStored, watchLibrary } from './library.ts';
import { withFiles } from './with-files.ts';

/** A force to pick, with what to tell the server. */
export interface ForceOption {
  readonly id: string;
  readonly force: Force;
  readonly choice: Choice;
  readonly saved?: SavedForce;
}

export interface ForceOptions {
  /** The ready-made ones, and then the player's own. */
  readonly all: readonly ForceOption[];
  /** How many of the player's own cannot be played as they are. */
  readonly faulty: number;
  /** Why the player's own are missing, if they are. */
  readonly problem?: string | undefined;
}

export interface TableOption {
  readonly id: string;
  readonly layout: Layout;
  readonly choice: Choice;
  /** What the editor opens, if it is the player's own. */
  readonly file?: LayoutFile;
  /** Why it does not suit this scenario. */
  readonly problem?: string | undefined;
}

/** Each keystroke in the builder is a change, and a lobby sends each version that it sees to the server. */
const CHANGES_PAUSE_MS = 1500;

interface Shelved<T> {
  readonly value: T;
  /** Why the latest load failed, if it did. */
  readonly error?: Error;
}

/**
 * Loads again when the player comes back to this tab, and soon after any tab changes an item of those kinds, since the
 * workshop is often open in another. `load` is told when such a change is the only reason.
 */
export function useLibrary<T>(
  kinds: readonly Kind[],
  load: (isAfterChange: boolean) => Promise<T>,
  initial: T,
): Shelved<T> & { reload(): void } {
  const [shelved, setShelved] = useState<Shelved<T>>({ value: initial });
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let latest = 0;
    let pause: number | undefined;
    function reload(isAfterChange: boolean): void {
      const turn = ++latest;
      load(isAfterChange).then(
        (value) => turn === latest && setShelved({ value }),
        (error: Error) => turn === latest && setShelved(({ value }) => ({ value, error })),
      );
    }
    const onFocus = (): void => reload(false);
    const stopWatching = watchLibrary(kinds, () => {
      clearTimeout(pause);
      pause = window.setTimeout(reload, CHANGES_PAUSE_MS, true);
    });
    reload(false);
    addEventListener('focus', onFocus);
    return () => {
      latest += 1;
      clearTimeout(pause);
      stopWatching();
      removeEventListener('focus', onFocus);
    };
  }, [asked]);
  return { ...shelved, reload: () => setAsked((count) => count + 1) };
}

/** The code that reads saved items, which is fetched only for a player who has some. */
async function readersFor(kind: Kind, system: string): Promise<typeof import('./playable.ts') | undefined> {
  const hasAny = (await listStored(kind)).some(({ value }) => Object(value).system === system);
  return hasAny ? withFiles(() => import('./playable.ts')) : undefined;
}

export function useForceOptions(system: string, readyMade: readonly Force[]): ForceOptions {
  const none = { own: [] as ForceOption[], faulty: 0 };
  async function load(isAfterChange: boolean): Promise<typeof none> {
    const readers = await readersFor('force', system);
    // A crew that is about to play must first have the Chems of its last game.
    if (!isAfterChange) await readers?.catchUpOnStories();
    return readers?.playableForces(system) ?? none;
  }
  const { value, error } = useLibrary(['force'], load, none);
  const cause = error instanceof LibraryError ? error.message : 'Part of the page did not load.';
  return {
    all: [...readyMade.map((force) => ({ id: force.id, force, choice: force.id })), ...value.own],
    faulty: value.faulty,
    problem: error && `${cause} Forces and tables of your own may be missing here.`,
  };
}

/** The scenario's own layouts, and then those that the player has saved for a table of its size. */
export function useTableOptions(scenario: Scenario): [options: TableOption[], reload: () => void] {
  const load = async (): Promise<TableOption[]> =>
    (await readersFor('table', scenario.system))?.playableTables(scenario) ?? [];
  const { value: own, reload } = useLibrary(['table'], load, []);
  return [
    [...scenario.layouts.map((layout) => ({ id: layout.id, layout, choice: layout.id })), ...own],
    reload,
  ];
}
