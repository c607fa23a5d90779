import type { Seat } from '@sandtable/engine';
import type { Invitation } from '@sandtable/protocol';
import { pageUrl } from '../browser/address.ts';
import { gameKey, removeGameKeys, storedGames } from './game-keys.ts';
import { readPersisted } from './local.ts';
import { token } from './parsers.ts';
import { askToPersist } from './persist.ts';
import { parseStoredGame, readStoredGame, type StoredGame, updateStoredGame } from './stored-game.ts';
import { readTab, writeTab } from './tab.ts';

function tabSecret(id: string): string | undefined {
  return token(readTab(gameKey('game', id)));
}

function setTabSecret(id: string, secret: string | undefined): void {
  writeTab(gameKey('game', id), secret);
}

/** The secrets to try, best first. A tab prefers its own, so one browser can hold both seats. */
export function secretsFor(id: string): string[] {
  const own = tabSecret(id);
  return [...new Set([...(own ? [own] : []), ...readStoredGame(id).secrets])];
}

export function rememberSeat(id: string, secret: string): void {
  setTabSecret(id, secret);
  updateStoredGame(id, { secrets: [...new Set([secret, ...readStoredGame(id).secrets])], time: Date.now() });
  askToPersist();
}

export function forgetSecret(id: string, secret: string): void {
  const secrets = secretsFor(id).filter((other) => other !== secret);
  setTabSecret(id, undefined);
  if (secrets.length > 0) updateStoredGame(id, { secrets });
  else removeGameKeys(id, ['game', 'silenced', 'steward']);
}

/** A rematch keeps its players' secrets, so one secret may hold many games. */
function gamesHeldBy(secret: string): string[] {
  return rememberedGames().filter((id) => secretsFor(id).includes(secret));
}

/** Applies `change` to each field of a stored game that is keyed by secret. */
function mapSecretRecords(
  id: string,
  change: <T>(record: Record<string, T>) => Record<string, T>,
): Partial<StoredGame> {
  const { fielded, pledges, rematchPledges } = readStoredGame(id);
  return {
    fielded: change({ ...fielded }),
    pledges: change({ ...pledges }),
    rematchPledges: change({ ...rematchPledges }),
  };
}

export function secretsReplacedBy(id: string, secret: string): readonly string[] {
  return readStoredGame(id).replaced?.[secret] ?? [];
}

/** Stores a seat's new secret before the server is told of it, so that a lost response cannot lose the seat. */
export function addSecretBeside(oldSecret: string, newSecret: string): void {
  for (const id of gamesHeldBy(oldSecret)) {
    const game = readStoredGame(id);
    const secrets = new Set([...game.secrets, oldSecret]);
    secrets.delete(newSecret);
    updateStoredGame(id, {
      replaced: { ...game.replaced, [newSecret]: [oldSecret, ...secretsReplacedBy(id, oldSecret)] },
      secrets: [...secrets].flatMap((secret) => (secret === oldSecret ? [secret, newSecret] : secret)),
      ...mapSecretRecords(id, (record) => {
        const inherited = record[oldSecret];
        return inherited ? { ...record, [newSecret]: inherited } : record;
      }),
    });
  }
}

/** The new secret takes the old one's place in every game, with its dice commitments and its force. */
export function replaceSecret(oldSecret: string, newSecret: string): void {
  addSecretBeside(oldSecret, newSecret);
  for (const id of gamesHeldBy(oldSecret)) {
    const { secrets, offered } = readStoredGame(id);
    if (tabSecret(id) === oldSecret) setTabSecret(id, newSecret);
    updateStoredGame(id, {
      secrets: secrets.filter((secret) => secret !== oldSecret),
      offered: offered === oldSecret ? newSecret : offered,
      ...mapSecretRecords(id, ({ [oldSecret]: _, ...others }) => others),
    });
  }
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

export function seatOpenedBy(id: string, secret: string): Seat | undefined {
  return readStoredGame(id).opens?.[secret];
}

export function noteSeatOpenedBy(id: string, secret: string, seat: Seat): void {
  const { opens } = readStoredGame(id);
  if (opens?.[secret] !== seat) updateStoredGame(id, { opens: { ...opens, [secret]: seat } });
}

/** The secret of the seat that this tab is not in, if this browser holds both. */
export function otherSecret(id: string): string | undefined {
  const [own = '', ...others] = secretsFor(id);
  const seat = seatOpenedBy(id, own);
  return others.find((secret) => seat === undefined || seatOpenedBy(id, secret) !== seat);
}

/** Whether this tab's seat would still be here in a new tab. */
export function isSeatSaved(id: string): boolean {
  return parseStoredGame(readPersisted(gameKey('game', id))).secrets.includes(secretsFor(id)[0] ?? '');
}

/** The ids of the games that this browser has a seat in, newest first. */
export function rememberedGames(): string[] {
  return storedGames(['game'])
    .map((id) => ({ id, time: readStoredGame(id).time }))
    .sort((first, second) => second.time - first.time)
    .map(({ id }) => id);
}

/** The secret link that continues this seat on another device. */
export function seatLink(id: string): string | null {
  const [secret] = secretsFor(id);
  return secret ? pageUrl(`/play/${id}#${secret}`) : null;
}

export function invitationFor(id: string): Invitation | undefined {
  return readStoredGame(id).invitation;
}

export function rememberInvitation(id: string, invitation: Invitation): void {
  updateStoredGame(id, { invitation });
}

export function offeredSecret(id: string): string | undefined {
  return readStoredGame(id).offered;
}

export function rememberOffer(id: string, secret: string): void {
  rememberSeat(id, secret);
  updateStoredGame(id, { offered: secret });
}

export function settleOffer(id: string, secret: string): void {
  if (offeredSecret(id) === secret) updateStoredGame(id, { offered: undefined });
}
