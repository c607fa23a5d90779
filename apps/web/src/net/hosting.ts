import { randomToken } from './random.ts';
import { secretsFor } from './seats.ts';

const HOST = 'sandtable.host.';
const TOKEN = 'sandtable.viewer';

/** The server turns a viewer away who shows more, or longer. */
const MOST_SHOWN = 8;
const LONGEST_SECRET = 200;

function hostSecrets(id: string): string[] {
  return JSON.parse(localStorage.getItem(HOST + id) ?? '[]');
}

/** For the creator of a game of bots, who has no seat. The first stays first, so that a mangled link cannot push it out. */
export function rememberHostSecret(id: string, secret: string): void {
  const [first = secret, ...others] = hostSecrets(id);
  localStorage.setItem(
    HOST + id,
    JSON.stringify([...new Set([first, secret, ...others])].slice(0, MOST_SHOWN / 2)),
  );
}

/** Every secret that this browser has for a game. The host's, if it is among them, is their seat's or one of those. */
export function secretsOf(id: string): string[] {
  return [...hostSecrets(id), ...secretsFor(id)]
    .filter(({ length }) => length <= LONGEST_SECRET)
    .slice(0, MOST_SHOWN);
}

/** What this browser is known by in a viewers' chat. */
export function viewerToken(): string {
  const token = localStorage.getItem(TOKEN) ?? randomToken();
  localStorage.setItem(TOKEN, token);
  return token;
}
