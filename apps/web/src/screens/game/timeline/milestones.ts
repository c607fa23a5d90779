import { type GameState, scoreOf, wordsOf } from '@sandtable/engine';
import type { LogEntry } from '@sandtable/protocol';
import type { Frame } from '@sandtable/record';
import { describeResult } from '../describe-result.ts';

/** A moment that is marked on the timeline. */
export interface Milestone {
  readonly revision: number;
  /** The start of a round, or the side that gained. */
  readonly kind: 'round' | 'seat-0' | 'seat-1';
  readonly label: string;
  readonly title: string;
}

/** More numbers than this would overprint on a narrow screen. */
const MOST_LABELS = 8;

/** Where each round begins. The log tells that, so it needs none of the past to be fetched. */
export function roundsIn(state: GameState, log: readonly LogEntry[]): Milestone[] {
  const openings = new Map<number, Omit<Milestone, 'label'>>();
  for (const { revision, reports } of log) {
    for (const { round, text = [] } of reports) {
      if (round && !openings.has(round))
        openings.set(round, { revision, kind: 'round', title: wordsOf(state, text) });
    }
  }
  const every = Math.ceil(openings.size / MOST_LABELS);
  return [...openings].map(([round, opening]) => ({
    ...opening,
    label: round % every === 0 ? `${round}` : '',
  }));
}

export function scoresIn(frames: readonly Frame[]): Milestone[] {
  return frames.flatMap(({ state }, revision): Milestone[] => {
    const [now, before] = [scoreOf(state), scoreOf(frames[revision - 1]?.state ?? state)];
    if (revision <= 1 || now.join() === before.join()) return [];
    const swing = now[0] - before[0] - (now[1] - before[1]);
    return [
      {
        revision,
        kind: swing >= 0 ? 'seat-0' : 'seat-1',
        label: '',
        title: [`The score goes to ${now.join(' : ')}`, describeResult(state)].filter(Boolean).join('. '),
      },
    ];
  });
}
