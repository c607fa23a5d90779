import type { Invitation } from '@sandtable/protocol';
import type { Pledge } from '@sandtable/record';
import { pageUrl } from './address.ts';
import { randomToken } from './random.ts';

/** What this browser keeps about a game that it has a seat in. */
interface Kept {
  /** Newest first. A secret is dropped only when the server refuses it, so a bad link costs nothing. */
  readonly secrets: readonly string[];
  /** The host's invitation link, of which the server keeps only a hash. */
  readonly invitation?: Invitation;
  /** The secret that we offered the server on pressing Join, in case its answer never came. */
  readonly offered?: string;
  /** By secret: what this browser was promised and what it gave, for this game's dice and for a rematch's. */
  readonly pledges?: Readonly<Record<string, Pledge>>;
  readonly rematchPledges?: Readonly<Record<string, Pledge>>;
  readonly time: number;
}

const PREFIX = 'sandtable.game.';

function read(id: string): Kept {
  const text = localStorage.getItem(PREFIX + id);
  return text ? JSON.parse(text) : { secrets: [], time: 0 };
}

function update(id: string, changes: Partial<Kept>): void {
  localStorage.setItem(PREFIX + id, JSON.stringify({ ...read(id), ...changes }));
}

/** The secrets to try, best first. A tab prefers its own, so one browser can hold both seats. */
export function secretsFor(id: string): string[] {
  const own = sessionStorage.getItem(PREFIX + id);
  return [...new Set([...(own ? [own] : []), ...read(id).secrets])];
}

export function rememberSeat(id: string, secret: string): void {
  sessionStorage.setItem(PREFIX + id, secret);
  update(id, { secrets: [...new Set([secret, ...read(id).secrets])], time: Date.now() });
}

export function forgetSecret(id: string, secret: string): void {
  const secrets = secretsFor(id).filter((other) => other !== secret);
  sessionStorage.removeItem(PREFIX + id);
  if (secrets.length > 0) update(id, { secrets });
  else forgetGame(id);
}

function forgetGame(id: string): void {
  sessionStorage.removeItem(PREFIX + id);
  localStorage.removeItem(PREFIX + id);
}

/** Moves the secret of a link out of the address bar, where a stream would show it. */
export function takeSecretFromAddress(id: string, keep = rememberSeat): void {
  const secret = location.hash.slice(1);
  if (!secret) return;
  keep(id, secret);
  history.replaceState(history.state, '', location.pathname + location.search);
}

export function hasSeat(id: string): boolean {
  return secretsFor(id).length > 0;
}

/** The ids of the games that this browser has a seat in, newest first. */
export function rememberedGames(): string[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .sort((first, second) => read(second).time - read(first).time);
}

/** The secret link that continues this seat on another device. */
export function seatLink(id: string): string | null {
  const [secret] = secretsFor(id);
  return secret ? pageUrl(`/play/${id}#${secret}`) : null;
}

export function invitationFor(id: string): Invitation | undefined {
  return read(id).invitation;
}

export function rememberInvitation(id: string, invitation: Invitation): void {
  update(id, { invitation });
}

export function offeredSecret(id: string): string | undefined {
  return read(id).offered;
}

export function rememberOffer(id: string, secret: string): void {
  rememberSeat(id, secret);
  update(id, { offered: secret });
}

export function pledgeFor(id: string, secret = secretsFor(id)[0] ?? ''): Pledge | undefined {
  return read(id).pledges?.[secret];
}

export function rememberPledge(id: string, secret: string, pledge: Pledge): void {
  update(id, { pledges: { ...read(id).pledges, [secret]: pledge } });
}

/** The share for a rematch. It is made once, so that asking again offers the same. */
export function pledgeRematch(id: string, commitment: string): Pledge {
  const [secret = ''] = secretsFor(id);
  const { rematchPledges } = read(id);
  const pledge = rematchPledges?.[secret] ?? { commitment, share: randomToken() };
  update(id, { rematchPledges: { ...rematchPledges, [secret]: pledge } });
  return pledge;
}

/** The same secret holds a seat in a rematch. */
export function carryToRematch(id: string, rematch: string, secret: string): void {
  const pledge = read(id).rematchPledges?.[secret];
  rememberSeat(rematch, secret);
  if (pledge) rememberPledge(rematch, secret, pledge);
}
