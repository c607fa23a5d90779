import type { Force, Layout, Scenario } from '@sandtable/engine';
import type { SavedForce } from '@sandtable/protocol';
import { attempt, fileOf, type LayoutFile, loadSystem, type OpenSystem } from '@sandtable/systems/files';
import type { IdOrFile } from '../transport/api.ts';
import { savedForceAt } from '../transport/stories.ts';
import { withCopyId } from './copy-id.ts';
import { inspectAll } from './inspect.ts';
import type { Saved } from './items.ts';
import { withPictures } from './saving/remote.ts';
import { describeProblem } from './table-problems.ts';

/** A force to pick, with what to tell the server. */
export interface ForceOption {
  readonly id: string;
  readonly force: Force;
  readonly choice: IdOrFile;
  readonly saved?: SavedForce;
}

export interface TableOption {
  readonly id: string;
  readonly layout: Layout;
  readonly choice: IdOrFile;
  /** What the editor opens, if it is the player's own. */
  readonly file?: LayoutFile;
  /** Why it does not suit this scenario. */
  readonly problem?: string | undefined;
}

export type TableSize = Pick<Scenario, 'system' | 'width' | 'depth'>;

/** The system's saved forces that are legal to play, and a count of those that are not. */
export async function playableForces(systemId: string): Promise<{ own: ForceOption[]; faulty: number }> {
  const system = await loadSystem(systemId);
  const all = await inspectAll('force', systemId);
  const whole = await withPictures(all.map(({ saved }) => saved));
  const own = whole.flatMap((saved): ForceOption[] => {
    if (!saved) return [];
    const { key, draft } = saved;
    const file = fileOf(draft, system.formats.force);
    // The server and the opponent are sent only the parts of the story that affect play.
    const choice = withCopyId(system.stories?.redact(file) ?? file, key);
    const { value: force, problems } = attempt(() => system.readForce(choice));
    return force && problems.length === 0 ? [{ id: key, force, choice, saved: savedForceAt(key) }] : [];
  });
  return { own, faulty: all.length - own.length };
}

/** `key` is that of the saved table, if it is one. */
export function tableOption(
  system: OpenSystem,
  scenario: Scenario,
  file: LayoutFile,
  key?: string,
): TableOption {
  const choice = withCopyId(file, key);
  const { problems } = attempt(() => system.readLayout(scenario, choice));
  return {
    id: key ?? '',
    layout: { ...system.scenery.lay(scenario, choice), custom: true },
    choice,
    file,
    problem: problems[0] && describeProblem(system.scenery, file, problems[0]),
  };
}

/** The saved tables of a scenario's system and size, with references in place of their mats. */
export async function tablesFor({ system, width, depth }: TableSize): Promise<Saved<'table'>[]> {
  const all = await inspectAll('table', system);
  return all.flatMap(({ saved }) => (saved?.width === width && saved.depth === depth ? saved : []));
}

export async function playableTables(scenario: Scenario): Promise<TableOption[]> {
  const system = await loadSystem(scenario.system);
  const tables = await withPictures(await tablesFor(scenario));
  return tables.map(({ key, file }) => tableOption(system, scenario, file, key));
}
