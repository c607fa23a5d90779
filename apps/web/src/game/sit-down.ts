import { loadRules } from '@sandtable/systems';
import type { Connection } from '../net/store.ts';
import { loadSkin } from '../systems/index.ts';
import { Sitting } from './sitting.ts';

/** Fetches the rules and the skin of a game that has begun. */
export async function sitDown(connection: Connection): Promise<Sitting> {
  const system = connection.store.match.peek()?.scenario.system ?? '';
  const [rules, skin] = await Promise.all([loadRules(system), loadSkin(system)]);
  return new Sitting(connection, rules, skin);
}
