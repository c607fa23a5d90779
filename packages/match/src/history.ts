import {
  applyEvents,
  type Change,
  type Correction,
  type Edit,
  type GameEvent,
  type GameState,
  isAidEdit,
  isPaused,
  type Seat,
  type UncheckedCommand,
  type UndoEdit,
} from '@sandtable/engine';
import { type UndoableEdit, withEdit } from './edit-history.ts';

/** What the judge of a tournament did. `byMs` is what each seat's clock gains. */
type RulingAction = { readonly kind: 'ruling' } & (
  | { readonly ruling: 'start' | 'pause' | 'resume' | 'end' | 'amend' }
  | { readonly ruling: 'time'; readonly byMs: readonly [number, number] }
  | { readonly ruling: 'correction'; readonly correction: Correction }
  | { readonly ruling: 'takeback'; readonly undoes: number }
);

/** What caused a revision. */
export type Action =
  /** `restore` begins the fresh dice of a game from a backup. `too-long` ends one whose record is full. */
  | { readonly kind: 'start' | 'restore' | 'too-long' }
  | { readonly kind: 'command'; readonly seat: Seat; readonly command: UncheckedCommand }
  /** Back to just before `undoes`: freely, with the opponent's leave, or against a correction that was made on trust. */
  | { readonly kind: 'undo' | 'takeback' | 'objection'; readonly seat: Seat; readonly undoes: number }
  | {
      readonly kind: 'correction';
      readonly seat: Seat;
      readonly correction: Correction;
      readonly isOnTrust?: true;
    }
  | { readonly kind: 'edit'; readonly seat: Seat; readonly edit: Edit }
  | { readonly kind: 'clocks'; readonly seat: Seat; readonly paused: boolean }
  | {
      readonly kind: 'concede' | 'draw' | 'result' | 'out-of-time' | 'dice-down' | 'claim';
      readonly seat: Seat;
    }
  | RulingAction;

/** One stored step of a game. Revisions are only ever added: an undo is one more. */
export interface Revision {
  readonly revision: number;
  readonly time: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  /** How many dice the game has drawn, this revision's included. */
  readonly dicePosition: number;
  /** The changes that take it back, if it may be taken back freely. */
  readonly undo: readonly Change[] | null;
}

interface Undoable {
  readonly seat: Seat;
  readonly revision: number;
  readonly changes: readonly Change[];
  /** Under a clock in days: what the seat had left for that decision, and when. */
  readonly due?: { readonly since: number; readonly left: number };
}

interface Move {
  readonly revision: number;
  readonly time: number;
}

/** A game at one revision. */
export interface GameSnapshot {
  readonly revision: number;
  readonly time: number;
  readonly state: GameState;
  readonly dicePosition: number;
  /** One seat's unbroken run of commands that may be taken back, oldest first. */
  readonly undoable: readonly Undoable[];
  /** Both seats' edits that may be undone, oldest first. */
  readonly edits?: readonly UndoableEdit[];
  /** The corrections made on trust that can still be objected to, oldest first. */
  readonly onTrust?: readonly { readonly seat: Seat; readonly revision: number }[];
  /** Set while the latest revision is an edit, or amends the result. See `lastMove`. */
  readonly lastMove?: Move;
  /** The revision at which the move passed to whoever has it, or a pause ended. Snapshots from 0.1.0 lack it. */
  readonly passedAt?: number | undefined;
  /** The length of its revisions as JSON. Snapshots from 0.1.0 lack it, and count from there. */
  readonly size?: number;
}

/** The end of a game so far, or all of it. It is not kept in memory, so it is fetched for the few changes that need it. */
export interface MatchHistory {
  /** The state just before the first of `revisions`. */
  readonly initial: GameState;
  /** Up to the latest. There is at least one. */
  readonly revisions: readonly Revision[];
}

/** How many revisions came before those of a history. */
export function startOf({ revisions }: MatchHistory): number {
  return (revisions[0]?.revision ?? 1) - 1;
}

/** The revisions above `after`, if the history goes back that far. */
export function revisionsAfter(past: MatchHistory, after: number): readonly Revision[] | undefined {
  return after < startOf(past) ? undefined : past.revisions.slice(after - startOf(past));
}

