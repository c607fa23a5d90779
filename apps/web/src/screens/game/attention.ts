import { effect } from '@preact/signals';
import type { GameController } from '../../controller/game-controller.ts';
import { play } from './sound/synth.ts';

/** Says in the tab's title, and with a chime, when the player is wanted. Returns how to stop. */
export function callForAttention(controller: GameController): () => void {
  let wasWanted = controller.decision.peek() !== null;
  return effect(() => {
    const decision = controller.decision.value;
    const asker = controller.match.value.proposal?.seat;
    const isAsked = !!controller.player && asker !== undefined && asker !== controller.store.seat.value;
    const isWanted =
      (decision !== null && !controller.isSilenced(decision) && !controller.autoSetup.isOn.value) || isAsked;
    const role = controller.player
      ? ''
      : `${controller.state.value.result || controller.playback?.moment.value ? 'Replay' : 'Watching'} · `;
    document.title = `${isWanted ? '● Your move · ' : role}${controller.match.value.scenario.name} · Sandtable`;
    if (isWanted && !wasWanted) play('wanted');
    wasWanted = isWanted;
  });
}
