import { mapPictures, referencedPicture } from '@sandtable/protocol';
import {
  editableLayoutSchema,
  type FileData,
  fileOf,
  isEditable,
  loadSystem,
  type OpenSystem,
  systemIds,
} from '@sandtable/systems/files';
import { z } from 'zod';
import { FORMAT, type Kind } from './items.ts';

export interface Checker {
  readonly system: OpenSystem | undefined;
  /** Whether an editor can open these contents, whatever they need mending. */
  isIntact(contents: unknown): boolean;
}

const length = z.number().positive();
const base = z.object({ shape: z.enum(['round', 'oval', 'rectangle']), width: length, depth: length });

/** For checking a listed item without fetching its pictures. The server has checked those. */
export function withoutPictures<T>(contents: T): T {
  return mapPictures(contents, (picture) => (referencedPicture(picture) ? undefined : picture));
}

export function isFromNewerVersion(contents: unknown): boolean {
  const { format } = Object(contents);
  return typeof format === 'number' && format > FORMAT;
}

function isValidForce({ formats }: OpenSystem, draft: unknown): boolean {
  const units = z.array(z.looseObject({})).optional();
  const rosters = z.looseObject(Object.fromEntries(formats.force.rosters.map((key) => [key, units])));
  return (
    rosters.safeParse(draft).success && isEditable(formats.force, fileOf(draft as FileData, formats.force))
  );
}

function isValid(kind: Kind, system: OpenSystem | undefined, item: FileData): boolean {
  if (kind === 'scenario') return typeof item.text === 'string';
  if (kind === 'bases') return z.record(z.string(), base).safeParse(item.sizes).success;
  if (!system || item.system !== system.id) return false;
  if (kind === 'force') return isValidForce(system, item.draft);
  return z.object({ width: length, depth: length, file: editableLayoutSchema(system) }).safeParse(item)
    .success;
}

/** For the versions of one item, of which `sample` is any. */
export async function loadChecker(kind: Kind, sample: unknown): Promise<Checker> {
  const id = systemIds.find((each) => each === Object(sample).system);
  const system = id === undefined ? undefined : await loadSystem(id);
  return {
    system,
    isIntact: (contents) =>
      !isFromNewerVersion(contents) && isValid(kind, system, Object(withoutPictures(contents))),
  };
}

export async function isIntact(kind: Kind, contents: unknown): Promise<boolean> {
  return (await loadChecker(kind, contents)).isIntact(contents);
}
