import type { PushStatus } from '@sandtable/protocol';
import { pageUrl } from '../browser/address.ts';
import { ApiError, call } from './call.ts';
import { ensurePlayer } from './me.ts';

/** Why this browser cannot be sent notices. */
export type PushBarrier = 'insecure' | 'not-installed' | 'unsupported' | 'denied';
export type PushState = PushBarrier | 'off' | 'on';

const NO_SERVICE =
  'This browser could not reach its push service. It may be offline, or have push turned off.';

function barrier(): PushBarrier | undefined {
  if (!isSecureContext) return 'insecure';
  // Only Apple's browsers have `standalone`.
  if (!('PushManager' in window))
    return 'standalone' in navigator && !navigator.standalone ? 'not-installed' : 'unsupported';
  if (!('serviceWorker' in navigator && 'Notification' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

async function ownSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration(pageUrl('/')))?.pushManager.getSubscription();
}

/** Notices are on only if the browser and the server have the same subscription. */
export async function getPushState(): Promise<PushState> {
  const barred = barrier();
  if (barred) return barred;
  const own = await ownSubscription();
  return own && own.endpoint === (await call<PushStatus>('notices')).endpoint ? 'on' : 'off';
}

/** Call it straight from a press, or Safari will not ask for permission. */
export async function turnPushOn(): Promise<PushState> {
  if ((await Notification.requestPermission()) !== 'granted') return barrier() ?? 'off';
  await navigator.serviceWorker.register(pageUrl('/service-worker.js'));
  const [{ pushManager }, { key }] = await Promise.all([
    navigator.serviceWorker.ready,
    call<{ key: string }>('notices/key', {}),
    ensurePlayer(),
  ]);
  // One that is left over may have expired, or be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => Promise.reject(new ApiError(502, NO_SERVICE)));
  await call('notices/subscribe', subscription.toJSON());
  return 'on';
}

export async function turnPushOff(): Promise<PushState> {
  await call('notices/unsubscribe', {});
  await (await ownSubscription())?.unsubscribe();
  return 'off';
}
