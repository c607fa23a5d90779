import {
  applyChanges,
  type Change,
  type GameState,
  type Maker,
  type Refusal,
  type Rules,
} from '@sandtable/engine';
import { takenBack } from '@sandtable/record';
import { produceWithPatches } from 'immer';
import { isJudgesCorrection, type MatchHistory, type Revision, revisionsAfter, startOf } from './history.ts';
import { refuse } from './match.ts';
import { recordedRevision } from './record.ts';

/**
 * Returned by a change that needs more of the game's history than it was given. The history is slow to read, so
 * whatever can be refused without it is refused first.
 */
export const NEEDS_HISTORY = refuse('That needs the history of the game');
const BEFORE_DICE_DOWN = refuse('A move from before a clock ran out cannot be taken back');
const NOTHING_TO_TAKE_BACK = refuse('You have no move to take back');
const NO_MOVE_YET = refuse('There is no move to take back');
const RULED_SINCE = refuse(
  'The judge has corrected the game since that move, so only the judge can take it back',
);

/** The revision that a takeback would undo, together with all that follow it. */
interface TakebackTarget {
  readonly undoes: number;
  /** Its button's words, for an act that has no line in the log. */
  readonly act: string | undefined;
  readonly maker: Maker;
  readonly refusal?: undefined;
}

/** No rule reads the aids or the judge's pause, and no takeback touches them. */
function changesButForAids(revisions: readonly Revision[]): Change[] {
  return revisions
    .flatMap(({ events }) => events.flatMap(({ changes }) => changes))
    .filter(({ path }) => path[0] !== 'aids' && path[0] !== 'pausedByJudge');
}

function stateBefore({ initial, revisions }: MatchHistory, revision: number): GameState {
  return applyChanges(initial, changesButForAids(revisions.filter((each) => each.revision < revision)));
}

/**
 * A seat's last command or correction that still stands, passing over an End Turn or the like that showed nothing. For
 * the judge, it is anybody's.
 */
export function takebackTarget(past: MatchHistory, asker: Maker, rules: Rules): TakebackTarget | Refusal {
  const gone = takenBack(past.revisions.map(recordedRevision));
  for (const { revision, action, events } of past.revisions.toReversed()) {
    if (action.kind === 'dice-down') return BEFORE_DICE_DOWN;
    if (gone.has(revision)) continue;
    if (isJudgesCorrection(action))
      return asker === 'judge' ? { undoes: revision, act: undefined, maker: asker } : RULED_SINCE;
    if (action.kind !== 'command' && action.kind !== 'correction') continue;
    const maker = action.seat;
    if (asker !== 'judge' && maker !== asker) continue;
    const isLogged = events.some(({ text, heading }) => text && !heading);
    if (isLogged || action.kind === 'correction') return { undoes: revision, act: undefined, maker };
    const offers = rules.decision(stateBefore(past, revision))?.offers;
    const offer = offers?.find(({ id }) => id === action.command.offer);
    if (offer?.role !== 'finish') return { undoes: revision, act: offer?.label, maker };
  }
  if (startOf(past) > 0) return NEEDS_HISTORY;
  return asker === 'judge' ? NO_MOVE_YET : NOTHING_TO_TAKE_BACK;
}

/** The changes that lead from the present back to just before a revision, if the history goes back that far. */
export function changesBackTo(past: MatchHistory, revision: number): Change[] | undefined {
  const undone = revisionsAfter(past, revision - 1);
  if (!undone) return undefined;
  const [, , back] = produceWithPatches(stateBefore(past, revision), (draft) => {
    applyChanges(draft, changesButForAids(undone));
  });
  return back;
}
