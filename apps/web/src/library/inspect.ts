// Validates stored items one by one, so that a damaged item does not affect the others.
import type { Kind, Saved, Stored } from './items.ts';
import { listStored } from './library.ts';
import { isIntact } from './validate.ts';

export interface Inspected<K extends Kind> extends Stored {
  /** Undefined if it is damaged. */
  readonly saved: Saved<K> | undefined;
}

async function inspect<K extends Kind>(kind: K, stored: Stored): Promise<Inspected<K>> {
  const { key, contents } = stored;
  return { ...stored, saved: (await isIntact(kind, contents)) ? { ...Object(contents), key } : undefined };
}

/** Oldest first. With `system`, only the items that name that system. */
export async function inspectAll<K extends Kind>(kind: K, system?: string): Promise<Inspected<K>[]> {
  return Promise.all((await listStored(kind, system)).map((each) => inspect(kind, each)));
}
