import { randomToken } from '../../net/random.ts';

const PREFIX = 'sandtable.caster.';

export function rememberCasterSecret(id: string, secret: string): void {
  // The server would turn a malformed one away, at every visit from then on.
  if (/^\w{1,64}$/.test(secret)) localStorage.setItem(PREFIX + id, secret);
}

/** What lets this browser steer its overlays of a game. It is made when first wanted. */
export function casterSecret(id: string): string {
  const secret = localStorage.getItem(PREFIX + id) ?? randomToken();
  rememberCasterSecret(id, secret);
  return secret;
}
