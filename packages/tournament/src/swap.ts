import type { Pairing } from './tournament.ts';

/** Each of the two takes the other's place: a seat at a table, or the bye. Two at one table change seats. */
export function swapped({ tables, bye }: Pairing, one: string, other: string): Pairing {
  const inPlaceOf = (id: string): string => {
    if (id === one) return other;
    return id === other ? one : id;
  };
  return {
    tables: tables.map(([first, second]) => [inPlaceOf(first), inPlaceOf(second)]),
    bye: bye && inPlaceOf(bye),
  };
}
