// The entry point of each bot thread.
import type { Command } from '@sandtable/engine';
import { type Query, think } from '@sandtable/match';
import { loadSystem } from '@sandtable/systems/catalogue';
import { type BroughtFile, type Reading, readFile } from './reading.ts';

export { pairNextRound as pair } from '@sandtable/tournament/pairing';

export default async function answer(query: Query): Promise<Command> {
  return think(await loadSystem(query.state.system), query, Math.random);
}

export async function read(file: BroughtFile): Promise<Reading> {
  return readFile(await loadSystem(file.system), file);
}
