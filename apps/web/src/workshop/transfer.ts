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
      readonly kind: 'force' | 'scenario';
      readonly name: string;
      readonly key: string;
      readonly problems?: undefined;
    }
  | { readonly problems: readonly string[]; readonly scenarioText?: string | undefined };

/** Puts a force or a scenario on the shelf, beside what is there. One with a problem changes nothing. */
export async function importFile(file: File): Promise<Imported> {
  if (file.size > FILE_LIMITS.bytes) return { problems: [TOO_LARGE] };
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  const { kind, system, data, value, findings } = await openEither(text);
  if (!system || !data || !value || findings.length > 0)
    return {
      problems: findings.map(findingText),
      scenarioText: kind === 'scenario' && system ? text : undefined,
    };
  const { key } = await (kind === 'scenario'
    ? addSaved(kind, { text })
    : addSaved(kind, { system: system.id, draft: draftOf(data, system.formats.force) }));
  return { kind, key, name: value.name };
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
