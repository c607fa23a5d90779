// Detects that the server has been upgraded since this page loaded. It compares the hashed script name in the server's
// front page with our own, so it does not depend on the protocol.
import { signal } from '@preact/signals';
import { pageUrl } from '../browser/address.ts';
import { LONGEST_RETRY_MS } from './retry.ts';

export const isOutdated = signal(false);

let ownScript: string | undefined;
let nextTry: ReturnType<typeof setTimeout> | undefined;

/** Undefined for a page that is not ours, such as a proxy's error page. */
function scriptOf(page: Document): string | undefined {
  return page.querySelector('script[src^="./assets/"]')?.getAttribute('src') ?? undefined;
}

async function servedScript(): Promise<string | undefined> {
  const response = await fetch(pageUrl('/'), { cache: 'no-store' });
  return scriptOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
}

/** Call it at any sign that the server may have been replaced. It keeps asking until it has an answer. */
export async function checkRelease(): Promise<void> {
  if (!ownScript || isOutdated.peek()) return;
  const served = await servedScript().catch(() => undefined);
  clearTimeout(nextTry);
  if (!served) nextTry = setTimeout(checkRelease, LONGEST_RETRY_MS);
  else if (served !== ownScript) isOutdated.value = true;
}

/** Until this is called, nothing is checked. */
export function watchRelease(): void {
  ownScript = scriptOf(document);
  // An upgrade removes the old scripts, and a sleeping tab may not have seen the server restart.
  addEventListener('vite:preloadError', checkRelease);
  document.addEventListener('visibilitychange', () => document.hidden || checkRelease());
}
