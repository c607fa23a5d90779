import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { GameController } from '../../../controller/game-controller.ts';
import { Button } from '../../../ui/Button.tsx';
import { onKeys } from '../../../ui/keys.ts';
import { RuleLink } from '../RuleLink.tsx';
import { Line } from './Line.tsx';
import { type LogLine, logLines, piecesIn } from './log-lines.ts';

/** Each new line lays out and paints all the rest again, so only these are in the page until the log is read. */
const NEWEST = 60;
/** A game played by hand can run to many thousands of lines. */
const PAGE = 500;

/** A line is drawn again only when more dice or working join it, or the server's report replaces a predicted one. */
function Row({ controller, line }: { controller: GameController; line: LogLine }): VNode {
  const point = (pieces: readonly string[]): void => {
    controller.pointedOut.value = pieces;
  };
  return useMemo(
    () => (
      <li
        class={line.heading ? 'log-heading' : 'log-line'}
        data-seat={line.seat}
        onPointerEnter={() => point(piecesIn(line))}
        onPointerLeave={() => point([])}
      >
        <Line skin={controller.skin} state={controller.state.peek()} line={line} />
        <RuleLink controller={controller} rule={line.rule} class="log-rule">
          rule
        </RuleLink>
      </li>
    ),
    [line.report, line.rolls.length, line.details.length],
  );
}

export function Log({ controller }: { controller: GameController }): VNode {
  const lines = useComputed(() => logLines(controller.store.log.value)).value;
  const shown = useSignal(NEWEST);
  const isSearched = useSignal(false);
  useEffect(
    () =>
      onKeys({
        // The browser finds only what is in the page, and gives no sign when the search is over.
        'ctrl+f': () => {
          isSearched.value = true;
          return false;
        },
      }),
    [],
  );
  const count = isSearched.value ? lines.length : shown.value;
  const showMore = (): void => {
    shown.value += PAGE;
  };
  const followReader = ({ currentTarget: scroller }: { currentTarget: HTMLElement }): void => {
    // The scroller is reversed, so it counts down from 0 at the newest line. Home needs the lines before it scrolls.
    const isRead = scroller.scrollTop < 0 || scroller.matches(':focus-within');
    shown.value = isRead ? Math.max(shown.value, PAGE) : NEWEST;
  };
  return (
    <section
      class="scroller"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keys can scroll it
      tabIndex={0}
      aria-label="The log"
      onScroll={followReader}
      onFocusIn={followReader}
      onFocusOut={followReader}
    >
      <ol class="log">
        {lines.slice(-count).map((line) => (
          <Row key={line.key} controller={controller} line={line} />
        ))}
      </ol>
      {lines.length > count && <Button look="quiet" label="Show earlier lines" onClick={showMore} />}
    </section>
  );
}
