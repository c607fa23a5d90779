import { computed, effect } from '@preact/signals';
import type { GameController } from '../../../controller/game-controller.ts';
import { concernsOf } from './concerns.ts';
import type { Tutor } from './tutor.ts';

const TICK_MS = 250;

function isLookingAway(): boolean {
  return document.hidden || document.querySelector('dialog[open]') !== null;
}

/** Tells a tutor what happens in a game, and what its player is doing. Returns how to stop. */
export function followGame(controller: GameController, tutor: Tutor, isHeld: () => boolean): () => void {
  const { log } = controller.confirmed;
  // Of a game that is taken up again, only the last thing to happen is news.
  let seen = Math.max(0, log.peek().length - 1);
  const stopWitnessing = effect(() => {
    for (const { reports } of log.value.slice(seen)) tutor.witness(reports, controller.state.peek().stage);
    seen = log.value.length;
  });

  const concerns = computed(() =>
    concernsOf({
      intent: controller.selection.intent.value,
      refusal: controller.refusal.value,
      plan: controller.plan.value,
      held: controller.tool.held.value,
      considered: controller.considered.value,
    }),
  );
  const timer = setInterval(() => {
    if (!isLookingAway()) tutor.tick(TICK_MS, concerns.value, isHeld());
  }, TICK_MS);

  return () => {
    stopWitnessing();
    clearInterval(timer);
  };
}
