import { randomToken } from '../../../browser/random.ts';
import { gameKey } from '../../../storage/game-keys.ts';
import { readLocal, writeLocal } from '../../../storage/local.ts';

/** The server would turn a malformed one away, at every visit from then on. */
const WELL_FORMED = /^\w{1,64}$/;

export function rememberCasterSecret(id: string, secret: string): void {
  if (WELL_FORMED.test(secret)) writeLocal(gameKey('caster', id), secret);
}

/** What lets this browser steer its overlays of a game. It is made when first wanted. */
export function casterSecret(id: string): string {
  const secret = readLocal(gameKey('caster', id))?.match(WELL_FORMED)?.[0] ?? randomToken();
  rememberCasterSecret(id, secret);
  return secret;
}
