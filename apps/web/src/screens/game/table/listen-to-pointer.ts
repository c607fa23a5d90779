import { batch } from '@preact/signals';
import { inches, type Point } from '@sandtable/geometry';
import type { GameController } from '../../../controller/game-controller.ts';
import type { PointerTool } from '../../../controller/pointer-tool.ts';
import { CameraControls } from '../../../renderer/camera-controls.ts';
import { EdgePanner } from '../../../renderer/edge-panner.ts';
import type { Pointer } from '../../../renderer/pointer.ts';
import type { TableView } from '../../../renderer/view.ts';
import { captureDrag, isOutsideWindow } from '../../../ui/capture-drag.ts';
import { isRepeatedClick } from '../../../ui/double-press.ts';
import { followTravel } from './follow-travel.ts';

const REACH_PX = 8;
const FINGER_PX = 16;
/** On a phone those few pixels can be inches. */
const FURTHEST_PULL = inches(0.4);
const [LEFT, RIGHT] = [0, 2];

function ghostOf(tool: PointerTool): Point | undefined {
  const { route, draft } = tool.plan.peek() ?? {};
  return (draft ? draft.routes[draft.lead] : route)?.at(-1);
}

/** Feeds the canvas's pointer events to the corrector while that is on, or else to a table tool or the pointer tool. It leaves the rest to the camera. */
export function listenToPointer(
  view: TableView,
  { tool, tools, corrector }: GameController,
  signal: AbortSignal,
): void {
  const { canvas, camera } = view;
  // The ground keeps up with a panning pointer, so the tool would think it had not moved, and click.
  const controls = new CameraControls(canvas, camera, () => tool.letGo(), signal);
  const edges = new EdgePanner(
    camera,
    () => !signal.aborted && (tool.isMoving || tools.isMoving) && !tool.pointer.peek()?.keyed,
    () => ghostOf(tool),
  );
  const read = (event: PointerEvent): Pointer => {
    const { x, y } = controls.pixelOf(event);
    const at = camera.toTable(x, y);
    const finger = event.pointerType === 'touch' ? FINGER_PX / camera.zoom : undefined;
    return {
      at,
      reach: Math.min(REACH_PX / camera.zoom, finger ? FURTHEST_PULL : Infinity),
      finger,
      exact: event.altKey,
      continues: event.shiftKey,
      singly: event.ctrlKey || event.metaKey,
      repeats: isRepeatedClick(),
      isOutside: isOutsideWindow(event),
    };
  };
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal });
  const travel = followTravel(tool.isTravelling);
  const interrupt = (): void => {
    tool.interrupt();
    tools.letGo();
    corrector.letGo();
    edges.stop();
  };
  const press = (pointer: Pointer): boolean => {
    if (tool.isMeasuring.peek()) return tool.press(pointer);
    if (corrector.isOn.peek()) return corrector.press(pointer);
    if (!tools.press(pointer)) return tool.press(pointer);
    tool.standAside(pointer);
    return true;
  };

  on('pointerdown', (event) => {
    // The first tap has set the table moving, so the second would land on something else, and stop it half way.
    if (event.isPrimary && camera.isGliding && isRepeatedClick()) return;
    // A second finger means a pinch, which must not drop a piece wherever the first happens to be.
    if (!event.isPrimary) tool.letGo();
    tools.letGo();
    corrector.letGo();
    if (event.isPrimary) captureDrag(canvas, event, interrupt);
    if (!event.isPrimary || (event.button !== LEFT && event.button !== RIGHT))
      return controls.press(event, true);
    view.skipAnimation();
    const isTaken = event.button === RIGHT ? tool.press(read(event), true) : press(read(event));
    controls.press(event, !isTaken);
  });
  on('pointermove', (event) => {
    // A nudge of the mouse must not take over a piece that the keyboard is moving.
    if (!event.isPrimary || (tool.isDragging && tool.pointer.peek()?.keyed)) return;
    const move = (): void => {
      const pointer = read(event);
      batch(() => {
        travel(pointer, camera.zoom);
        tool.move(pointer);
        tools.move(pointer);
        corrector.move(pointer);
      });
    };
    move();
    edges.follow(controls.pixelOf(event), move);
    // A second mouse button arrives as a move.
    if (event.button !== RIGHT || !(event.buttons & RIGHT)) return;
    if (tool.isDragging) tool.addCorner();
    else tools.take((each) => each.addCorner?.());
  });
  on('pointerup', (event) => {
    if (!event.isPrimary) return;
    const pointer = read(event);
    if (tool.isPressed) tools.tap(pointer);
    // The pointer's last place is not worth drawing before its outcome.
    batch(() => {
      tools.release(pointer);
      tool.release(pointer);
    });
    corrector.letGo();
    edges.stop();
  });
  // Left to it, Chromium takes a quick drag for a fling, and spends the next tap on stopping that.
  on('touchmove', (event) => event.cancelable && event.preventDefault());
  // A finger leaves whenever it is lifted, and what it tapped should stay named.
  on('pointerleave', (event) => event.pointerType === 'touch' || tool.leave());
  on('contextmenu', (event) => event.preventDefault());
}
