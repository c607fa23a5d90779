import type { Me } from '@sandtable/protocol';
import { isNameUnsent, rememberedName, rememberServersName } from '../storage/name.ts';
import { ApiError, call } from './call.ts';

const NO_COOKIES = 'This browser blocks this site’s cookies, so the server cannot keep anything for it.';

let asking: Promise<Me | null> | undefined;
let ensuring: Promise<Me> | undefined;

/** This browser's player, or null if it has none yet. Asking makes none. */
async function getMeAfresh(): Promise<Me | null> {
  return (await call<{ player: Me | null }>('whoami')).player;
}

/** The same, but parts of a page that ask together share one request. So it may miss a key that has only just come. */
export function getMe(): Promise<Me | null> {
  asking ??= getMeAfresh().finally(() => {
    asking = undefined;
  });
  return asking;
}

/** It makes a player if this browser has none. */
async function sendName(): Promise<Me> {
  const name = rememberedName();
  const me = await call<Me>('me', { name });
  if (name === rememberedName()) rememberServersName(me.name);
  return me;
}

/** Brings the two copies of the name into step. One that was typed here wins. */
async function syncNameWith(ask: () => Promise<Me | null>): Promise<Me | null> {
  const before = rememberedName();
  const me = await ask();
  if (me && isNameUnsent()) return sendName();
  if (me && before === rememberedName()) rememberServersName(me.name);
  return me;
}

/** As `getMe`, and it syncs the name. */
export function syncName(): Promise<Me | null> {
  return syncNameWith(getMe);
}

/** As `getMeAfresh`, and it syncs the name. */
export function syncNameAfresh(): Promise<Me | null> {
  return syncNameWith(getMeAfresh);
}

/** For a browser that has just been given a key. It proves that the cookie was kept. */
export async function getNewMe(): Promise<Me> {
  const me = await getMeAfresh();
  if (!me) throw new ApiError(401, NO_COOKIES);
  return me;
}

/** Call it before saving something. It makes a player if this browser has none. */
export function ensurePlayer(): Promise<Me> {
  ensuring ??= getMeAfresh()
    .then((me) => me ?? sendName().then(getNewMe))
    .finally(() => {
      ensuring = undefined;
    });
  return ensuring;
}
