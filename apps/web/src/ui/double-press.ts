// The first press of a double click, a double tap or a repeated key can put something else where the second one lands.

/** From one release to the next press. A mouse has no entry, because the system counts its clicks. */
export const DOUBLE_TAP_MS = 500;
export const DOUBLE_KEY_MS = 350;
export const DOUBLE_TAP_PX = 40;

/** A dialog is one too, since a press on its backdrop closes it. */
const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, [role=button]';

interface Control {
  readonly element: Element;
  /** An element that is given other words has become another control. */
  readonly words: string;
}

let previous: PointerEvent | KeyboardEvent | undefined;
let releasedAt = -Infinity;
let isRepeat = false;
/** What the latest press came down on, and what the press that it may repeat did. */
let latest: Control | undefined;
let first: Control | undefined;

/** Whether the latest press, of a pointer or a key, came so soon after the same press that it may be a slip. */
export function isRepeatedPress(): boolean {
  return isRepeat;
}

function controlOf({ target }: Event): Control | undefined {
  const nearest = target instanceof Element ? target.closest(CONTROLS) : null;
  const element = (nearest instanceof HTMLLabelElement && nearest.control) || nearest;
  return element ? { element, words: `${element.ariaLabel} ${element.textContent}` } : undefined;
}

function repeatsTap(press: PointerEvent): boolean {
  if (press.pointerType === 'mouse' || !(previous instanceof PointerEvent)) return false;
  const gap = Math.hypot(press.clientX - previous.clientX, press.clientY - previous.clientY);
  return gap <= DOUBLE_TAP_PX && press.timeStamp - releasedAt < DOUBLE_TAP_MS;
}

function repeatsKey(press: KeyboardEvent): boolean {
  const isSame = previous instanceof KeyboardEvent && previous.key === press.key;
  return press.repeat || (isSame && press.timeStamp - releasedAt < DOUBLE_KEY_MS);
}

function notePress(press: PointerEvent | KeyboardEvent, repeats: boolean): void {
  // A third press is compared with the first, since the second may have been ignored.
  if (!isRepeat) first = latest;
  latest = controlOf(press);
  previous = press;
  isRepeat = repeats;
}

function guardControl(event: Event): void {
  const control = isRepeat && controlOf(event);
  if (!control) return;
  const isSame = control.element === first?.element && control.words === first.words;
  if (isSame && !control.element.closest('[data-once]')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onMouseEvent(event: MouseEvent): void {
  // A key or a script made this click.
  if (event.detail === 0) return;
  // Pointer events do not count clicks, and a screen reader may click without any.
  isRepeat = event.detail > 1 || (isRepeat && event.timeStamp - releasedAt < DOUBLE_TAP_MS);
  guardControl(event);
}

function onKeyDown(event: KeyboardEvent): void {
  notePress(event, repeatsKey(event));
  if (event.key === 'Enter' || event.key === ' ') guardControl(event);
}

function onRelease({ timeStamp }: Event): void {
  releasedAt = timeStamp;
}

/**
 * Lets a repeated press reach only the control that the first was on, so that a stepper can still be pressed quickly. A
 * control that then stands for something else, such as the next row's Remove, opts out of repeats with `data-once`.
 */
export function guardDoublePresses(): void {
  addEventListener('pointerdown', (event) => notePress(event, repeatsTap(event)), true);
  addEventListener('mousedown', onMouseEvent, true);
  addEventListener('click', onMouseEvent, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('keyup', onRelease, true);
}
