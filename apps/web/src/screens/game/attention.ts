import { effect, signal } from '@preact/signals';
import { isPaused } from '@sandtable/engine';
import type { GameController } from '../../controller/game-controller.ts';
import { rematchRequest } from './rematch-request.ts';
import { play } from './sound/synth.ts';

/** The game has begun while its host was in another tab. */
const hasUnseenGuest = signal(false);

export function chime(): void {
  play('wanted');
}

/** For a host whose lobby has just become a game. */
export function announceGuest(): void {
  chime();
  hasUnseenGuest.value = document.hidden;
  const see = (): void => {
    hasUnseenGuest.value = false;
  };
  document.addEventListener('visibilitychange', see, { once: true });
}

/** An open table asks for no decisions, but its players may pass the turn. */
function hasTurn({ rules, state, store }: GameController): boolean {
  const { awaiting } = state.value;
  return !!rules.edit && awaiting?.seat === store.seat.value && !isPaused(state.value);
}

/** What the player is wanted for, if anything. */
function callTo(controller: GameController): string | undefined {
  if (rematchRequest(controller)?.isOwn === false) return 'Rematch?';
  const decision = controller.decision.value;
  const asker = controller.match.value.proposal?.seat;
  const isAsked = !!controller.player && asker !== undefined && asker !== controller.store.seat.value;
  const mustDecide =
    decision !== null && !controller.isSilenced(decision) && !controller.autoSetup.isOn.value;
  if (mustDecide || isAsked) return 'Your move';
  return hasTurn(controller) ? 'Your turn' : undefined;
}

/** Says in the tab's title, and with a chime, when the player is wanted. Returns how to stop. */
export function callForAttention(controller: GameController): () => void {
  let wasWanted =
    controller.decision.peek() !== null || hasTurn(controller) || controller.state.peek().result !== null;
  return effect(() => {
    const call = callTo(controller);
    const news = call ?? (hasUnseenGuest.value && 'Your opponent is here');
    const role = controller.player
      ? ''
      : `${controller.state.value.result || controller.playback?.moment.value ? 'Replay' : 'Watching'} · `;
    document.title = `${news ? `● ${news} · ` : role}${controller.match.value.scenario.name} · Sandtable`;
    if (call && !wasWanted) chime();
    wasWanted = call !== undefined;
  });
}
