import { effect } from '@preact/signals';
import type { Sitting } from './sitting.ts';
import { play } from './sound/synth.ts';

/** Says in the tab's title, and with a chime, when the player is wanted. Returns how to stop. */
export function callForAttention(sitting: Sitting): () => void {
  let wasWanted = sitting.decision.peek() !== null;
  return effect(() => {
    const decision = sitting.decision.value;
    const asker = sitting.match.value.proposal?.seat;
    const isAsked = !!sitting.player && asker !== undefined && asker !== sitting.store.seat.value;
    const isWanted =
      (decision !== null && !sitting.isSilenced(decision) && !sitting.steward.isOn.value) || isAsked;
    const role = sitting.player
      ? ''
      : `${sitting.state.value.result || sitting.playback?.moment.value ? 'Replay' : 'Watching'} · `;
    document.title = `${isWanted ? '● Your move · ' : role}${sitting.match.value.scenario.name} · Sandtable`;
    if (isWanted && !wasWanted) play('wanted');
    wasWanted = isWanted;
  });
}
