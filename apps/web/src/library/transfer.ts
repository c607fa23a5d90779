import {
  draftOf,
  editableTable,
  FILE_LIMITS,
  type FileData,
  fileOf,
  findingText,
  isEditable,
  type OpenSystem,
  openEither,
  type SavedTable,
  TOO_LARGE,
  textOf,
  writeForce,
  writeTable,
} from '@sandtable/systems/files';
import { download } from '../browser/download.ts';
import { inspectAll } from './inspect.ts';
import type { Kind, Stored } from './items.ts';
import { addSaved } from './library.ts';
import { uniqueName } from './names.ts';
import { tablesFor } from './playable.ts';
import { withPictures } from './saving/remote.ts';

/** Where an imported item is. A table has no page of its own. */
export interface SavedLocation {
  readonly key: string;
  readonly path?: string;
}

export type Imported =
  | (SavedLocation & { readonly name: string; readonly problems?: undefined })
  | {
      readonly problems: readonly string[];
      /** Saves the file despite its problems. Undefined if no editor could open it. */
      readonly saveAnyway?: (() => Promise<SavedLocation>) | undefined;
    };

async function saveScenario(text: string): Promise<SavedLocation> {
  const { key } = await addSaved('scenario', { text });
  return { key, path: `/scenario/${key}` };
}

/** Gives the path of its editor. Saving the same text twice gives the first copy, unless that has been changed since. */
export async function saveScenarioOnce(text: string): Promise<string> {
  const same = (await inspectAll('scenario')).find(({ saved }) => saved?.text === text)?.saved;
  return `/scenario/${(same ?? (await saveScenario(text))).key}`;
}

export async function saveForce({ id, formats }: OpenSystem, data: FileData): Promise<SavedLocation> {
  const { key } = await addSaved('force', { system: id, draft: draftOf(data, formats.force) });
  return { key, path: `/force/${key}` };
}

/** The editor overwrites a table of the same name on saving, so an imported one gets a unique name. */
export async function saveTable(table: SavedTable): Promise<SavedLocation & { name: string }> {
  const taken = (await tablesFor(table)).map(({ file }) => file.name);
  const file = { ...table.file, name: uniqueName(table.file.name, taken) };
  const { key } = await addSaved('table', { ...table, file });
  return { key, name: file.name };
}

/** A function that saves the file in the library, or undefined if no editor could open it. */
function saverFor(
  text: string,
  { kind, system, data }: Awaited<ReturnType<typeof openEither>>,
): (() => Promise<SavedLocation>) | undefined {
  // A scenario is edited as text, so it need not even be YAML.
  if (kind === 'scenario') return text.includes('\0') ? undefined : () => saveScenario(text);
  if (!system || !data) return undefined;
  if (kind === 'force')
    return isEditable(system.formats.force, data) ? () => saveForce(system, data) : undefined;
  const table = editableTable(system, data);
  return table && (() => saveTable(table));
}

/** Adds a force, a scenario or a table to the library as a new item. A file with problems is not saved. */
export async function importFile(file: File): Promise<Imported> {
  if (file.size > FILE_LIMITS.bytes) return { problems: [TOO_LARGE] };
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  const opened = await openEither(text);
  const save = saverFor(text, opened);
  const named = opened.kind === 'table' ? opened.value?.file : opened.value;
  if (save && named && opened.findings.length === 0) return { name: named.name, ...(await save()) };
  return { problems: opened.findings.map(findingText), saveAnyway: save };
}

export function exportText(name: unknown, text: string): void {
  const words = String(name ?? '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['sandtable'];
  download(`${words.join('-')}.yaml`, text, 'application/yaml');
}

export function exportForce(draft: FileData, { formats }: OpenSystem): void {
  exportText(draft.name, writeForce(fileOf(draft, formats.force)));
}

export function exportTable(table: SavedTable): void {
  exportText(table.file.name, writeTable(table));
}

/** Downloads a damaged item's raw contents, so that the player can recover what is left. */
export async function exportDamaged(kind: Kind, { contents }: Stored): Promise<void> {
  download(`damaged-${kind}.json`, JSON.stringify(await withPictures(contents), null, 2), 'application/json');
}
