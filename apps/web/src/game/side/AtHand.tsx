import { useComputed } from '@preact/signals';
import type { Decision, PieceId } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { piecesThatCanAct } from '../../tools/offers.ts';
import type { Sitting } from '../sitting.ts';

/** The piece under the pointer or in hand. It stays up until the next decision, so that the panel does not jump about. */
function Card({ sitting }: { sitting: Sitting }): VNode {
  const { hand, selection, skin } = sitting;
  const wanted = useComputed(() => {
    const inHand = hand.isDragging ? hand.held.value?.piece : hand.hovered.value?.id;
    return (
      inHand ??
      sitting.pointedOut.value[0] ??
      selection.piece.value ??
      selection.intent.value?.acting ??
      sitting.focus.value
    );
  });
  const state = sitting.state.value;
  const intent = selection.intent.value;
  const last = useRef<PieceId | undefined>(undefined);
  const asked = useRef<Decision | undefined>(undefined);
  if (intent && intent.decision !== asked.current) {
    const able = [...piecesThatCanAct(intent)];
    if (!able.includes(last.current ?? '')) last.current = able[0] ?? last.current;
    asked.current = intent.decision;
  }
  last.current = wanted.value ?? last.current;
  const piece =
    state.pieces[last.current ?? ''] ??
    Object.values(state.pieces).find(({ seat }) => seat === (sitting.store.seat.value ?? 0));
  return <div class="side-card">{piece && <skin.PieceCard state={state} piece={piece} />}</div>;
}

function Outlook({ sitting }: { sitting: Sitting }): VNode | null {
  const state = sitting.state.value;
  const preview = sitting.plan.value?.preview;
  const foreseen = preview && !preview.refusal ? preview.forecast.outlook : null;
  const outlook = foreseen ?? sitting.rules.outlook(state);
  if (!outlook) return null;
  return (
    <section class="card outlook">
      <h3>
        {outlook.title}
        {foreseen && ', after this move'}
      </h3>
      {outlook.lines.map(({ seat, text }) => (
        <p key={`${seat} ${text}`}>
          {seat !== null && (
            <b class={`seat-${seat}`}>
              <bdi>{state.sides[seat].name}</bdi>{' '}
            </b>
          )}
          {text}
        </p>
      ))}
    </section>
  );
}

/** The card of the piece that matters now, and how the score stands. */
export function AtHand({ sitting }: { sitting: Sitting }): VNode {
  return (
    <>
      <Card sitting={sitting} />
      <Outlook sitting={sitting} />
    </>
  );
}
