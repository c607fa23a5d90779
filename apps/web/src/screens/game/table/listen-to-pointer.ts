import { inches } from '@sandtable/geometry';
import type { Corrector } from '../../../controller/corrector.ts';
import type { PointerTool } from '../../../controller/pointer-tool.ts';
import type { Pointer } from '../../../renderer/pointer.ts';
import type { TableView } from '../../../renderer/view.ts';
import { captureDrag, isOutsideWindow } from '../../../ui/capture-drag.ts';
import { isRepeatedClick } from '../../../ui/double-press.ts';

const REACH_PX = 8;
const FINGER_PX = 16;
/** On a phone those few pixels can be inches. */
const FURTHEST_PULL = inches(0.4);
const [LEFT, RIGHT] = [0, 2];

/** Feeds the canvas's pointer events to a hand, or to the corrector while that is on, and leaves the rest to the camera. */
export function listenToPointer(
  view: TableView,
  hand: PointerTool,
  corrector: Corrector,
  signal: AbortSignal,
): void {
  const { canvas, camera } = view;
  const read = (event: PointerEvent): Pointer => {
    const { left, top } = canvas.getBoundingClientRect();
    const at = camera.toTable(event.clientX - left, event.clientY - top);
    const finger = event.pointerType === 'touch' ? FINGER_PX / camera.zoom : undefined;
    return {
      at,
      reach: Math.min(REACH_PX / camera.zoom, finger ? FURTHEST_PULL : Infinity),
      finger,
      exact: event.altKey,
      continues: event.shiftKey,
      repeats: isRepeatedClick(),
      isOutside: isOutsideWindow(event),
    };
  };
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal });
  const interrupt = (): void => {
    hand.interrupt();
    corrector.letGo();
    camera.allowPanning(true);
  };

  on('pointerdown', (event) => {
    // A second finger means a pinch, which must not drop a piece wherever the first happens to be.
    if (!event.isPrimary) hand.letGo();
    corrector.letGo();
    if (!event.isPrimary || (event.button !== LEFT && event.button !== RIGHT)) return;
    view.skipAnimation();
    captureDrag(canvas, event, interrupt);
    const tool = corrector.isOn.peek() && !hand.isMeasuring.peek() ? corrector : hand;
    const isTaken = event.button === RIGHT ? hand.press(read(event), true) : tool.press(read(event));
    // Allowing it again would make the camera forget this very press.
    if (isTaken) camera.allowPanning(false);
  });
  // The ground keeps up with a panning pointer, so the hand would think it had not moved, and click.
  camera.viewport.on('drag-start', () => hand.letGo());
  on('pointermove', (event) => {
    // A mouse that is jogged must not snatch what the keys have in hand.
    if (!event.isPrimary || (hand.isDragging && hand.pointer.peek()?.keyed)) return;
    const pointer = read(event);
    hand.move(pointer);
    corrector.move(pointer);
    // A second mouse button arrives as a move.
    if (event.button === RIGHT && event.buttons & RIGHT && hand.isDragging) hand.addCorner();
  });
  on('pointerup', (event) => {
    if (!event.isPrimary) return;
    hand.release(read(event));
    corrector.letGo();
    camera.allowPanning(true);
  });
  // Left to it, Chromium takes a quick drag for a fling, and spends the next tap on stopping that.
  on('touchmove', (event) => event.cancelable && event.preventDefault());
  // A finger leaves whenever it is lifted, and what it tapped should stay named.
  on('pointerleave', (event) => event.pointerType === 'touch' || hand.leave());
  on('contextmenu', (event) => event.preventDefault());
}
