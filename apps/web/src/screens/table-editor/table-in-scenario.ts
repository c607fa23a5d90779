import type { Scenario } from '@sandtable/engine';
import { loadSystem, type OpenSystem, openFile } from '@sandtable/systems/files';
import { inspectAll } from '../../library/inspect.ts';
import type { Saved } from '../../library/items.ts';
import { type TableOption, tableOption } from '../../library/playable.ts';
import { withoutPictures } from '../../library/validate.ts';

/** A saved table, laid out for one scenario. */
export interface TableInScenario {
  readonly system: OpenSystem;
  readonly scenario: Scenario;
  /** Its layout has no mat, if its file only refers to one. */
  readonly table: TableOption;
}

async function ownScenarios(): Promise<Scenario[]> {
  const texts = (await inspectAll('scenario').catch(() => [])).flatMap(({ saved }) => saved?.text ?? []);
  const opened = await Promise.all(texts.map((text) => openFile(text, 'scenario')));
  return opened.flatMap(({ value, findings }) => (value && findings.length === 0 ? value : []));
}

/** Lays a table out in a scenario of its system and size: the first in which it is legal, if there is one. */
export async function inMatchingScenario(saved: Saved<'table'>): Promise<TableInScenario | undefined> {
  const { key, file, system: id, width, depth } = saved;
  const system = await loadSystem(id);
  const fits = (each: Scenario): boolean =>
    each.system === id && each.width === width && each.depth === depth;
  const shipped = system.scenarios.filter(fits);
  let first: TableInScenario | undefined;
  // Each check searches the table for a way across, so no more are made than it takes.
  for (const scenario of shipped.length > 0 ? shipped : (await ownScenarios()).filter(fits)) {
    const laid = {
      system,
      scenario,
      table: { ...tableOption(system, scenario, withoutPictures(file), key), file },
    };
    if (!laid.table.problem) return laid;
    first ??= laid;
  }
  return first;
}
