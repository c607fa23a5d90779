import type { Controls } from '../systems/skin.ts';
import { offerWithOptions } from '../tools/offers.ts';
import { TURN_STEP } from '../tools/turning.ts';
import { onKeys } from './keys.ts';
import type { Sitting } from './sitting.ts';

/** What the keys and buttons do in every game, as the help lists it. */
export const CONTROLS: Controls = [
  ['Drag a piece', 'Move it'],
  ['Alt', 'Drag without snapping'],
  ['Click a piece, then a target', 'Attack, or search'],
  ['E', 'Finish, or decline'],
  ['H', 'Against the bot or the table: show a hint, then play it'],
  ['Ctrl+Z', 'Undo'],
  ['Esc', 'Cancel'],
  ['Right-drag, or M', 'Measure'],
  ['Double-click the ground, or P', 'Point a place out'],
  ['Wheel, drag the ground', 'Zoom and pan'],
  ['F', 'Fit the table'],
  ['←, →, K', 'When watching: step back, step on, and play or pause'],
];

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
  return onKeys({
    ...Object.fromEntries(digits),
    escape: () => hand.cancel(),
    ' ': () => hand.held.peek() !== undefined && hand.addCorner(),
    enter: () => sitting.confirmDraft(),
    r: () => hand.turn(TURN_STEP),
    q: () => hand.turn(-TURN_STEP),
    h: () => void sitting.hint(),
    m: () => toggleMeasuring(sitting),
    e: () => sitting.take(sitting.decision.peek()?.offers.filter(({ role }) => role === 'finish') ?? []),
    'ctrl+z': () => sitting.undo(),
  });
}
