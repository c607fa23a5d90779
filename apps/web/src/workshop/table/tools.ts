// What the choice of a layout fetches, once someone wants more than a ready-made one.
import type { Scenario } from '@sandtable/engine';
import { loadSystem, rollLayout } from '@sandtable/systems/files';
import type { TableOption } from '../../shelf/options.ts';

export { TableEditor } from './TableEditor.tsx';

export async function rollTable(scenario: Scenario): Promise<TableOption> {
  const { scenery } = await loadSystem(scenario.system);
  const file = rollLayout(scenery, scenario, Math.random);
  return { id: '', layout: { ...scenery.lay(scenario, file), custom: true }, choice: file };
}
