// Values that last as long as this tab. They go in sessionStorage or, where that is blocked or full, in the state of
// the page's history entry, which survives a reload and never shows in the address bar.
import { recordOf, text } from './parsers.ts';

let overflow: Map<string, string> | undefined;
let loadedPath: string | undefined;

/** The values that sessionStorage would not take. */
function historyValues(): Map<string, string> {
  if (!overflow) {
    overflow = new Map(Object.entries(recordOf(text)(history.state?.stored) ?? {}));
    if (overflow.size > 0) carryBetweenPages();
  }
  return overflow;
}

function writeHistory(): void {
  try {
    history.replaceState({ ...history.state, stored: Object.fromEntries(historyValues()) }, '');
  } catch {
    // Browsers limit how often this may be called. The next call writes everything.
  }
}

export function readTab(key: string): string | undefined {
  try {
    return historyValues().get(key) ?? sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. */
export function writeTab(key: string, value: string | undefined): void {
  let hasChanged = historyValues().delete(key);
  try {
    if (value === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, value);
  } catch {
    if (value !== undefined) {
      historyValues().set(key, value);
      carryBetweenPages();
      hasChanged = true;
    }
  }
  if (hasChanged) writeHistory();
}

/** Goes to another of our pages. Unlike `location.assign`, it takes along what is kept in the history entry. */
export function goTo(url: string, { replace = false } = {}): void {
  if (historyValues().size === 0) {
    location[replace ? 'replace' : 'assign'](url);
    return;
  }
  history[replace ? 'replaceState' : 'pushState']({ stored: Object.fromEntries(historyValues()) }, '', url);
  location.reload();
}

/** Gives this page another address without loading it. Its history entry keeps only the tab's values. */
export function becomePage(url: string): void {
  history.replaceState({ stored: Object.fromEntries(historyValues()) }, '', url);
  loadedPath = location.pathname;
  scrollTo(0, 0);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.altKey
  );
  if (!link || !isPlain || link.target || link.download) return;
  if (!link.href.startsWith(document.baseURI) || link.pathname === location.pathname) return;
  event.preventDefault();
  goTo(link.href);
}

/** Back and Forward load nothing between entries that `pushState` made. */
function loadIfMoved(): void {
  if (location.pathname !== loadedPath) location.reload();
}

function carryBetweenPages(): void {
  loadedPath ??= location.pathname;
  addEventListener('click', followLink);
  addEventListener('popstate', loadIfMoved);
}
