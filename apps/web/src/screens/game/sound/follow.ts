import { effect } from '@preact/signals';
import type { GameController } from '../../../controller/game-controller.ts';
import { isStill } from '../motion.ts';
import { soundsOf } from './score.ts';
import { play } from './synth.ts';

/** A game that is hurried along would be a din. */
const LEAST_GAP_MS = 200;

/** Plays the table's sounds while it is in view. Returns how to stop. */
export function soundTable({ store, state, refusal }: GameController): () => void {
  let lastHeard = performance.now();
  const stopNews = effect(() => {
    const entry = store.newEntry.value;
    if (!entry || document.hidden) return;
    if (state.peek().result) play('ended', 800);
    if (performance.now() - lastHeard < LEAST_GAP_MS) return;
    lastHeard = performance.now();
    for (const [sound, time] of soundsOf(entry.reports)) play(sound, isStill() ? 0 : time);
  });
  let lastRefused = -Infinity;
  const stopRefusals = effect(() => {
    // One refusal may take several moves with it.
    if (!refusal.value || performance.now() - lastRefused < LEAST_GAP_MS) return;
    lastRefused = performance.now();
    play('refused');
  });
  return () => {
    stopNews();
    stopRefusals();
  };
}
