import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { RuleLink } from '../RuleLink.tsx';
import { Line } from './Line.tsx';
import { logLines, piecesIn } from './log-lines.ts';

export function Log({ controller }: { controller: GameController }): VNode {
  const lines = useComputed(() => logLines(controller.store.log.value));
  const state = controller.state.value;
  const point = (pieces: readonly string[]) => (): void => {
    controller.pointedOut.value = pieces;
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
            <Line skin={controller.skin} state={state} line={line} />
            <RuleLink controller={controller} rule={line.rule} class="log-rule">
              rule
            </RuleLink>
          </li>
        ))}
      </ol>
    </section>
  );
}
