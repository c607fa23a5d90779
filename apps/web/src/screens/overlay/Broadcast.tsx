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
  readonly table: ComponentChildren;
}

function Margin({
  controller,
  Panel,
}: {
  controller: GameController;
  Panel: Skin['LeftPanel'];
}): VNode | null {
  if (!Panel) return null;
  return (
    <div class="plate broadcast-margin">
      <Fitted>
        <Panel state={controller.state.value} onPoint={() => undefined} />
      </Fitted>
    </div>
  );
}

/** A whole screen: everything that the other layouts show, and the log, the system's panels and the result. */
export function Broadcast({ controller, hole, table }: Props): VNode {
  const { result } = controller.state.value;
  const column = (
    <>
      <ActingUnit controller={controller} />
      <Ticker controller={controller} />
    </>
  );
  return (
    <Frame hole={hole} column={column}>
      <Scoreboard controller={controller} />
      <div class="broadcast-middle">
        <Margin controller={controller} Panel={controller.skin.LeftPanel} />
        <div class="broadcast-centre">
          <div class="broadcast-table">
            {table}
            {result && <Outcome controller={controller} result={result} />}
          </div>
          <LastRoll controller={controller} />
        </div>
        <Margin controller={controller} Panel={controller.skin.RightPanel} />
      </div>
    </Frame>
  );
}
