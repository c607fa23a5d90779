import { useEffect, useState } from 'preact/hooks';

const PAGE_MS = 8000;

export interface Page<Row> {
  readonly rows: readonly Row[];
  /** The index of its first row among them all. */
  readonly first: number;
  /** "2 / 16", or nothing if there is only one page. */
  readonly label: string;
}

/** Turns through rows by itself, since nobody can scroll a stream. */
export function usePage<Row>(all: readonly Row[], size: number, turnsPages = true): Page<Row> {
  const pages = turnsPages ? Math.max(1, Math.ceil(all.length / size)) : 1;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (pages === 1) return undefined;
    const timer = setInterval(() => setTurns((last) => (last + 1) % pages), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const page = turns % pages;
  const first = page * size;
  return { rows: all.slice(first, first + size), first, label: pages > 1 ? `${page + 1} / ${pages}` : '' };
}