/**
 * The last revision that was not an edit. Edits change nothing that a rule reads, so a command or a proposal that was
 * made since then is still good. Its time is of the last sign of play, which a loose marker or die is not. In a
 * finished game it is the revision that gave the result.
 */
export function lastMove(play: GameSnapshot): Move {
  return play.lastMove ?? { revision: play.revision, time: play.time };
}

/** Whether the game is as it was at a revision, but for edits. */
export function isCurrent(play: GameSnapshot, revision: number): boolean {
  return lastMove(play).revision <= revision && revision <= play.revision;
}

function afterEdit(
  play: GameSnapshot,
  step: Revision,
  seat: Seat,
  edit: Edit,
): Pick<GameSnapshot, 'edits' | 'lastMove'> {
  const { revision, time, events, undo } = step;
  const { edits = [] } = play;
  const last = lastMove(play);
  if (edit.kind === 'undo')
    return { lastMove: last, edits: edits.filter((each) => each.revision !== (edit as UndoEdit).revision) };
  const text = events.find((event) => event.text)?.text ?? [];
  const changes = events.flatMap((event) => event.changes);
  return {
    lastMove: isAidEdit(edit) ? last : { ...last, time },
    edits: withEdit(edits, changes, undo ? { seat, revision, text, changes: undo } : undefined),
  };
}

function undoableAfter(play: GameSnapshot, step: Revision): readonly Undoable[] {
  const { undoable, dicePosition, time, state } = play;
  const { revision, action, undo } = step;
  // Loose dice may be standing in for a rule, so they end free undos as the rules' own dice do.
  if (action.kind === 'edit') return step.dicePosition > dicePosition ? [] : undoable;
  if (action.kind === 'undo') return undoable.slice(0, -1);
  if (action.kind !== 'command' || !undo) return [];
  const own = undoable.filter(({ seat }) => seat === action.seat);
  const left = state.clocks?.perDecision && state.clocks.left[action.seat];
  return [
    ...own,
    { seat: action.seat, revision, changes: undo, ...(left && { due: { since: time, left } }) },
  ];
}

/** Whether a revision rolled dice or turned something up. What has been seen cannot freely be taken back. */
export function hasRevealed(before: GameSnapshot, step: Pick<Revision, 'dicePosition' | 'events'>): boolean {
  return step.dicePosition > before.dicePosition || step.events.some(({ turnedUp }) => turnedUp);
}

export function isJudgesCorrection(action: Action): boolean {
  return action.kind === 'ruling' && action.ruling === 'correction';
}

function onTrustAfter(play: GameSnapshot, step: Revision, state: GameState): Pick<GameSnapshot, 'onTrust'> {
  const { revision, action } = step;
  if (state.result || action.kind === 'dice-down' || hasRevealed(play, step) || isJudgesCorrection(action))
    return {};
  const onTrust = (play.onTrust ?? []).filter((act) => !('undoes' in action) || act.revision < action.undoes);
  if (action.kind === 'correction' && action.isOnTrust) onTrust.push({ seat: action.seat, revision });
  return onTrust.length > 0 ? { onTrust } : {};
}

/** The game one revision on, given the state that the revision leads to. */
export function advance(play: GameSnapshot, revision: Revision, state: GameState): GameSnapshot {
  const { action } = revision;
  const hasPassed =
    state.awaiting?.seat !== play.state.awaiting?.seat || isPaused(state) !== isPaused(play.state);
  return {
    revision: revision.revision,
    time: revision.time,
    state,
    dicePosition: revision.dicePosition,
    undoable: undoableAfter(play, revision),
    passedAt: hasPassed ? revision.revision : play.passedAt,
    ...onTrustAfter(play, revision, state),
    ...(action.kind === 'edit'
      ? afterEdit(play, revision, action.seat, action.edit)
      : play.edits && { edits: play.edits }),
    ...(play.state.result && { lastMove: lastMove(play) }),
    size: (play.size ?? 0) + JSON.stringify([revision.action, revision.events]).length,
  };
}

/** Brings a snapshot up to date from stored changes. It runs no rules, so a rules fix rewrites no game. */
export function resume(snapshot: GameSnapshot, revisions: readonly Revision[]): GameSnapshot {
  return revisions
    .filter(({ revision }) => revision > snapshot.revision)
    .reduce((play, revision) => advance(play, revision, applyEvents(play.state, revision.events)), snapshot);
}
