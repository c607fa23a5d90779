import type { ComponentChildren, VNode } from 'preact';
import type { Sitting } from '../game/sitting.ts';
import type { Skin } from '../systems/skin.ts';
import { Frame } from './Frame.tsx';
import { ActingUnit } from './panels/ActingUnit.tsx';
import { Fitted } from './panels/Fitted.tsx';
import { LastRoll } from './panels/LastRoll.tsx';
import { Outcome } from './panels/Outcome.tsx';
import { Scoreboard } from './panels/Scoreboard.tsx';
import { Ticker } from './panels/Ticker.tsx';
import './Broadcast.css';

interface Props {
  readonly sitting: Sitting;
  readonly hole: boolean;
  readonly table: ComponentChildren;
}

function Margin({ sitting, Panel }: { sitting: Sitting; Panel: Skin['LeftPanel'] }): VNode | null {
  if (!Panel) return null;
  return (
    <div class="plate broadcast-margin">
      <Fitted>
        <Panel state={sitting.state.value} onPoint={() => undefined} />
      </Fitted>
    </div>
  );
}

/** A whole screen: everything that the other layouts show, and the log, the system's panels and the result. */
export function Broadcast({ sitting, hole, table }: Props): VNode {
  const { result } = sitting.state.value;
  const column = (
    <>
      <ActingUnit sitting={sitting} />
      <Ticker sitting={sitting} />
    </>
  );
  return (
    <Frame hole={hole} column={column}>
      <Scoreboard sitting={sitting} />
      <div class="broadcast-middle">
        <Margin sitting={sitting} Panel={sitting.skin.LeftPanel} />
        <div class="broadcast-centre">
          <div class="broadcast-table">
            {table}
            {result && <Outcome sitting={sitting} result={result} />}
          </div>
          <LastRoll sitting={sitting} />
        </div>
        <Margin sitting={sitting} Panel={sitting.skin.RightPanel} />
      </div>
    </Frame>
  );
}
