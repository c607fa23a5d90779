const KEPT = 8;

/**
 * A cache for the few states that were used last. Not a `WeakMap`, whose values outlive V8's quick collections even
 * when their keys do not: every state would reach the old heap, and a busy server would spend its time collecting them.
 */
export class RecentCache<K extends object, V> {
  /** The most recently used comes first. */
  private readonly entries: { readonly key: K; readonly value: V }[] = [];

  /** The value that is kept for `key`, or else a new one from `make`. */
  get(key: K, make: (key: K) => V): V {
    const { entries } = this;
    if (entries[0]?.key === key) return entries[0].value;
    const index = entries.findIndex((each) => each.key === key);
    const [entry = { key, value: make(key) }] = index < 0 ? [] : entries.splice(index, 1);
    if (entries.unshift(entry) > KEPT) entries.pop();
    return entry.value;
  }
}

/** Caches the result of `work` for the latest states. States are immutable, so a result never goes stale. */
export function perState<K extends object, V>(work: (state: K) => V): (state: K) => V {
  const cache = new RecentCache<K, V>();
  return (state) => cache.get(state, work);
}
