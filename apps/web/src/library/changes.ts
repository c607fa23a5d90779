import type { Kind } from './items.ts';

const CHANNEL = 'sandtable-shelf';

/** Tells this page's messages from other tabs'. */
const PAGE = Math.random();

export function announceChange(kind: Kind): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ kind, page: PAGE });
  channel.close();
}

/** Calls back whenever any tab changes an item of those kinds, until the function that it returns is called. */
export function watchLibrary(kinds: readonly Kind[], onChange: (isHere: boolean) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => kinds.includes(data.kind) && onChange(data.page === PAGE);
  return () => channel.close();
}
