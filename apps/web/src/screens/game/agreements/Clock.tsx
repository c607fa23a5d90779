import type { Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { useServerTime } from './useServerTime.ts';
import './Clock.css';

const TICK_MS = 250;
const LOW_MS = 60_000;

/** "12:05". It rounds up, so that 0:00 is only ever out of time. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** A seat's time, if it is timed. It stands still in a replay, and while the server cannot be reached. */
export function Clock({ controller, seat }: { controller: GameController; seat: Seat }): VNode | null {
  // A player's clock runs until their move reaches the server.
  const { confirmed: store, playback } = controller;
  const { clocks, awaiting, result } = store.state.value ?? {};
  const since = (awaiting?.seat === seat && !playback?.moment.value && store.match.value?.clockSince) || null;
  const isRunning = since !== null && store.status.value === 'live';
  const now = useServerTime(store, isRunning ? TICK_MS : null, since);

  const had = clocks?.left[seat];
  if (typeof had !== 'number') return null;
  const left = Math.max(0, had - (since === null ? 0 : Math.max(0, now - since)));
  return (
    <span role="timer" class={`clock ${isRunning ? 'running' : ''} ${left < LOW_MS ? 'low' : ''}`}>
      {formatClock(left)}
      {clocks?.paused && !result && ' paused'}
    </span>
  );
}
