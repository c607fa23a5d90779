import { readLocal, writeLocal } from './local.ts';
import { token } from './parsers.ts';

function keyOf(station: string): string {
  return `sandtable.desk.${station}`;
}

/** What lets this browser steer a station's overlays, if it has been given that. */
export function deskSecret(station: string): string | undefined {
  return token(readLocal(keyOf(station)));
}

export function rememberDeskSecret(station: string, secret: string): void {
  writeLocal(keyOf(station), secret);
}
