// Every page loads this file. The code that sends what it finds is fetched only if it finds something.
import { readLocal } from '../../storage/local.ts';
import { hasEntries, OLD_BASES, OLD_KINDS, OUTBOX, oldDatabase } from './databases.ts';

let takingUp: Promise<boolean> | undefined;

async function takeUp(): Promise<boolean> {
  const found = await Promise.all([OUTBOX, ...OLD_KINDS.map(oldDatabase)].map(hasEntries));
  if (!found.includes(true) && readLocal(OLD_BASES) === undefined) return false;
  await (await import('./recover.ts')).recover();
  return true;
}

/**
 * Starts to send what only this browser has: work that an earlier page left unsaved, and a library from 0.1.0. Resolves,
 * with whether there is any, once it is in the outbox. If that fails, the next page tries again.
 */
export function takeUpLeftOvers(): Promise<boolean> {
  takingUp ??= takeUp().catch(() => false);
  return takingUp;
}
