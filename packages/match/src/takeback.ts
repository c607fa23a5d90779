import { applyChanges, type Change, type GameState, type Seat } from '@sandtable/engine';
import { takenBack } from '@sandtable/record';
import { produceWithPatches } from 'immer';
import type { Revision } from './history.ts';
import { recordedRevision } from './record.ts';

/** All of a game so far. It is not kept in memory, so it is fetched for the few changes that need it. */
export interface Past {
  readonly initial: GameState;
  readonly revisions: readonly Revision[];
}

/** The revision of a seat's last command, or correction, that still stands. */
export function lastCommandOf({ revisions }: Past, seat: Seat): number | undefined {
  const gone = takenBack(revisions.map(recordedRevision));
  return revisions.findLast(
    ({ revision, action }) =>
      (action.kind === 'command' || action.kind === 'correction') &&
      action.seat === seat &&
      !gone.has(revision),
  )?.revision;
}

/** The changes that lead from the present back to just before a revision. */
export function changesBackTo({ initial, revisions }: Past, revision: number): Change[] {
  const changesIn = (some: readonly Revision[]): Change[] =>
    some.flatMap(({ events }) => events.flatMap(({ changes }) => changes));
  const then = applyChanges(initial, changesIn(revisions.slice(0, revision - 1)));
  const [, , back] = produceWithPatches(then, (draft) => {
    applyChanges(draft, changesIn(revisions.slice(revision - 1)));
  });
  return back;
}
