import type { Invitation } from '@sandtable/protocol';
import type { Pledge, Witness } from '@sandtable/record';
import { pageUrl } from './address.ts';
import type { Fielded } from './fielded.ts';

/** What this browser keeps about a game that it has a seat in. */
interface Kept {
  /** Newest first. A secret is dropped only when the server refuses it, so a bad link costs nothing. */
  readonly secrets: readonly string[];
  /** The host's invitation link, of which the server keeps only a hash. */
  readonly invitation?: Invitation;
  /** The secret that we offered the server on pressing Join, until it is known to hold the seat. */
  readonly offered?: string | undefined;
  /** By secret. */
  readonly fielded?: Readonly<Record<string, Fielded | undefined>>;
  /** By secret: what this browser was promised and what it gave, for this game's dice and for a rematch's. */
  readonly pledges?: Readonly<Record<string, Pledge>>;
  readonly rematchPledges?: Readonly<Record<string, Pledge>>;
  readonly witness?: Witness;
  readonly time: number;
}

const PREFIX = 'sandtable.game.';

export function kept(id: string): Kept {
  const text = localStorage.getItem(PREFIX + id);
  return text ? JSON.parse(text) : { secrets: [], time: 0 };
}

export function keep(id: string, changes: Partial<Kept>): void {
  localStorage.setItem(PREFIX + id, JSON.stringify({ ...kept(id), ...changes }));
}

/** The secrets to try, best first. A tab prefers its own, so one browser can hold both seats. */
export function secretsFor(id: string): string[] {
  const own = sessionStorage.getItem(PREFIX + id);
  return [...new Set([...(own ? [own] : []), ...kept(id).secrets])];
}

export function rememberSeat(id: string, secret: string): void {
  sessionStorage.setItem(PREFIX + id, secret);
  keep(id, { secrets: [...new Set([secret, ...kept(id).secrets])], time: Date.now() });
}

export function forgetSecret(id: string, secret: string): void {
  const secrets = secretsFor(id).filter((other) => other !== secret);
  sessionStorage.removeItem(PREFIX + id);
  if (secrets.length > 0) keep(id, { secrets });
  else forgetGame(id);
}

/** A seat's new link holds every game that the old one did, since a rematch keeps its secrets. */
export function replaceSecret(oldSecret: string, newSecret: string): void {
  const swap = (secret: string): string => (secret === oldSecret ? newSecret : secret);
  const rekey = <T>(bySecret: Readonly<Record<string, T>> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(bySecret).map(([secret, value]) => [swap(secret), value]));

  for (const id of rememberedGames().filter((each) => secretsFor(each).includes(oldSecret))) {
    const { secrets, offered, fielded, pledges, rematchPledges } = kept(id);
    if (sessionStorage.getItem(PREFIX + id) === oldSecret) sessionStorage.setItem(PREFIX + id, newSecret);
    keep(id, {
      secrets: [...new Set(secrets.map(swap))],
      offered: offered && swap(offered),
      fielded: rekey(fielded),
      pledges: rekey(pledges),
      rematchPledges: rekey(rematchPledges),
    });
  }
}

function forgetGame(id: string): void {
  sessionStorage.removeItem(PREFIX + id);
  localStorage.removeItem(PREFIX + id);
}

/** Moves the secret of a link out of the address bar, where a stream would show it. */
export function takeSecretFromAddress(id: string, remember = rememberSeat): void {
  const secret = location.hash.slice(1);
  if (!secret) return;
  remember(id, secret);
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
    .sort((first, second) => kept(second).time - kept(first).time);
}

/** The secret link that continues this seat on another device. */
export function seatLink(id: string): string | null {
  const [secret] = secretsFor(id);
  return secret ? pageUrl(`/play/${id}#${secret}`) : null;
}

export function invitationFor(id: string): Invitation | undefined {
  return kept(id).invitation;
}

export function rememberInvitation(id: string, invitation: Invitation): void {
  keep(id, { invitation });
}

export function offeredSecret(id: string): string | undefined {
  return kept(id).offered;
}

export function rememberOffer(id: string, secret: string): void {
  rememberSeat(id, secret);
  keep(id, { offered: secret });
}

export function settleOffer(id: string, secret: string): void {
  if (offeredSecret(id) === secret) keep(id, { offered: undefined });
}
