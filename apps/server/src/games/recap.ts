import { applyEvents, type Seat } from '@sandtable/engine';
import type { Match, Revision } from '@sandtable/match';
import type { Recap } from '@sandtable/protocol';
import type { Storage } from '../storage/storage.ts';
import { revisionView } from './views.ts';

/** More than a turn of the largest army. */
const MOST_REVISIONS = 120;

function isMoveBy(seat: Seat, { action }: Revision): boolean {
  return (action.kind === 'command' || action.kind === 'edit') && action.seat === seat;
}

/** What followed a revision. A seat has also seen the game's start, and all before its own last move. */
export async function recapOf(
  storage: Storage,
  { id, play }: Match,
  seat: Seat,
  after: number,
): Promise<Recap | undefined> {
  const latest = play?.revision ?? 0;
  const earliest = Math.max(1, after, latest - MOST_REVISIONS);
  if (earliest >= latest) return undefined;
  const { initial, revisions } = await storage.past(id, earliest);
  const first = revisions.findLastIndex((each) => each.revision <= earliest || isMoveBy(seat, each)) + 1;
  if (first === revisions.length) return undefined;
  const state = revisions.slice(0, first).reduce((state, { events }) => applyEvents(state, events), initial);
  return { state, revisions: revisions.slice(first).map(revisionView) };
}
