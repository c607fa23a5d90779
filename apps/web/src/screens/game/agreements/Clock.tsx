import { isDiceDown, type Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import { formatClock, formatDays } from '../../../components/format-clock.ts';
import type { GameController } from '../../../controller/game-controller.ts';
import { useServerTime } from './useServerTime.ts';
import './Clock.css';

const TICK_MS = 250;
const LOW_MS = 60_000;
const LOW_IN_DAYS_MS = 6 * 60 * 60_000;

/** A seat's time, if it is timed. It stands still in a replay, and while the server cannot be reached. */
export function Clock({ controller, seat }: { controller: GameController; seat: Seat }): VNode | null {
  // A player's clock runs until their move reaches the server.
  const { confirmed: store, playback } = controller;
  const { clocks, awaiting, result, diceDown } = store.state.value ?? {};
  const since = (awaiting?.seat === seat && !playback?.moment.value && store.match.value?.clockSince) || null;
  const isRunning = since !== null && store.status.value === 'live';
  const now = useServerTime(store, isRunning ? TICK_MS : null, since);

  const had = clocks?.left[seat];
  const isInDays = !!clocks?.perDecision;
  // Time for each decision means nothing to a seat that has none to make.
  if (typeof had !== 'number' || (isInDays && awaiting?.seat !== seat)) return null;
  if (isDiceDown({ diceDown }, seat))
    return (
      <span role="timer" class="clock down">
        Dice down
      </span>
    );
  const left = Math.max(0, had - (since === null ? 0 : Math.max(0, now - since)));
  return (
    <span
      role="timer"
      class={`clock ${isRunning ? 'running' : ''} ${left < (isInDays ? LOW_IN_DAYS_MS : LOW_MS) ? 'low' : ''}`}
    >
      {isInDays ? formatDays(left) : formatClock(left)}
      {clocks?.paused && !result && ' paused'}
    </span>
  );
}
