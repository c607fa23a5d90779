import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { RuleLink } from '../RuleLink.tsx';
import type { Sitting } from '../sitting.ts';
import { Line } from './Line.tsx';
import { logLines, piecesIn } from './log-lines.ts';

export function Log({ sitting }: { sitting: Sitting }): VNode {
  const lines = useComputed(() => logLines(sitting.store.log.value));
  const state = sitting.state.value;
  const point = (pieces: readonly string[]) => (): void => {
    sitting.pointedOut.value = pieces;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keys can scroll it
    <section class="scroller" tabIndex={0} aria-label="The log">
      <ol class="log">
        {lines.value.map((line) => (
          <li
            key={line.key}
            class={line.heading ? 'log-heading' : 'log-line'}
            data-seat={line.seat}
            onPointerEnter={point(piecesIn(line))}
            onPointerLeave={point([])}
          >
            <Line skin={sitting.skin} state={state} line={line} />
            <RuleLink sitting={sitting} rule={line.rule} class="log-rule">
              rule
            </RuleLink>
          </li>
        ))}
      </ol>
    </section>
  );
}
