import { randomToken } from './random.ts';
import { secretsFor } from './seats.ts';

const HOST = 'sandtable.host.';
const TOKEN = 'sandtable.viewer';

/** For the creator of a game of bots, who has no seat. */
export function rememberHostSecret(id: string, secret: string): void {
  localStorage.setItem(HOST + id, secret);
}

/** Every secret that this browser has for a game. The host's, if it is among them, is their seat's or this one. */
export function secretsOf(id: string): string[] {
  const own = localStorage.getItem(HOST + id);
  return [...(own ? [own] : []), ...secretsFor(id)].slice(0, 8);
}

/** What this browser is known by in a viewers' chat. */
export function viewerToken(): string {
  const token = localStorage.getItem(TOKEN) ?? randomToken();
  localStorage.setItem(TOKEN, token);
  return token;
}
