import type { RulingView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { describeTime } from '../../components/describe-time.ts';
import { namesIn, roundName } from '../../components/tournament/words.ts';
import type { SectionProps } from './section.ts';

/** Everything that the judge has done, the latest first. */
export function JudgesLog({ view, only }: SectionProps): VNode {
  const nameOf = namesIn(view);

  function item({ time, round, table, text, reason }: RulingView, index: number): VNode | null {
    const [first = '', second = ''] = view.rounds[round - 1]?.tables[table - 1]?.entrants ?? [];
    if (only && !only.has(first) && !only.has(second)) return null;
    return (
      <li key={index}>
        <p class="small-print">
          {describeTime(time)} · {roundName(view, round)}, table {table}: <bdi>{nameOf(first)}</bdi> vs{' '}
          <bdi>{nameOf(second)}</bdi>
        </p>
        <b>{text}</b>
        {reason && (
          <p>
            <q dir="auto">{reason}</q>
          </p>
        )}
      </li>
    );
  }

  return (
    <section class="section" aria-label="Judge’s log">
      <p class="muted">
        {view.rulings.length === 0 && 'No rulings so far. '}Whatever the judge does at a table is written
        here, for all to see.
      </p>
      <ol class="rulings">{view.rulings.map(item).reverse()}</ol>
    </section>
  );
}
