import { randomToken } from '../browser/random.ts';
import { gameKey } from './game-keys.ts';
import { readLocal, writeLocal } from './local.ts';
import { secretsFor } from './seats.ts';
import { listOf, parse, token } from './shapes.ts';

export const VIEWER_KEY = 'sandtable.viewer';

/** The server turns a viewer away who shows more. */
const MAX_SECRETS_SENT = 8;

function hostSecrets(id: string): string[] {
  return parse(readLocal(gameKey('host', id)), listOf(token)) ?? [];
}

/** For the creator of a game of bots, who has no seat. The first stays first, so that a mangled link cannot push it out. */
export function rememberHostSecret(id: string, secret: string): void {
  const [first = secret, ...others] = hostSecrets(id);
  writeLocal(
    gameKey('host', id),
    JSON.stringify([...new Set([first, secret, ...others])].slice(0, MAX_SECRETS_SENT / 2)),
  );
}

/** Every secret that this browser has for a game. The host's, if it is among them, is their seat's or one of those. */
export function secretsOf(id: string): string[] {
  return [...hostSecrets(id), ...secretsFor(id)].slice(0, MAX_SECRETS_SENT);
}

/** What this browser is known by in a viewers' chat. */
export function viewerToken(): string {
  const viewer = token(readLocal(VIEWER_KEY)) ?? randomToken();
  writeLocal(VIEWER_KEY, viewer);
  return viewer;
}
