import type { Force, Layout, Scenario } from '@sandtable/engine';
import { useEffect, useState } from 'preact/hooks';
import type { Choice } from '../net/api.ts';
import type { SavedForce } from '../net/fielded.ts';
import { listSaved } from './shelf.ts';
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
}

export interface TableOption {
  readonly id: string;
  readonly layout: Layout;
  readonly choice: Choice;
  /** Why it does not suit this scenario. */
  readonly problem?: string | undefined;
}

/** Loads again whenever the player comes back to this tab, since the workshop is often open in another. */
export function useShelf<T>(load: () => Promise<T>, initial: T): [value: T, reload: () => void] {
  const [value, setValue] = useState(initial);
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let isShown = true;
    // Without its shelf, a browser can still play with what is ready-made.
    const reload = (): void =>
      void load().then(
        (loaded) => isShown && setValue(loaded),
        () => {},
      );
    reload();
    addEventListener('focus', reload);
    return () => {
      isShown = false;
      removeEventListener('focus', reload);
    };
  }, [asked]);
  return [value, () => setAsked(asked + 1)];
}

export function useForceOptions(system: string, readyMade: readonly Force[]): ForceOptions {
  const none = { own: [] as ForceOption[], faulty: 0 };
  const [{ own, faulty }] = useShelf(async () => {
    const hasAny = (await listSaved('force')).some((saved) => saved.system === system);
    return hasAny ? (await withFiles(() => import('./playable.ts'))).playableForces(system) : none;
  }, none);
  return { all: [...readyMade.map((force) => ({ id: force.id, force, choice: force.id })), ...own], faulty };
}

/** The scenario's own layouts, and then those that the player has saved for a table of its size. */
export function useTableOptions(scenario: Scenario): [options: TableOption[], reload: () => void] {
  const [own, reload] = useShelf(async () => {
    const fitting = (await listSaved('table')).filter(
      ({ system, width, depth }) =>
        system === scenario.system && width === scenario.width && depth === scenario.depth,
    );
    return fitting.length > 0
      ? (await withFiles(() => import('./playable.ts'))).playableTables(scenario, fitting)
      : [];
  }, []);
  return [
    [...scenario.layouts.map((layout) => ({ id: layout.id, layout, choice: layout.id })), ...own],
    reload,
  ];
}
