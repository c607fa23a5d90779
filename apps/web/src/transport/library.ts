import type { LibraryItem, LibraryUsage, SaveAnswer, SharedItem } from '@sandtable/protocol';
import type { SaveBody } from '@sandtable/protocol/library-requests';
import { call, request } from './call.ts';

type Address = Pick<LibraryItem, 'kind' | 'key'>;

/** Browsers let only small requests outlive their page. */
const KEEPALIVE_BYTES = 60_000;
/** A save is given up, to be sent again, after this long and the time that its size would take on a poor link. */
const PATIENCE_MS = 20_000;
const BYTES_PER_MS = 10;

function pathOf({ kind, key }: Address): string {
  return `me/library/${kind}/${encodeURIComponent(key)}`;
}

export function putItem(item: Address, save: SaveBody): Promise<SaveAnswer> {
  const body = new Blob([JSON.stringify(save)], { type: 'application/json' });
  return request(pathOf(item), {
    method: 'PUT',
    body,
    keepalive: document.hidden && body.size < KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(PATIENCE_MS + Math.ceil(body.size / BYTES_PER_MS)),
  });
}

export function deleteItem(
  item: Address,
  only: { version?: string; forever?: 'true' } = {},
): Promise<unknown> {
  return request(`${pathOf(item)}?${new URLSearchParams(only)}`, { method: 'DELETE' });
}

export function restoreItem(item: Address): Promise<unknown> {
  return call(`${pathOf(item)}/restore`, {});
}

/** Gives the end of its link. */
export async function shareItem(item: Address): Promise<string> {
  return (await call<{ share: string }>(`${pathOf(item)}/share`, {})).share;
}

export function stopSharing(item: Address): Promise<unknown> {
  return request(`${pathOf(item)}/share`, { method: 'DELETE' });
}

export function getShared(share: string): Promise<SharedItem> {
  return call(`shared/${share}`);
}

export function getLibraryUsage(): Promise<LibraryUsage> {
  return call('me/library/usage');
}
