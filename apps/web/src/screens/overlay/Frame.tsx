import type { ComponentChildren, VNode } from 'preact';
import './Frame.css';

interface Props {
  readonly hole: boolean;
  /** What stands under the hole. */
  readonly column: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The broadcast's ground. The hole is in one place before, during and after a game, so a camera is set up once. */
export function Frame({ hole, column, children }: Props): VNode {
  return (
    <div class={hole ? 'frame' : 'frame solid'}>
      <div class="frame-main">{children}</div>
      <div class="frame-column">
        {hole && <div class="frame-hole" />}
        {column}
      </div>
    </div>
  );
}
