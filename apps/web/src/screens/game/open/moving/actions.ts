// What can be done to a selection, besides moving it.
import { inches, whole } from '@sandtable/geometry';
import type { MatchView } from '@sandtable/protocol';
import type { PieceEdit } from '@sandtable/systems/open';
import type { GameController } from '../../../../controller/game-controller.ts';
import { type Group, groupFrom, middleOf } from './carry.ts';
import type { Hand } from './hand.ts';

const COPY_GAP = inches(0.5);

function idsOf(pieces: Group): string[] {
  return pieces.map(({ id }) => id);
}

function edit(hand: Hand, change: PieceEdit): void {
  hand.letGo();
  void hand.controller.edit(change);
}

/** A tray by itself loses its models one at a time. */
export function losesOne(hand: Hand, [piece, ...others]: Group): boolean {
  return others.length === 0 && (piece.tray?.models ?? 0) > 1 && !hand.partOf(piece);
}

export function putAway(hand: Hand, pieces: Group, as: 'reserve' | 'casualty'): void {
  edit(hand, { kind: 'put-away', pieces: idsOf(pieces), as });
  hand.pick([]);
}

export function removeCasualties(hand: Hand, pieces: Group): void {
  if (losesOne(hand, pieces)) {
    edit(hand, { kind: 'tray', piece: pieces[0].id, by: -1 });
    return;
  }
  for (const piece of pieces) {
    const part = hand.partOf(piece);
    if (part) edit(hand, { kind: 'tray', piece: piece.id, by: -part });
  }
  const rest = groupFrom(pieces.filter((piece) => !hand.partOf(piece)));
  if (rest) putAway(hand, rest, 'casualty');
  else hand.pick([]);
}

export function deletePieces(hand: Hand, pieces: Group): void {
  edit(hand, { kind: 'delete', pieces: idsOf(pieces) });
  hand.pick([]);
}

/** The selection's trails or, if it has none, everyone's. */
export function clearTrails(hand: Hand): void {
  const picked = hand.picked.peek();
  edit(hand, { kind: 'clear-trails', ...(picked?.some(({ trail }) => trail) && { pieces: idsOf(picked) }) });
}

/** The copies stand beside them, toward the middle of the table, and become the selection. */
export function copy(hand: Hand, pieces: Group): void {
  const { controller } = hand;
  const { x: middle } = middleOf(pieces);
  const half = Math.max(...pieces.map(({ at, radius }) => Math.abs((at?.x ?? middle) - middle) + radius));
  const way = middle < hand.state.peek().table.width / 2 ? 1 : -1;
  const offset = whole({ x: way * (2 * half + COPY_GAP), y: 0 });
  hand.letGo();
  hand.inTurn(async () => {
    if (!(await controller.edit({ kind: 'copy', pieces: idsOf(pieces), offset }))) return;
    const entry = controller.confirmed.log
      .peek()
      .findLast(({ editor }) => editor === controller.store.seat.peek());
    if (!hand.held.peek()) hand.pick(hand.modelsOf(entry?.reports[0]?.about ?? []));
  });
}

export function pickAll(hand: Hand): void {
  const seat = hand.controller.store.seat.peek();
  hand.pick(Object.values(hand.state.peek().pieces).filter((piece) => piece.at && piece.seat === seat));
}

export function lastEditOf({
  match,
  store,
}: GameController): NonNullable<MatchView['undoableEdits']>[number] | undefined {
  return match.value.undoableEdits?.find(({ seat }) => seat === store.seat.value);
}

/** Puts back what is held, or else undoes this player's last edit, even one that is still on its way. */
export function undo(hand: Hand): void {
  if (hand.letGo()) return;
  hand.inTurn(() => {
    const last = lastEditOf(hand.controller);
    return last && hand.controller.edit({ kind: 'undo', revision: last.revision });
  });
}
