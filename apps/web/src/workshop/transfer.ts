import {
  FILE_LIMITS,
  type FileData,
  findingText,
  type OpenSystem,
  openEither,
  TOO_LARGE,
  textOf,
  writeForce,
} from '@sandtable/systems/files';
import { draftOf, fileOf } from '../shelf/drafts.ts';
import { addSaved } from '../shelf/shelf.ts';
import { download } from '../ui/download.ts';

export type Imported =
  | {
      readonly name: string;
      readonly path: string;
      readonly problems?: undefined;
    }
  | {
      readonly problems: readonly string[];
      /** Puts it on the shelf as it is, if an editor could open it, and gives the page that does. */
      readonly keepAnyway?: (() => Promise<string>) | undefined;
    };

/** Puts a force or a scenario on the shelf, beside what is there. One with a problem changes nothing. */
export async function importFile(file: File): Promise<Imported> {
  if (file.size > FILE_LIMITS.bytes) return { problems: [TOO_LARGE] };
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  const { kind, system, data, value, findings } = await openEither(text);
  const problems = findings.map(findingText);
  if (!system) return { problems };
  const keep = async (): Promise<string> => {
    const { key } = await (kind === 'scenario'
      ? addSaved(kind, { text })
      : addSaved(kind, { system: system.id, draft: draftOf(data ?? {}, system.formats.force) }));
    return `/${kind}/${key}`;
  };
  if (value && problems.length === 0) return { name: value.name, path: await keep() };
  // The builder needs a force that is at least well formed, while a scenario is edited as text.
  return { problems, keepAnyway: kind === 'scenario' || value ? keep : undefined };
}

export function exportText(name: unknown, text: string): void {
  const words = String(name)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['sandtable'];
  download(`${words.join('-')}.yaml`, text, 'application/yaml');
}

export function exportForce(draft: FileData, { formats }: OpenSystem): void {
  exportText(draft.name, writeForce(fileOf(draft, formats.force)));
}
