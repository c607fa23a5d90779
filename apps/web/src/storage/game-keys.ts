// The keys that belong to one game, and their removal once the game is gone.
import type { GameStatus } from '@sandtable/protocol';
import { cacheLocal, localKeys, readLocal, removeLocal } from './local.ts';
import { number, objectOf, parse, text } from './parsers.ts';
import { writeTab } from './tab.ts';

const KINDS = [
  'game',
  'host',
  'claimed',
  'caster',
  'silenced',
  'steward',
  'picked',
  'status',
  'turned',
] as const;
type Kind = (typeof KINDS)[number];

/** A missing game's keys are kept this long, since the server may only have been started on the wrong data folder. */
const GONE_AFTER_MS = 7 * 24 * 60 * 60_000;
/** How often a game that has not been opened is looked up, to find out if it has been deleted. */
const RECHECK_MS = 30 * 24 * 60 * 60_000;

/** What the server last said of a game. */
interface KnownStatus {
  /** All that matters is whether it is `missing`. */
  readonly status: string;
  /** When the server last reported this status or, for a missing game, first reported it. */
  readonly time: number;
}

const KNOWN_STATUS = objectOf<KnownStatus>({ status: text, time: number }, ['status', 'time']);

export function gameKey(kind: Kind, id: string): string {
  return `sandtable.${kind}.${id}`;
}

function keysOf(kinds: readonly Kind[]): { key: string; id: string }[] {
  const pattern = new RegExp(`^sandtable\\.(?:${kinds.join('|')})\\.([\\w-]+)`);
  return localKeys().flatMap((key) => {
    const id = pattern.exec(key)?.[1];
    return id ? { key, id } : [];
  });
}

/** The ids of the games that have a key of one of these kinds. */
export function storedGames(kinds: readonly Kind[] = KINDS): string[] {
  return [...new Set(keysOf(kinds).map(({ id }) => id))];
}

export function removeGameKeys(id: string, kinds: readonly Kind[] = KINDS): void {
  writeTab(gameKey('game', id), undefined);
  for (const each of keysOf(kinds)) if (each.id === id) removeLocal(each.key);
}

function knownStatus(id: string): KnownStatus | undefined {
  return parse(readLocal(gameKey('status', id)), KNOWN_STATUS);
}

export function gamesToRecheck(): string[] {
  return storedGames().filter((id) => Date.now() - (knownStatus(id)?.time ?? 0) > RECHECK_MS);
}

/** Notes what the server says of a game. One that has been missing for a week loses all its keys. */
export function rememberStatus(id: string, status: GameStatus | 'found' | 'missing'): void {
  if (!storedGames().includes(id)) return;
  const known = knownStatus(id);
  if (status === 'missing' && known?.status === 'missing') {
    if (Date.now() - known.time >= GONE_AFTER_MS) removeGameKeys(id);
  } else {
    cacheLocal(gameKey('status', id), JSON.stringify({ status, time: Date.now() }));
  }
}
