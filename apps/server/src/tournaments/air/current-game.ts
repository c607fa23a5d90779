// Which of a player's games is on air. Their starts, moves and ends are taken in order. Each switches the air only
// once the switch reveals nothing that is still delayed, in either the new game or the old one.

import type { AirChoice } from '@sandtable/protocol';
import type { Sitting } from '../../storage/sittings.ts';
import { LINGER_MS, lapsesAt, type Showing } from './choice.ts';

/** For this long after the player's move in a live game, no slow game takes its place. */
const AT_THE_TABLE_MS = 30 * 60_000;
/** How long a result is left up when no other game follows it. */
const LAST_RESULT_MS = 60 * 60_000;

interface Cue {
  readonly kind: 'begin' | 'move' | 'end';
  readonly sitting: Sitting;
  readonly time: number;
}

/** A delayed game has only its beginning: its moves leave the database when it ends, before its audience knows that. */
function cuesOf(sitting: Sitting): Cue[] {
  const { begunAt, movedAt, endedAt, delayMs } = sitting;
  const cues: Cue[] = [{ kind: 'begin', sitting, time: begunAt }];
  if (delayMs > 0) return cues;
  if (movedAt !== null) cues.push({ kind: 'move', sitting, time: movedAt });
  if (endedAt !== null) cues.push({ kind: 'end', sitting, time: endedAt });
  return cues;
}

function resultAirsAt({ endedAt, delayMs }: Sitting): number | undefined {
  return endedAt === null ? undefined : endedAt + delayMs;
}

/** Whether a game that is still going on keeps the air. */
function outranks(current: Cue, { kind, sitting, time }: Cue): boolean {
  if (kind === 'begin' && !sitting.isSlow) return false;
  if (current.sitting.delayMs > 0) return true;
  const isAtTheTable = !current.sitting.isSlow && time - current.time < AT_THE_TABLE_MS;
  return isAtTheTable && (sitting.isSlow || kind === 'end');
}

/** The earliest that the cue can take the air from the current one's game. Undefined if it never does. */
function yieldsAt(current: Cue | undefined, cue: Cue): number | undefined {
  if (!current || current.sitting === cue.sitting) return cue.time;
  const { endedAt, delayMs } = current.sitting;
  if (endedAt !== null && endedAt <= cue.time) return endedAt + delayMs + LINGER_MS;
  return outranks(current, cue) ? undefined : cue.time + delayMs;
}

function latestSitting(sittings: readonly Sitting[], time: number): Sitting | undefined {
  let current: Cue | undefined;
  for (const cue of sittings.flatMap(cuesOf).sort((first, second) => first.time - second.time)) {
    const yielded = yieldsAt(current, cue);
    if (yielded === undefined) continue;
    if (time < Math.max(yielded, cue.time + cue.sitting.delayMs)) break;
    current = cue;
  }
  const isStale = current && time > (resultAirsAt(current.sitting) ?? Infinity) + LAST_RESULT_MS;
  return isStale ? undefined : current?.sitting;
}

export function hasLapsed(sittings: readonly Sitting[], pin: AirChoice, time: number): boolean {
  const pinned = sittings.find(({ game }) => game === pin.game);
  return !pinned || time >= lapsesAt(pin, resultAirsAt(pinned));
}

/** `pin` is the last that has aired. */
export function currentGame(sittings: readonly Sitting[], pin: AirChoice | null, time: number): Showing {
  const pinned = pin && sittings.find(({ game }) => game === pin.game);
  if (pinned && time >= pinned.begunAt + pinned.delayMs && !hasLapsed(sittings, pin, time))
    return { game: pinned.game, isChosen: true };
  return { game: latestSitting(sittings, time)?.game ?? null, isChosen: false };
}

/** A pin waits for the delay of the game on air, since the player may have made it because that game has ended. */
export function pinAirsAt(sittings: readonly Sitting[], onAir: string | null, time: number): number {
  const shown = sittings.find(({ game }) => game === onAir);
  return shown && time < (resultAirsAt(shown) ?? Infinity) ? time + shown.delayMs : time;
}
