// The player's name is the server's to keep. This copy fills a field at once, and serves a browser that has no player.
import { LIMITS } from '@sandtable/protocol';
import { cacheLocal, readLocal, writeLocal } from './local.ts';

const KEY = 'sandtable.name';
/** The name as the server last had it. A browser that comes from 0.1.0 has none, so its own name is sent. */
const SERVERS_KEY = 'sandtable.name-on-server';

/** What this browser's player last called themselves. It may be empty. */
export function rememberedName(): string {
  return readLocal(KEY)?.slice(0, LIMITS.nameLength) ?? '';
}

export function rememberTypedName(name: string): void {
  writeLocal(KEY, name);
}

export function isNameUnsent(): boolean {
  return readLocal(KEY) !== undefined && rememberedName() !== readLocal(SERVERS_KEY);
}

export function rememberServersName(name: string): void {
  if (name !== rememberedName()) cacheLocal(KEY, name);
  if (name !== readLocal(SERVERS_KEY)) cacheLocal(SERVERS_KEY, name);
}
