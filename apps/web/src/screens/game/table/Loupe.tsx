import { clamp, formatInches } from '@sandtable/geometry';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameController } from '../../../controller/game-controller.ts';
import { measure } from '../../../controller/ruler.ts';
import type { TableView } from '../../../renderer/view.ts';
import { captionOf } from './draw-plan.ts';
import './Loupe.css';

const SIZE_PX = 108;
const POWER = 1.6;
/** From the fingertip to the middle of the glass. */
const LIFT_PX = 96;

interface Props {
  readonly controller: GameController;
  readonly view: TableView;
}

function Glass({ controller: { tool, state }, view }: Props): VNode {
  const glass = useRef<HTMLCanvasElement>(null);
  const { x, y } = view.camera.viewport.toScreen(tool.pointer.value?.at ?? { x: 0, y: 0 });
  useLayoutEffect(() => {
    view.onFrame = () => {
      const brush = glass.current?.getContext('2d');
      if (!brush) return;
      const { width } = brush.canvas;
      const side = width / POWER;
      const [left, top] = [x * devicePixelRatio - side / 2, y * devicePixelRatio - side / 2];
      brush.clearRect(0, 0, width, width);
      brush.drawImage(view.canvas, left, top, side, side, 0, 0, width, width);
    };
    view.invalidate();
    return () => {
      view.onFrame = undefined;
    };
  });

  // With no room above the finger, it stands to the side that has more.
  const width = view.camera.viewport.screenWidth;
  const isAbove = y > LIFT_PX + SIZE_PX * 0.75;
  const left = isAbove ? x : x + (x < width / 2 ? LIFT_PX : -LIFT_PX);
  const style = {
    left: `${clamp(left, SIZE_PX / 2, width - SIZE_PX / 2)}px`,
    top: `${isAbove ? y - LIFT_PX : Math.max(y, SIZE_PX * 0.75)}px`,
    width: `${SIZE_PX}px`,
  };
  const [plan, ruler] = [tool.plan.value, tool.ruler.value];
  const caption = ruler
    ? formatInches(measure(state.value, ruler.from, ruler.to).length)
    : plan && captionOf(state.value, plan);
  const pixels = Math.round(SIZE_PX * devicePixelRatio);
  return (
    <div class="loupe" style={style} aria-hidden="true">
      {caption && <span class="label">{caption}</span>}
      <canvas ref={glass} width={pixels} height={pixels} />
    </div>
  );
}

/** Shows what a dragging finger hides. */
export function Loupe(props: Props): VNode | null {
  return props.controller.tool.isUnderFinger ? <Glass {...props} /> : null;
}
