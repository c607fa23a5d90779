import { effect } from '@preact/signals';
import { kept } from './preferences.ts';
import type { Sitting } from './sitting.ts';

export const soundOn = kept('sandtable.sound', true);

let audio: AudioContext | undefined;

/** Two soft notes. Browsers allow no sound until the page has been used. */
function chime(): void {
  if (!soundOn.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + index * 0.11;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.05, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.09);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

/** Says in the tab's title, and with a chime, when the player is wanted. Returns how to stop. */
export function callForAttention(sitting: Sitting): () => void {
  let wasWanted = sitting.decision.peek() !== null;
  return effect(() => {
    const decision = sitting.decision.value;
    const asker = sitting.match.value.proposal?.seat;
    const isAsked = !!sitting.player && asker !== undefined && asker !== sitting.store.seat.value;
    const isWanted = (decision !== null && !sitting.isSilenced(decision)) || isAsked;
    document.title = `${isWanted ? '● Your move · ' : ''}${sitting.match.value.scenario.name} · Sandtable`;
    if (isWanted && !wasWanted) chime();
    wasWanted = isWanted;
  });
}
