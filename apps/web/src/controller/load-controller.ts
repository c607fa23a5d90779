import { loadRules } from '@sandtable/systems';
import { loadSkin } from '../systems/index.ts';
import type { Connection } from '../transport/store.ts';
import { GameController } from './game-controller.ts';

/** Fetches the rules and the skin of a game that has begun. */
export async function sitDown(connection: Connection): Promise<GameController> {
  const system = connection.store.match.peek()?.scenario.system ?? '';
  const [rules, skin] = await Promise.all([loadRules(system), loadSkin(system)]);
  return new GameController(connection, rules, skin);
}
