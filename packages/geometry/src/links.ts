import type { Length } from './length.ts';
import { type Circle, gap } from './shape.ts';

/** Two bases, by their indexes in a list, and the gap between them. */
export interface Link {
  readonly ends: readonly [number, number];
  readonly gap: Length;
}

/** Kruskal's method, with no link wider than `longest`. */
function join(bases: readonly Circle[], longest: Length): { links: Link[]; groups: number[][] } {
  const pairs = bases.flatMap((base, last) =>
    bases.slice(0, last).map((other, first): Link => ({ ends: [first, last], gap: gap(base, other) })),
  );
  let groups = bases.map((_, index) => [index]);
  const links: Link[] = [];
  for (const link of pairs.filter((pair) => pair.gap <= longest).sort((a, b) => a.gap - b.gap)) {
    const joined = groups.filter((group) => link.ends.some((end) => group.includes(end)));
    if (joined.length === 1) continue;
    groups = [...groups.filter((group) => !joined.includes(group)), joined.flat().sort((a, b) => a - b)];
    links.push(link);
  }
  return { links, groups };
}

/** The fewest and shortest links that join all the bases, shortest first. */
export function shortestLinks(bases: readonly Circle[]): Link[] {
  return join(bases, Infinity).links;
}

/** The bases' indexes, grouped by chains of gaps no wider than `range`. The first base's group is first. */
export function linkedGroups(bases: readonly Circle[], range: Length): number[][] {
  return join(bases, range).groups.sort(([a = 0], [b = 0]) => a - b);
}
