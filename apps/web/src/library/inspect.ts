// Validates stored items one by one, so that a damaged item does not affect the others.
import {
  editableLayoutSchema,
  type FileData,
  isEditable,
  loadSystem,
  type OpenSystem,
  systemIds,
} from '@sandtable/systems/files';
import { z } from 'zod';
import { fileOf } from './drafts.ts';
import { FORMAT, findStored, type Kind, listStored, type Saved, type Stored } from './library.ts';

export interface Inspected<K extends Kind> extends Stored {
  /** Undefined if it is damaged. */
  readonly saved: Saved<K> | undefined;
}

/** The times only put a list in order, so an item is not damaged without them. */
const envelopeSchema = z.looseObject({
  format: z.literal(FORMAT).catch(FORMAT),
  createdAt: z.number().catch(0),
  savedAt: z.number().catch(0),
});

const length = z.number().positive();

function isValidForce({ formats }: OpenSystem, draft: unknown): boolean {
  const units = z.array(z.looseObject({})).optional();
  const rosters = z.looseObject(Object.fromEntries(formats.force.rosters.map((key) => [key, units])));
  return (
    rosters.safeParse(draft).success && isEditable(formats.force, fileOf(draft as FileData, formats.force))
  );
}

async function isValid(kind: Kind, item: FileData): Promise<boolean> {
  if (kind === 'scenario') return typeof item.text === 'string';
  const id = systemIds.find((each) => each === item.system);
  if (!id) return false;
  const system = await loadSystem(id);
  if (kind === 'force') return isValidForce(system, item.draft);
  return z.object({ width: length, depth: length, file: editableLayoutSchema(system) }).safeParse(item)
    .success;
}

export function isFromNewerVersion({ value }: Stored): boolean {
  const { format } = Object(value);
  return typeof format === 'number' && format > FORMAT;
}

export async function inspect<K extends Kind>(kind: K, stored: Stored): Promise<Inspected<K>> {
  const { key, value } = stored;
  const item = envelopeSchema.safeParse(value).data;
  const isIntact =
    item && typeof key === 'string' && !isFromNewerVersion(stored) && (await isValid(kind, item));
  return { key, value, saved: isIntact ? ({ ...item, key } as unknown as Saved<K>) : undefined };
}

/** Oldest first. With `system`, only the items that name that system. */
export async function inspectAll<K extends Kind>(kind: K, system?: string): Promise<Inspected<K>[]> {
  const stored = (await listStored(kind)).filter(({ value }) => !system || Object(value).system === system);
  const all = await Promise.all(stored.map((each) => inspect(kind, each)));
  return all.sort((a, b) => (a.saved?.createdAt ?? 0) - (b.saved?.createdAt ?? 0));
}

export async function inspectOne<K extends Kind>(kind: K, key: string): Promise<Inspected<K> | undefined> {
  const stored = await findStored(kind, key);
  return stored && inspect(kind, stored);
}
