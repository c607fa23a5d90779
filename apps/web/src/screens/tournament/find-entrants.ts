import type { EntrantView } from '@sandtable/protocol';

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
}

/** The ids of those whose names have every word of the query, whatever its case and accents. Undefined for no query. */
export function findEntrants(
  entrants: readonly Pick<EntrantView, 'id' | 'name'>[],
  query: string,
): Set<string> | undefined {
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  const found = entrants.filter(({ name }) => words.every((word) => plain(name).includes(word)));
  return new Set(found.map(({ id }) => id));
}
