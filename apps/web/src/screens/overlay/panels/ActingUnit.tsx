import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { actingUnit, lastToAct } from './actor.ts';
import { Fitted } from './Fitted.tsx';
import './ActingUnit.css';

export function ActingUnit({ controller }: { controller: GameController }): VNode {
  const last = useComputed(() => lastToAct(controller.state.value, controller.store.log.value));
  const piece = useComputed(() => actingUnit(controller) ?? last.value).value;
  return (
    <section class="plate acting-unit" aria-label="Acting unit" data-seat={piece?.seat}>
      {piece ? (
        <Fitted>
          <controller.skin.PieceCard state={controller.state.value} piece={piece} />
        </Fitted>
      ) : (
        <p class="plate-title">No unit has acted yet</p>
      )}
    </section>
  );
}
