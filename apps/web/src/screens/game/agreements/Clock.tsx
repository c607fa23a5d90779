import { isDiceDown, type Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { useServerTime } from './useServerTime.ts';
import './Clock.css';

const TICK_MS = 250;
const LOW_MS = 60_000;
const HOUR_MS = 60 * 60_000;
const LOW_IN_DAYS_MS = 6 * HOUR_MS;

/** "12:05". It rounds up, so that 0:00 is only ever out of time. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** "2d 5h" or "5h 12m", and as any clock in the last hour. */
function formatDays(milliseconds: number): string {
  if (milliseconds < HOUR_MS) return formatClock(milliseconds);
  const minutes = Math.ceil(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}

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
