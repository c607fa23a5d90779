import { readLocal, writeLocal } from './local.ts';
import { token } from './parsers.ts';
import { askToPersist } from './persist.ts';

function keyOf(id: string): string {
  return `sandtable.organiser.${id}`;
}

/** Undefined on the other devices of the event's maker, which the server knows by their player. */
export function organiserSecret(id: string): string | undefined {
  return token(readLocal(keyOf(id)));
}

export function rememberOrganiserSecret(id: string, secret: string): void {
  writeLocal(keyOf(id), secret);
  askToPersist();
}
