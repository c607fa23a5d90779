import type { Clocks, Refusal, Seat } from '@sandtable/engine';
import { DAY_MS } from './day-clocks.ts';
import type { GameSnapshot } from './history.ts';
import type { Lobby } from './lobby-state.ts';
import { type Outage, refuse } from './match.ts';

/**
 * The most that an undo on the opponent's time costs. If it were free, a player could move and undo for ever with
 * neither clock running.
 */
const MOST_UNDO_COST_MS = 10_000;
const LEAST_LEFT_BY_UNDO_MS = 10_000;

/** How long the server has been down since a time. Outages may overlap, and are counted once. */
export function downSince(time: number, outages: readonly Outage[]): number {
  let [down, counted] = [0, time];
  for (const { from, to } of outages.filter((outage) => outage.to > time).sort((a, b) => a.from - b.from)) {
    down += Math.max(0, to - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return down;
}

type ClockSetting = Pick<Lobby, 'clockMinutes' | 'clockDays' | 'outOfTime'>;

/** Choosing one kind of clock turns the other off. Only a clock in minutes can end in dice down. */
export function chooseClock(
  before: ClockSetting,
  chosen: Partial<ClockSetting>,
): { readonly item: ClockSetting; readonly refusal?: undefined } | Refusal {
  if (chosen.clockMinutes && chosen.clockDays) return refuse('Give “clockMinutes” or “clockDays”, not both');
  const clockMinutes = chosen.clockDays ? 0 : (chosen.clockMinutes ?? before.clockMinutes);
  const clockDays = chosen.clockMinutes ? 0 : (chosen.clockDays ?? before.clockDays);
  const isDiceDown = clockMinutes > 0 && (chosen.outOfTime ?? before.outOfTime) === 'dice-down';
  return {
    item: {
      clockMinutes,
      clockDays: clockDays || undefined,
      outOfTime: isDiceDown ? 'dice-down' : undefined,
    },
  };
}

/** Only people are timed. */
export function newClocks({ clockMinutes, clockDays, chairs }: Lobby): Clocks | undefined {
  if (!clockMinutes && !clockDays) return undefined;
  const time = clockDays ? Math.ceil(clockDays * DAY_MS) : Math.round(clockMinutes * 60_000);
  const allowance = (seat: Seat): number | null => (chairs[seat].occupant.kind === 'human' ? time : null);
  return { left: [allowance(0), allowance(1)], paused: false, ...(clockDays && { perDecision: time }) };
}

interface Running {
  readonly seat: Seat;
  /** The time that the seat had left at the last revision. */
  readonly left: number;
  /** The time of that revision, moved later by any outage since. */
  readonly since: number;
}

/** The clock of whoever must decide, unless it is stopped. */
export function runningClock(play: GameSnapshot | null, outages: readonly Outage[]): Running | undefined {
  const { clocks, awaiting } = play?.state ?? {};
  const left = awaiting && clocks?.left[awaiting.seat];
  if (!play || !awaiting || clocks?.paused || typeof left !== 'number') return undefined;
  return { seat: awaiting.seat, left, since: play.time + downSince(play.time, outages) };
}

/**
 * The clocks as they stand at a time. Elapsed time is charged to whoever must decide. When a move is undone the
 * opponent had nothing to answer, so the `undoer` is charged instead, up to `MOST_UNDO_COST_MS`. A clock in days
 * goes back to the deadline of the decision that is reopened.
 */
export function clocksAt(
  play: GameSnapshot,
  time: number,
  outages: readonly Outage[],
  undoer?: Seat,
): Clocks | undefined {
  const { clocks } = play.state;
  const running = runningClock(play, outages);
  if (!clocks) return undefined;
  const left: [number | null, number | null] = [...clocks.left];
  const due = play.undoable.at(-1)?.due;
  if (undoer !== undefined && due) {
    left[undoer] = Math.max(0, due.since + downSince(due.since, outages) + due.left - time);
    return { ...clocks, left };
  }
  if (!running) return clocks;
  const seat = undoer ?? running.seat;
  const elapsed = Math.max(0, time - running.since);
  const cost = seat === running.seat ? elapsed : Math.min(elapsed, MOST_UNDO_COST_MS);
  left[seat] = Math.max(0, (left[seat] ?? 0) - cost);
  return { ...clocks, left };
}

/** Whether an undo on the opponent's time, or under a clock in days, would leave this seat too little to move again. */
export function isTooLateToUndo(
  play: GameSnapshot,
  seat: Seat,
  time: number,
  outages: readonly Outage[],
): boolean {
  const running = runningClock(play, outages);
  if (!play.state.clocks?.perDecision && (!running || running.seat === seat)) return false;
  return (clocksAt(play, time, outages, seat)?.left[seat] ?? Infinity) < LEAST_LEFT_BY_UNDO_MS;
}
