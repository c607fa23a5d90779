import { useComputed } from '@preact/signals';
import type { Piece } from '@sandtable/engine';
import type { VNode } from 'preact';
import { logLines, piecesIn } from '../../game/side/log-lines.ts';
import type { Sitting } from '../../game/sitting.ts';
import { Fitted } from './Fitted.tsx';
import './ActingUnit.css';

/** The unit that a player is dragging, or that the decision is about. */
function unitInHand({ state, store, focus }: Sitting): Piece | undefined {
  const { pieces, awaiting } = state.value;
  const { ghost, group } = awaiting ? store.gestures.value[awaiting.seat] : {};
  const member = group?.[0]?.piece ?? '';
  const units = Object.values(pieces).filter(({ seat }) => seat !== null);
  return (
    units.find(({ id, members }) => id === ghost?.piece || members?.includes(member)) ??
    units.find(({ id }) => id === focus.value)
  );
}

/** From the log, and not from what this page has seen, so that a source that is reloaded shows the same. */
function lastToAct({ state, store }: Sitting): Piece | undefined {
  const subjects = logLines(store.log.value).map((line) => state.value.pieces[piecesIn(line)[0] ?? '']);
  return subjects.findLast((piece) => piece && piece.seat !== null);
}

export function ActingUnit({ sitting }: { sitting: Sitting }): VNode {
  const last = useComputed(() => lastToAct(sitting));
  const piece = useComputed(() => unitInHand(sitting) ?? last.value).value;
  return (
    <section class="plate acting-unit" aria-label="Acting unit" data-seat={piece?.seat}>
      {piece ? (
        <Fitted>
          <sitting.skin.PieceCard state={sitting.state.value} piece={piece} />
        </Fitted>
      ) : (
        <p class="plate-title">No unit has acted yet</p>
      )}
    </section>
  );
}
