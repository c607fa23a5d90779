import { randomToken } from '../browser/random.ts';
import { gameKey } from './game-keys.ts';
import { readLocal, writeLocal } from './local.ts';
import { listOf, parse, token } from './parsers.ts';
import { secretsFor } from './seats.ts';

export const VIEWER_KEY = 'sandtable.viewer';

/** The server refuses a viewer who sends more secrets than this. */
const MAX_SECRETS_SENT = 8;

export function hostSecrets(id: string): string[] {
  return parse(readLocal(gameKey('host', id)), listOf(token)) ?? [];
}

/** For the creator of a bots' game, who has no seat. The first secret stays, so a mangled link cannot evict it. */
export function rememberHostSecret(id: string, secret: string): void {
  const [first = secret, ...others] = hostSecrets(id);
  writeLocal(
    gameKey('host', id),
    JSON.stringify([...new Set([first, secret, ...others])].slice(0, MAX_SECRETS_SENT / 2)),
  );
}

/** This browser's host and seat secrets for a game. The server checks whether one of them is the host's. */
export function allSecretsFor(id: string): string[] {
  return [...hostSecrets(id), ...secretsFor(id)].slice(0, MAX_SECRETS_SENT);
}

/** Identifies this browser in the viewers' chat. */
export function viewerToken(): string {
  const viewer = token(readLocal(VIEWER_KEY)) ?? randomToken();
  writeLocal(VIEWER_KEY, viewer);
  return viewer;
}
