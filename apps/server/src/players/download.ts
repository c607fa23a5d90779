import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Tables } from '../storage/tables.ts';
import { listDevices } from './devices.ts';
import { PARTS } from './parts.ts';
import type { Caller } from './players.ts';

function isList(value: unknown): value is unknown[] | AsyncIterable<unknown> {
  return Array.isArray(value) || Symbol.asyncIterator in Object(value);
}

/** A long list would hold the event loop if it were turned into text at once. */
async function* piecesOf(value: unknown): AsyncIterable<string> {
  if (!isList(value)) return yield JSON.stringify(value ?? null);
  yield '[';
  let separator = '';
  for await (const item of value) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
    await nextTurn();
  }
  yield ']';
}

/** All that a player has, with no key or secret in it, as the pieces of a JSON object. */
export async function* downloadOf(db: Kysely<Tables>, { player, name }: Caller): AsyncIterable<string> {
  const head = { format: 1, id: player, name, devices: await listDevices(db, player) };
  yield JSON.stringify(head).slice(0, -1);
  for (const part of PARTS) {
    yield `,\n${JSON.stringify(part.name)}:`;
    yield* piecesOf(await part.download(db, player));
  }
  yield '}\n';
}
