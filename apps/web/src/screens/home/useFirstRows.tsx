import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { useSteadyRows } from './useSteadyRows.ts';

/** More would push the scenarios out of sight. */
const SHOWN_AT_FIRST = 3;

interface FirstRows<Row> {
  readonly rows: readonly Row[];
  /** The button that shows the rest, if there are more. */
  readonly showAll: VNode | false;
}

/** The start of a public list, kept steady. `latest` is undefined until the server has said. */
export function useFirstRows<Row extends { readonly id: string }>(
  latest: readonly Row[] | undefined,
): FirstRows<Row> {
  const [presses, setPresses] = useState(0);
  const all = latest ?? [];
  const rows = useSteadyRows(presses > 0 ? all : all.slice(0, SHOWN_AT_FIRST), {
    asked: `${!latest} ${presses}`,
    latest: all,
  });
  const hasMore = all.some(({ id }) => !rows.some((row) => row.id === id));
  const label = `Show all (${all.length})`;
  return { rows, showAll: hasMore && <Button label={label} onClick={() => setPresses(presses + 1)} /> };
}
