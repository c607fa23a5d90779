import { sum } from './sum.ts';

/** Each value that something can come to, with its chance. */
export type Chances<T> = readonly (readonly [value: T, chance: number])[];

export function certainly<T>(value: T): Chances<T> {
  return [[value, 1]];
}

/** How many of `dice` succeed, when each does with chance `each`. */
export function successes(dice: number, each: number): Chances<number> {
  let chances = [1];
  for (let rolled = 0; rolled < dice; rolled += 1) {
    const before = chances;
    chances = [...before, 0].map((chance, count) => chance * (1 - each) + (before[count - 1] ?? 0) * each);
  }
  return chances.map((chance, count) => [count, chance]);
}

/** The outcomes of one random event followed by another that depends on it. */
export function andThen<A, B>(first: Chances<A>, next: (value: A) => Chances<B>): Chances<B> {
  const ends: [B, number][] = [];
  for (const [value, chance] of first)
    for (const [end, share] of next(value)) ends.push([end, chance * share]);
  return ends;
}

/** Merges equal values, which keeps the list short in a long calculation. */
export function gathered<T>(chances: Chances<T>): Chances<T> {
  const totals = new Map<T, number>();
  for (const [value, chance] of chances) totals.set(value, (totals.get(value) ?? 0) + chance);
  return [...totals];
}

/** The chances of each total of several independent amounts. */
export function totalOf(amounts: readonly Chances<number>[]): Chances<number> {
  return amounts.reduce(
    (total, more) =>
      gathered(andThen(total, (soFar) => more.map(([extra, chance]) => [soFar + extra, chance]))),
    certainly(0),
  );
}

export function chanceOf<T>(chances: Chances<T>, holds: (value: T) => boolean): number {
  return sum(chances, ([value, chance]) => (holds(value) ? chance : 0));
}

export function averageOf(chances: Chances<number>): number {
  return sum(chances, ([value, chance]) => value * chance);
}

/** Only what is certain, or impossible, is given as such. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 ? Math.min(99, Math.max(1, rounded)) : 0}%`;
}
