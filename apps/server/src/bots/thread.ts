// The entry point of each bot thread.
import type { Command } from '@sandtable/engine';
import { type Query, think } from '@sandtable/match';
import { loadSystem } from '@sandtable/systems/catalogue';

export default async function answer(query: Query): Promise<Command> {
  return think(await loadSystem(query.state.system), query, Math.random);
}
