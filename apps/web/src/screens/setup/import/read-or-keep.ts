import { Unreadable } from '@sandtable/engine';
import { findingText, openFile, textOf } from '@sandtable/systems/files';
import { isSandtableFile, LIST_LIMITS, LIST_TOO_LARGE, readList, refusalFor } from '@sandtable/systems/lists';
import { loadBases } from '../../../library/bases.ts';
import { saveForce } from '../../../library/transfer.ts';
import type { Destination, Reading } from './destination.ts';

/** Saves a force that is already in our format, or gives the reasons not to. */
async function keepForce(bytes: Uint8Array, { system: wanted, onSaved }: Destination): Promise<string[]> {
  const { system, data, value, findings } = await openFile(textOf(bytes), 'force');
  if (!system || !data || !value || findings.length > 0) return findings.map(findingText);
  if (system.id !== wanted) return [`It is a force for another game: ${system.name}.`];
  await onSaved({ ...(await saveForce(system, data)), name: value.name, isPlayable: true });
  return [];
}

/** Undefined if it is in Sandtable's own format, and so has been taken with no review. */
export async function readOrKeep(file: File, destination: Destination): Promise<Reading | undefined> {
  const refused = (...problems: string[]): Reading => ({ file: file.name, problems });
  if (file.size > LIST_LIMITS.bytes) return refused(`${LIST_TOO_LARGE}.`);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isSandtableFile(bytes)) {
      if (destination.onOwnFile) return void destination.onOwnFile(file);
      const problems = await keepForce(bytes, destination);
      return problems.length > 0 ? refused(...problems) : undefined;
    }
    const list = readList(bytes);
    const refusal = destination.system && refusalFor(list, destination.system);
    return refusal ? refused(`${refusal}.`) : { list, bases: await loadBases() };
  } catch (error) {
    const { message } = error as Error;
    return refused(error instanceof Unreadable ? `${message}.` : message);
  }
}
