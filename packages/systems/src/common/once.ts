/** Caches the result of `work` for each object. States are immutable, so a result never goes stale. */
export function once<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as V;
    const made = work(key);
    known.set(key, made);
    return made;
  };
}
