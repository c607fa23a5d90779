// Ignores the second press of a double click, double tap or repeated key if the first put another control under it.

/** The longest gap from a release to the next press. A mouse needs none, since the system counts its clicks. */
export const DOUBLE_TAP_MS = 500;
export const DOUBLE_KEY_MS = 350;
export const DOUBLE_TAP_PX = 40;

/** The controls near a tap are sampled on a grid with this spacing. */
const SAMPLE_PX = DOUBLE_TAP_PX / 2;
const SAMPLES = [-2, -1, 0, 1, 2];

/** A dialog counts as a control, since a press on its backdrop closes it. */
const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, [role=button]';

interface Control {
  readonly element: Element;
  /** The control's label. An element whose label has changed counts as a different control. */
  readonly words: string;
}

function controlOf(target: EventTarget | null): Control | undefined {
  const nearest = target instanceof Element ? target.closest(CONTROLS) : null;
  const element = (nearest instanceof HTMLLabelElement && nearest.control) || nearest;
  return element ? { element, words: `${element.ariaLabel} ${element.textContent}` } : undefined;
}

function isSame(control: Control, other: Control | undefined): boolean {
  return control.element === other?.element && control.words === other.words;
}

/** The latest presses of the pointer, or of the keys. They are kept apart, since Shift or Alt repeats during a click. */
class Presses<Press extends Event> {
  previous: Press | undefined;
  releasedAt = -Infinity;
  isRepeat = false;
  /** The targets of the latest press, and of the first press of its series. */
  latest: Control | undefined;
  private first: Control | undefined;

  note(press: Press, isRepeat: boolean): void {
    // A third press is compared with the first, since the second may have been ignored.
    if (!this.isRepeat) this.first = this.latest;
    this.latest = controlOf(press.target);
    this.previous = press;
    this.isRepeat = isRepeat;
  }

  guard(event: Event): void {
    const control = this.isRepeat && controlOf(event.target);
    if (!control || (isSame(control, this.first) && !control.element.closest('[data-once]'))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

const pointer = new Presses<PointerEvent>();
const keys = new Presses<KeyboardEvent>();
/** The controls round the latest tap as it came down, by column and row of `SAMPLES`. */
let around: (Control | undefined)[][] = [];

/** Whether the latest click or tap repeats the one before so soon that it may be accidental. */
export function isRepeatedClick(): boolean {
  return pointer.isRepeat;
}

/** Whether the latest key is held down, or has been struck twice. */
export function isRepeatedKey(): boolean {
  return keys.isRepeat;
}

function controlsAround({ clientX, clientY }: PointerEvent): typeof around {
  return SAMPLES.map((column) =>
    SAMPLES.map((row) =>
      controlOf(document.elementFromPoint(clientX + column * SAMPLE_PX, clientY + row * SAMPLE_PX)),
    ),
  );
}

/** Whether a tap is on a different control that was already there at the previous tap, and so is deliberate. */
function isOnNeighbour(press: PointerEvent, across: number, down: number): boolean {
  const control = controlOf(press.target);
  if (!control || control.element === pointer.latest?.element) return false;
  const nearest = (distance: number): number => SAMPLES.indexOf(Math.round(distance / SAMPLE_PX));
  return isSame(control, around[nearest(across)]?.[nearest(down)]);
}

function repeatsTap(press: PointerEvent): boolean {
  const { previous, releasedAt } = pointer;
  if (!previous || press.timeStamp - releasedAt >= DOUBLE_TAP_MS) return false;
  const [across, down] = [press.clientX - previous.clientX, press.clientY - previous.clientY];
  return Math.hypot(across, down) <= DOUBLE_TAP_PX && !isOnNeighbour(press, across, down);
}

function onPointerDown(press: PointerEvent): void {
  const isTap = press.pointerType !== 'mouse';
  pointer.note(press, isTap && repeatsTap(press));
  around = isTap ? controlsAround(press) : [];
  keys.previous = undefined;
}

function onMouseEvent(event: MouseEvent): void {
  // A key or a script made this click.
  if (event.detail === 0) return;
  // A screen reader may click with no pointer event.
  const isFresh = event.timeStamp - pointer.releasedAt < DOUBLE_TAP_MS;
  // Pointer events do not count clicks, so use `detail`. Not for taps, where it also counts those on a neighbour.
  const isTap = isFresh && pointer.previous?.pointerType === 'touch';
  pointer.isRepeat = (isFresh && pointer.isRepeat) || (!isTap && event.detail > 1);
  pointer.guard(event);
}

function onKeyDown(press: KeyboardEvent): void {
  const isSoonAfter = keys.previous?.key === press.key && press.timeStamp - keys.releasedAt < DOUBLE_KEY_MS;
  keys.note(press, press.repeat || isSoonAfter);
  if (press.key === 'Enter' || press.key === ' ') keys.guard(press);
}

function noteRelease(event: Event): void {
  (event.type === 'keyup' ? keys : pointer).releasedAt = event.timeStamp;
}

/**
 * Lets a repeated press reach only the control that the first was on, so that a stepper can still be pressed quickly. A
 * control that then stands for something else, such as the next row's Remove, opts out of repeats with `data-once`.
 */
export function guardDoublePresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseEvent, true);
  addEventListener('click', onMouseEvent, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerup', noteRelease, true);
  addEventListener('keyup', noteRelease, true);
}
