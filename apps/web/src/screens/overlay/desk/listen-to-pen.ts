import type { Point } from '@sandtable/geometry';
import type { TableView } from '../../../renderer/view.ts';
import { captureDrag } from '../../../ui/capture-drag.ts';
import type { DrawingPad } from './drawing-pad.ts';

const SLIP_PX = 8;

/** While a drawing tool is selected, takes left drags before the table sees them. Returns how to stop. */
export function listenToPen({ canvas, camera }: TableView, pad: DrawingPad): () => void {
  const stopped = new AbortController();
  let start: Point | undefined;
  const read = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return camera.toTable(clientX - left, clientY - top);
  };
  const on = (type: `pointer${'down' | 'move' | 'up'}`, listener: (event: PointerEvent) => void): void =>
    canvas.parentElement?.addEventListener(type, (event) => event.isPrimary && listener(event), {
      capture: true,
      signal: stopped.signal,
    });

  on('pointerdown', (event) => {
    if (event.target !== canvas || event.button !== 0 || pad.tool.peek() === 'move') return;
    event.stopPropagation();
    captureDrag(canvas, event, () => {
      start = undefined;
      pad.cancel();
    });
    start = read(event);
  });
  on('pointermove', (event) => start && pad.drag(start, read(event), SLIP_PX / camera.zoom));
  on('pointerup', (event) => {
    if (start) event.stopPropagation();
    start = undefined;
    pad.release();
  });
  return () => stopped.abort();
}
