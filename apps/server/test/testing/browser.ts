import { vi } from 'vitest';

/** As in a browser, the items are the object's own keys. */
class MemoryStorage {
  getItem(key: string): string | null {
    return this[key] ?? null;
  }
  setItem(key: string, value: string): void {
    this[key] = value;
  }
  removeItem(key: string): void {
    delete this[key];
  }
}

export function openNewTab(): void {
  vi.stubGlobal('sessionStorage', new MemoryStorage());
  vi.stubGlobal('history', {
    replaceState: (_state, _title, path) => goTo(new URL(path, location.href).href),
  });
}

/** From here on, the client's code runs in a browser that has never been to the site. */
export function openNewBrowser(baseURI: string): void {
  vi.stubGlobal('document', { baseURI });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('localStorage', new MemoryStorage());
  openNewTab();
}

export function goTo(url: string): void {
  vi.stubGlobal('location', new URL(url));
}
