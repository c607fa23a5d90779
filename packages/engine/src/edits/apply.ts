import { NO_AIDS } from '../core/aids.ts';
import type { Dice } from '../core/dice.ts';
import { isDiceDown } from '../core/dice-down.ts';
import { type Advance, Game, type Refusal } from '../core/game.ts';
import type { GameState } from '../core/state.ts';
import {
  type AidEdit,
  type DiceEdit,
  EDIT,
  type Edit,
  type Editing,
  type Editor,
  EditRefused,
  refuseEdit,
} from './edit.ts';
import { rollLooseDice } from './loose-dice.ts';
import { placeAids } from './placing.ts';

const AID_EDITS: Readonly<Record<AidEdit['kind'], 'dice' | 'placing'>> = {
  roll: 'dice',
  'roll-on': 'dice',
  reroll: 'dice',
  scatter: 'dice',
  marker: 'placing',
  template: 'placing',
  ring: 'placing',
  note: 'placing',
  'move-aid': 'placing',
  relabel: 'placing',
  'turn-up': 'placing',
  'remove-aids': 'placing',
};

export function isAidEdit(edit: Edit): edit is AidEdit {
  return Object.hasOwn(AID_EDITS, edit.kind);
}

function isDiceEdit(edit: AidEdit): edit is DiceEdit {
  return AID_EDITS[edit.kind] === 'dice';
}

/** Makes an edit whose form has been checked. It is all or nothing, as a command is. */
export function applyEdit(
  editor: Editor | undefined,
  state: GameState,
  edit: Edit,
  editing: Editing,
  dice: Dice,
): Advance | Refusal {
  const game = new Game<GameState, never>(state, () => [], dice);
  try {
    if (state.result) refuseEdit('The game is over');
    if (isAidEdit(edit) && isDiceEdit(edit) && isDiceDown(state, editing.seat))
      refuseEdit('You are out of time, so your opponent rolls any dice that you need');
    if (!state.aids) game.note(EDIT, { aids: NO_AIDS });
    // An undo leaves the aids' place in the state, since the opponent's may be in it by then.
    game.undo.length = 0;
    if (!isAidEdit(edit)) (editor ?? refuseEdit('This game has a referee'))(game, edit, editing);
    else if (isDiceEdit(edit)) rollLooseDice(game, edit, editing);
    else placeAids(game, edit, editing);
  } catch (error) {
    if (error instanceof EditRefused) return { refusal: { rule: EDIT, text: error.message } };
    throw error;
  }
  return { state: game.state, events: game.events, undo: game.undo };
}
