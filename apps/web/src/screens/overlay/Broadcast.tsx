import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { GameController } from '../../controller/game-controller.ts';
import type { Skin } from '../../systems/skin.ts';
import { Frame } from './Frame.tsx';
import { ActingUnit } from './panels/ActingUnit.tsx';
import { Fitted } from './panels/Fitted.tsx';
import { LastRoll } from './panels/LastRoll.tsx';
import { Outcome } from './panels/Outcome.tsx';
import { Scoreboard } from './panels/Scoreboard.tsx';
import { Ticker } from './panels/Ticker.tsx';
import './Broadcast.css';

interface Props {
  readonly controller: GameController;
  readonly hole: boolean;
  readonly banner: ComponentChildren;
  readonly table: ComponentChildren;
}

/** A whole screen: everything that the other layouts show, and the log, the system's panels and the result. */
export function Broadcast({ controller, hole, banner, table }: Props): VNode {
  const state = controller.state.value;
  const isPutAway = useComputed(() => controller.watching?.viewer?.followed.value?.hidesResult).value;
  const margin = (Panel: Skin['LeftPanel']): VNode | undefined =>
    Panel && (
      <div class="plate broadcast-margin">
        <Fitted>
          <Panel state={state} onPoint={() => undefined} />
        </Fitted>
      </div>
    );
  const column = (
    <>
      <ActingUnit controller={controller} />
      <Ticker controller={controller} />
    </>
  );
  return (
    <Frame hole={hole} column={column}>
      {banner}
      <Scoreboard controller={controller} />
      <div class="broadcast-middle">
        {margin(controller.skin.LeftPanel)}
        <div class="broadcast-centre">
          <div class="broadcast-table">
            {table}
            {state.result && !isPutAway && <Outcome controller={controller} result={state.result} />}
          </div>
          <LastRoll controller={controller} />
        </div>
        {margin(controller.skin.RightPanel)}
      </div>
    </Frame>
  );
}
