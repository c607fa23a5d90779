import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Sitting } from '../../game/sitting.ts';
import { lastToAct, unitInHand } from './actor.ts';
import { Fitted } from './Fitted.tsx';
import './ActingUnit.css';

export function ActingUnit({ sitting }: { sitting: Sitting }): VNode {
  const last = useComputed(() => lastToAct(sitting.state.value, sitting.store.log.value));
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
