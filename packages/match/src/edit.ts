import {
  aidsOf,
  applyEdit,
  applyEvents,
  by,
  EDIT,
  type Edit,
  type GameEvent,
  type GameState,
  isAidEdit,
  isDiceDown,
  type Refusal,
  type Seat,
  type UndoEdit,
} from '@sandtable/engine';
import { seal, unseal } from '@sandtable/record';
import type { Action, GameSnapshot } from './history.ts';
import { isTooLongToUndo } from './length.ts';
import { type Context, type Match, type Outcome, refuse } from './match.ts';
import { forcedEnding, JUDGE_HAS_PAUSED, OVER } from './play.ts';
import { diceKeysOf, NOT_STARTED, openDice, recordStep } from './revise.ts';

const TOO_LONG = refuse('This game is as long as one may be, and takes no more edits');
const CANNOT_UNDO = refuse('That can no longer be undone: it has been changed since, or undone already');
const WOULD_STRAND = refuse('To undo that would leave something off the table');
const OUT_OF_TIME = refuse('You are out of time, so you can undo nothing');
const REFEREED = refuse('This game has a referee, so its pieces move only by its rules, or by a correction');

/** The edit as it will be stored and made public. */
function prepare(
  match: Match,
  edit: Edit,
  { system }: Context,
): { edit: Edit; refusal?: undefined } | Refusal {
  if (!isAidEdit(edit)) return system.readEdit?.(edit) ?? REFEREED;
  if (edit.kind !== 'marker' || !edit.faceDown) return { edit };
  const [key] = diceKeysOf(match.lobby);
  const hidden = { ...edit, label: '', sealed: seal(key, edit.label) };
  return { edit: hidden };
}

/** How many things lie beyond the table's far edges, where an undo could put them once it has been resized. */
function countStranded(state: GameState): number {
  const { width, depth, terrain, zones } = state.table;
  const places = [
    ...Object.values(state.pieces).map(({ at }) => at),
    ...Object.values(aidsOf(state).items).map((aid) => ('at' in aid ? aid.at : null)),
    ...[...terrain, ...zones].map(({ shape }) => shape.centre),
  ];
  return places.filter((at) => at && (at.x > width || at.y > depth)).length;
}

function undoEdit(match: Match, play: GameSnapshot, seat: Seat, edit: UndoEdit, context: Context): Outcome {
  if (isDiceDown(play.state, seat)) return OUT_OF_TIME;
  const last = play.edits?.findLast((each) => each.seat === seat);
  if (last?.revision !== edit.revision) return CANNOT_UNDO;
  const events: GameEvent[] = [
    { rule: EDIT, seat, text: by(seat, 'undo this: ', ...last.text), changes: last.changes },
  ];
  const step = { events, state: applyEvents(play.state, events), dicePosition: play.dicePosition };
  if (countStranded(step.state) > countStranded(play.state)) return WOULD_STRAND;
  return recordStep(match, play, { ...step, action: { kind: 'edit', seat, edit } }, context);
}

/** An edit names no revision: each is checked against the things that it touches. The form of an aid's has been checked. */
export function edit(match: Match, seat: Seat, asked: Edit, context: Context): Outcome {
  const { lobby, play } = match;
  if (!play) return NOT_STARTED;
  if (play.state.result) return OVER;
  // At a refereed table, only an aid's edit can be undone.
  const isAid = isAidEdit(asked) || (asked.kind === 'undo' && !context.system.rules.edit);
  if (play.state.pausedByJudge && !isAid) return JUDGE_HAS_PAUSED;
  // Otherwise one player could make the game so long that it is drawn.
  if (isTooLongToUndo(play)) return TOO_LONG;
  const ending = forcedEnding(match, context);
  if (ending) return ending;
  if (asked.kind === 'undo') return undoEdit(match, play, seat, asked as UndoEdit, context);

  const prepared = prepare(match, asked, context);
  if (prepared.refusal) return prepared;
  const dice = openDice(lobby, play.dicePosition, context);
  const editing = {
    seat,
    revision: play.revision + 1,
    unseal: (sealed: string) => unseal(diceKeysOf(lobby), sealed),
  };
  const result = applyEdit(context.system.rules.edit, play.state, prepared.edit, editing, dice);
  if (result.refusal) return result;
  const hasShownSomething = dice.position > play.dicePosition || asked.kind === 'turn-up';
  const action: Action = { kind: 'edit', seat, edit: prepared.edit };
  const undo = hasShownSomething ? null : result.undo;
  return recordStep(match, play, { ...result, action, dicePosition: dice.position, undo }, context);
}
