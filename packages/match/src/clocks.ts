import type { Clocks, Seat } from '@sandtable/engine';
import type { Play } from './history.ts';
import type { Lobby } from './match.ts';

/** A time during which the server was down. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Only people are timed. */
export function newClocks({ clockMinutes, chairs }: Lobby): Clocks | undefined {
  if (clockMinutes === 0) return undefined;
  const allowance = (seat: Seat): number | null =>
    chairs[seat].occupant.kind === 'human' ? Math.round(clockMinutes * 60_000) : null;
  return { left: [allowance(0), allowance(1)], paused: false };
}

interface Running {
  readonly seat: Seat;
  /** What it had at the last revision, and when it would have started to be where it is with no outage since. */
  readonly left: number;
  readonly since: number;
}

/** The clock of whoever must decide, unless it is stopped. */
export function runningClock(play: Play | null, outages: readonly Outage[]): Running | undefined {
  const { clocks, awaiting } = play?.state ?? {};
  const left = awaiting && clocks?.left[awaiting.seat];
  if (!play || !awaiting || clocks?.paused || typeof left !== 'number') return undefined;
  const down = outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, play.time)), 0);
  return { seat: awaiting.seat, left, since: play.time + down };
}

/** The clocks as they stand at a time. What has run is charged to whoever must decide, unless there is another `payer`. */
export function clocksAt(
  play: Play,
  time: number,
  outages: readonly Outage[],
  payer?: Seat,
): Clocks | undefined {
  const { clocks } = play.state;
  const running = runningClock(play, outages);
  if (!clocks || !running) return clocks;
  const left: [number | null, number | null] = [...clocks.left];
  const seat = payer ?? running.seat;
  left[seat] = Math.max(0, (left[seat] ?? 0) - Math.max(0, time - running.since));
  return { ...clocks, left };
}
