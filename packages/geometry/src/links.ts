import type { Length } from './length.ts';
import { type Circle, gap } from './shape.ts';

/** Two bases, by their indexes in a list, and the gap between them. */
export interface Link {
  readonly ends: readonly [number, number];
  readonly gap: Length;
}

/** The fewest and shortest links that join all the bases, shortest first. It is Kruskal's method. */
export function shortestLinks(bases: readonly Circle[]): Link[] {
  const pairs = bases.flatMap((base, last) =>
    bases.slice(0, last).map((other, first): Link => ({ ends: [first, last], gap: gap(base, other) })),
  );
  let groupOf = bases.map((_, index) => index);
  const links: Link[] = [];
  for (const link of pairs.sort((a, b) => a.gap - b.gap)) {
    const kept = groupOf[link.ends[0]] ?? 0;
    const merged = groupOf[link.ends[1]];
    if (kept === merged) continue;
    groupOf = groupOf.map((group) => (group === merged ? kept : group));
    links.push(link);
  }
  return links;
}

/** The bases' indexes, grouped by chains of gaps no wider than `range`. The first base's group is first. */
export function linkedGroups(bases: readonly Circle[], range: Length): number[][] {
  // The later base first, as in a `Link`, since the other way may round differently.
  const areLinked = (a: number, b: number): boolean =>
    gap(bases[Math.max(a, b)] as Circle, bases[Math.min(a, b)] as Circle) <= range;
  const left = new Set(bases.keys());
  const groups: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const member of group)
      for (const other of left) if (areLinked(member, other) && left.delete(other)) group.push(other);
    groups.push(group.sort((a, b) => a - b));
  }
  return groups;
}
