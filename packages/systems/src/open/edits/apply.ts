import type { Editing, Seat } from '@sandtable/engine';
import { checkDiceDown } from '../dice-down.ts';
import type { OpenEdit } from './edit.ts';
import type { Game, Of } from './editing.ts';
import { giveTurn, score, setMeasure, setRound } from './keeping-score.ts';
import { changeTray, counter, writeCard } from './marking.ts';
import { clearTrails, move } from './moving.ts';
import { addUnit, copy, deletePieces, putAway } from './mustering.ts';
import { addTerrain, addZone, changeTable, lock, nameZone, removeFeatures, reshape } from './table.ts';

type Handler<E> = (game: Game, edit: E, editing: Editing) => void;

/** For an edit that needs to know only who made it. */
function bySeat<E>(handle: (game: Game, edit: E, seat: Seat) => void): Handler<E> {
  return (game, edit, { seat }) => handle(game, edit, seat);
}

const HANDLERS: { readonly [K in OpenEdit['kind']]: Handler<Of<K>> } = {
  move: bySeat(move),
  'clear-trails': bySeat(clearTrails),
  add: addUnit,
  copy: copy,
  'put-away': bySeat(putAway),
  delete: bySeat(deletePieces),
  counter: bySeat(counter),
  card: bySeat(writeCard),
  tray: bySeat(changeTray),
  lock: bySeat(lock),
  table: bySeat(changeTable),
  'add-terrain': addTerrain,
  'add-zone': addZone,
  'name-zone': bySeat(nameZone),
  reshape: bySeat(reshape),
  'remove-features': bySeat(removeFeatures),
  round: bySeat(setRound),
  score: bySeat(score),
  turn: bySeat(giveTurn),
  measure: bySeat(setMeasure),
};

export function applyOpenEdit(game: Game, edit: OpenEdit, editing: Editing): void {
  checkDiceDown(game.state, edit, editing.seat);
  (HANDLERS[edit.kind] as Handler<OpenEdit>)(game, edit, editing);
}
