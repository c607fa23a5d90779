import { effect, untracked } from '@preact/signals';
import { offerWithOptions } from '../tools/offers.ts';
import { cursorKeys } from './cursor-keys.ts';
import { device } from './device.ts';
import { once, onKeys } from './keys.ts';
import { toggleSound } from './settings.ts';
import type { Sitting } from './sitting.ts';

function toggleOption({ selection, hand }: Sitting, index: number): void {
  const intent = selection.intent.peek();
  const offer = hand.plan.peek()?.offer ?? (intent && offerWithOptions(intent));
  const option = offer?.options?.[index];
  if (option && !option.unavailable()) selection.toggle(option.id);
}

export function toggleMeasuring({ hand }: Sitting): void {
  if (hand.isMeasuring.peek()) hand.putRulerAway();
  else hand.isMeasuring.value = true;
}

/** Returns how to stop. */
export function listenToShortcuts(sitting: Sitting): () => void {
  const { hand } = sitting;
  const digits = Array.from({ length: 9 }, (_, index) => [
    `${index + 1}`,
    () => toggleOption(sitting, index),
  ]);
  const stopShowing = effect(() => {
    const isUnseen = hand.held.value && !hand.pointer.value && !sitting.drafted.value;
    if (isUnseen && device.value === 'keys') untracked(() => sitting.cursor.appear());
  });
  const stopListening = onKeys({
    ...Object.fromEntries(digits),
    escape: () => hand.cancel(),
    ...cursorKeys(sitting),
    h: once(() => void sitting.hint()),
    s: toggleSound,
    m: () => toggleMeasuring(sitting),
    e: once(() =>
      sitting.take(sitting.decision.peek()?.offers.filter(({ role }) => role === 'finish') ?? []),
    ),
    // With Shift it means redo, which there is none of.
    'ctrl+z': ({ shiftKey }) => !shiftKey && sitting.undo(),
  });
  return () => {
    stopShowing();
    stopListening();
  };
}
