import { scoreOf } from '@sandtable/engine';
import { type Frame, wordsOf } from '@sandtable/record';

/** A moment that is marked on the timeline. */
export interface Milestone {
  readonly revision: number;
  /** The start of a round, or the side that gained. */
  readonly kind: 'round' | 'seat-0' | 'seat-1';
  readonly label: string;
  readonly title: string;
}

/** Where each round begins, and where the score changes. */
export function milestonesOf(frames: readonly Frame[]): Milestone[] {
  const milestones: Milestone[] = [];
  let rounds = 0;
  for (const [revision, { state, events }] of frames.entries()) {
    const opening = events.findLast(({ round = 0 }) => round > rounds);
    if (opening?.round) {
      rounds = opening.round;
      milestones.push({
        revision,
        kind: 'round',
        label: `${rounds}`,
        title: wordsOf(state, opening.text ?? []),
      });
    }
    const [now, before] = [scoreOf(state), scoreOf(frames[revision - 1]?.state ?? state)];
    const swing = now[0] - before[0] - (now[1] - before[1]);
    if (revision > 1 && now.join() !== before.join()) {
      milestones.push({
        revision,
        kind: swing >= 0 ? 'seat-0' : 'seat-1',
        label: '',
        title: `The score goes to ${now.join(' : ')}`,
      });
    }
  }
  return milestones;
}
