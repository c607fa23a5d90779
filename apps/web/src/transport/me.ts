import type { Me } from '@sandtable/protocol';
import { call } from './call.ts';

/** This browser's player, or null if it has none yet. Asking makes none. */
export async function getMe(): Promise<Me | null> {
  return (await call<{ player: Me | null }>('whoami')).player;
}

/** It makes a player if this browser has none. */
export function rename(name: string): Promise<Me> {
  return call('me', { name });
}
