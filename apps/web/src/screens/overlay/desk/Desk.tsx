import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LoadFailure, Loading } from '../../../components/MessagePage.tsx';
import type { GameController } from '../../../controller/game-controller.ts';
import type { TableView } from '../../../renderer/view.ts';
import type { SpectatorConnection } from '../../../transport/store.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { GameAndStrip } from '../../game/GameAndStrip.tsx';
import { loadController } from '../../game/load-controller.ts';
import { Drawings } from '../Drawings.tsx';
import { AirStatus } from './AirStatus.tsx';
import { castOf } from './cast-of.ts';
import { DrawingPad } from './drawing-pad.ts';
import { listenToPen } from './listen-to-pen.ts';
import { sendCasts } from './send-casts.ts';
import { Toolbar } from './Toolbar.tsx';
import './Desk.css';

/** Lets the caster draw on the table. */
function Pen({ view, pad }: { view: TableView; pad: DrawingPad }): VNode {
  useEffect(() => listenToPen(view, pad), [view]);
  const tool = pad.tool.value;
  useEffect(() => void view.canvas.classList.toggle('drawing', tool !== 'move'), [view, tool]);
  return <Drawings drawings={pad.drawings} />;
}

interface Props {
  /** The page of the caster's overlays' links. */
  readonly overlays: string;
  /** One more button, after the rest. */
  readonly children?: ComponentChildren;
}

function LoadedDesk({ controller, overlays, children }: Props & { controller: GameController }): VNode {
  const [pad] = useState(() => new DrawingPad());
  const cast = useComputed(() => castOf(controller, pad));
  const viewer = controller.watching?.viewer;
  useEffect(() => viewer && sendCasts(viewer, cast), []);
  return (
    <div class="casting">
      <GameAndStrip controller={controller} overTable={(view) => <Pen view={view} pad={pad} />}>
        <div class="desk">
          <AirStatus controller={controller} cast={cast} />
          <Toolbar controller={controller} pad={pad} />

          <a class="button quiet" href={overlays} target="_blank" rel="noopener">
            Overlays
          </a>
          {children}
        </div>
      </GameAndStrip>
    </div>
  );
}

/** The spectator's screen of a game that has begun, with a caster's tools under it. */
export function Desk({ feed, ...props }: Props & { feed: SpectatorConnection }): VNode {
  const { value: controller, error } = useLoaded(() => loadController(feed));
  if (error) return <LoadFailure error={error} />;
  if (!controller) return <Loading text="Setting the table…" />;
  return <LoadedDesk controller={controller} {...props} />;
}
