import { computed, effect } from '@preact/signals';
import type { Sitting } from '../game/sitting.ts';
import { concernsOf } from './concerns.ts';
import type { Tutor } from './tutor.ts';

const TICK_MS = 250;

function isLookingAway(): boolean {
  return document.hidden || document.querySelector('dialog[open]') !== null;
}

/** Tells a tutor what happens in a game, and what its player is doing. Returns how to stop. */
export function followGame(sitting: Sitting, tutor: Tutor, isHeld: () => boolean): () => void {
  const { log } = sitting.store;
  // Of a game that is taken up again, only the last thing to happen is news.
  let seen = Math.max(0, log.peek().length - 1);
  const stopWitnessing = effect(() => {
    for (const { reports } of log.value.slice(seen)) tutor.witness(reports);
    seen = log.value.length;
  });

  const concerns = computed(() =>
    concernsOf({
      intent: sitting.selection.intent.value,
      refusal: sitting.refusal.value,
      plan: sitting.plan.value,
      held: sitting.hand.held.value,
      considered: sitting.considered.value,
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
