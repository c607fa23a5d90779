import type { DeviceView, LinkCheck, NewLink } from '@sandtable/protocol';
import { call, hasStatus } from './call.ts';

export function listDevices(): Promise<DeviceView[]> {
  return call('me/devices');
}

export async function removeDevice(id: string): Promise<void> {
  await call(`me/devices/${encodeURIComponent(id)}/remove`, {}).catch((error: unknown) => {
    // It is gone already: by another device, or by a request whose answer was lost.
    if (!hasStatus(error, 404)) throw error;
  });
}

export async function makeDeviceLink(): Promise<string> {
  return (await call<NewLink>('me/device-link', {})).link;
}

export async function makeRecoveryLink(): Promise<string> {
  return (await call<NewLink>('me/recovery-link', {})).link;
}

/** Says what a device link or a recovery link would do, and does nothing. */
export function checkLink(secret: string): Promise<LinkCheck> {
  return call('links/check', { secret });
}

export async function followLink(secret: string, merge: boolean): Promise<void> {
  await call('links/use', { secret, merge });
}

export async function deletePlayer(id: string): Promise<void> {
  await call('me/delete', { id });
}
