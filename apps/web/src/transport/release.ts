// Whether the server has been upgraded under this page. It asks only for the server's own page, whose script is named
// for its contents, so it works whatever has become of the protocol.
import { signal } from '@preact/signals';
import { pageUrl } from '../browser/address.ts';
import { LONGEST_RETRY_MS } from './retry.ts';

export const isOutdated = signal(false);

let ownScript: string | undefined;
let nextTry: ReturnType<typeof setTimeout> | undefined;

/** Nothing for a page that is not ours, such as a proxy's apology. */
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
  // An upgrade takes the old code away, and a sleeping tab may have missed the outage.
  addEventListener('vite:preloadError', checkRelease);
  document.addEventListener('visibilitychange', () => document.hidden || checkRelease());
}
