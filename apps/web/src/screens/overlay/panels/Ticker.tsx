import { useComputed } from '@preact/signals';
import { isPaused } from '@sandtable/engine';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { Line } from '../../game/side/Line.tsx';
import { logLines } from '../../game/side/log-lines.ts';
import './Ticker.css';

/** Enough to fill the tallest column. */
const LINES = 20;

/** The end of the log, without its dice, over what the game is waiting for. */
export function Ticker({ controller }: { controller: GameController }): VNode {
  const lines = useComputed(() => logLines(controller.store.log.value).slice(-LINES));
  const state = controller.state.value;
  const { awaiting, result, stage } = state;
  const doing = awaiting && (controller.rules.edit ? 'Their turn' : awaiting.prompt);
  const pause = state.pausedByJudge ? 'The judge has paused the game' : 'The clocks are paused';
  return (
    <section class="plate ticker" aria-label="Log">
      <ol>
        {lines.value.map((line) => (
          <li key={line.key} class={line.heading ? 'plate-title' : 'ticker-line'} data-seat={line.seat}>
            <Line skin={controller.skin} state={state} line={{ ...line, rolls: [], details: [] }} />
          </li>
        ))}
      </ol>
      <footer>
        <p class={`plate-title one-line seat-${awaiting?.seat}`}>
          {awaiting ? state.sides[awaiting.seat].name : result ? 'The game is over' : stage}
        </p>
        <p class="one-line">{isPaused(state) && !result ? pause : doing}</p>
      </footer>
    </section>
  );
}
