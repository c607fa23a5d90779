/** The items with each key, in the order in which the keys first come. */
export function grouped<T>(items: readonly T[], key: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return [...groups.values()];
}

/** The first item with each key. */
export function distinct<T>(items: readonly T[], key: (item: T) => string = JSON.stringify): T[] {
  return grouped(items, key).map(([first]) => first);
}
