/** Caches the result of `work` for as long as each immutable object lives. A rule that is keyed by the state uses `perState`. */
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
