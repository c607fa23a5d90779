type Score<T> = (item: T) => number | boolean;

/** The item that scores highest. Each later score breaks the ties of those before, and the first item wins a full tie. */
export function best<T>(items: readonly T[], ...scores: readonly Score<T>[]): T | undefined {
  let leaders = items;
  for (const score of scores) {
    const marks = leaders.map((item) => Number(score(item)));
    const top = Math.max(...marks);
    leaders = leaders.filter((_, index) => marks[index] === top);
  }
  return leaders[0];
}

/** The `count` items that measure least, the least first. Equals keep their order. */
export function lowest<T>(items: readonly T[], count: number, measure: (item: T) => number): T[] {
  return items.toSorted((a, b) => measure(a) - measure(b)).slice(0, count);
}
