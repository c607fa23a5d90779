import { vi } from 'vitest';

/** Its items are its own properties, as a real one's are. */
class FakeStorage {
  #isFull = false;
  fill() {
    this.#isFull = true;
  }
  makeRoom() {
    this.#isFull = false;
  }
  getItem(key: string): string | null {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, value: string) {
    if (this.#isFull) throw new DOMException('The quota has been exceeded', 'QuotaExceededError');
    Reflect.set(this, key, value);
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

/** As much of a browser as storage needs. Import the code under test afterwards, and again after `reload` or `newTab`. */
export function openBrowser(stored: Record<string, string> = {}, { isBlocked = false } = {}) {
  const local = Object.assign(new FakeStorage(), stored);
  const persist = vi.fn(async () => true);
  const reload = () => vi.resetModules();

  function provide(name: string, storage: FakeStorage) {
    const get = () => {
      if (isBlocked) throw new DOMException('Access is denied', 'SecurityError');
      return storage;
    };
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }

  function newTab() {
    const history = {
      state: null as unknown,
      replaceState(state: unknown) {
        history.state = structuredClone(state);
      },
    };
    provide('sessionStorage', new FakeStorage());
    vi.stubGlobal('history', history);
    reload();
  }

  provide('localStorage', local);
  vi.stubGlobal('navigator', { storage: { persist } });
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('addEventListener', () => {});
  newTab();
  return { local, persist, reload, newTab };
}
