import { effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { LoadFailure, Loading } from '../../components/MessagePage.tsx';
import type { GameController } from '../../controller/game-controller.ts';
import { showsPictures } from '../../library/pictures/images.ts';
import { providePictures } from '../../library/pictures/provide-pictures.ts';
import type { TableView } from '../../renderer/view.ts';
import { motionOn } from '../../storage/settings.ts';
import type { Skin } from '../../systems/skin.ts';
import type { Connection } from '../../transport/store.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { device, followDevice, isNarrow } from '../../ui/device.ts';
import { focusTable, onKeys } from '../../ui/keys.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { CorrectionBar } from './agreements/CorrectionBar.tsx';
import { callForAttention } from './attention.ts';
import { ActionBar } from './bar/ActionBar.tsx';
import { followWithCamera } from './follow-decisions.ts';
import { LazyResultPanel } from './LazyResultPanel.tsx';
import { loadController } from './load-controller.ts';
import { setStill } from './motion.ts';
import { Notices } from './Notices.tsx';
import { LazyRecap } from './recap/LazyRecap.tsx';
import { listenToShortcuts } from './shortcuts.ts';
import { SidePanel } from './side/SidePanel.tsx';
import { soundTable } from './sound/follow.ts';
import { Announcer } from './speech/Announcer.tsx';
import { Loupe } from './table/Loupe.tsx';
import { Tabletop } from './table/Tabletop.tsx';
import { Tips } from './tips/Tips.tsx';
import { TopBar } from './top/TopBar.tsx';
import { TableTurner } from './turn-table.ts';
import './GameScreen.css';

function ConfirmOffer({ controller }: { controller: GameController }): VNode | null {
  const offer = controller.confirming.value;
  if (!offer?.confirm) return null;
  const close = (): void => {
    controller.confirming.value = null;
  };
  return (
    <Confirm
      title={offer.label}
      text={offer.confirm}
      onYes={() => controller.answer({ offer: offer.id })}
      onClose={close}
    />
  );
}

function Margin({
  controller,
  Panel,
}: {
  controller: GameController;
  Panel: Skin['LeftPanel'];
}): VNode | null {
  if (!Panel || isNarrow.value) return null;
  return (
    <div class="game-margin">
      <Panel state={controller.state.value} onPoint={(piece) => controller.pointOut(piece)} />
    </div>
  );
}

function Bar({ controller }: { controller: GameController }): VNode {
  const { result, pausedByJudge } = controller.state.value;
  const isPlaying = (controller.player ?? controller.judge) && !result;
  if (isPlaying && controller.player && controller.rules.edit && !pausedByJudge)
    return <Lazy load={async () => (await import('./open/index.tsx')).OpenBar} props={{ controller }} />;
  if (isPlaying && controller.corrector.isOn.value) return <CorrectionBar controller={controller} />;
  return <ActionBar controller={controller} />;
}

/** A button that was clicked must not keep the focus, or the table's Enter and Space would press it again. */
function returnFocus({ target, detail }: MouseEvent): void {
  if (
    detail > 0 &&
    target instanceof Element &&
    target.closest(':is(.bar, .open-bar, .forecast, .lesson) button')
  )
    focusTable();
}

/** Something more to lay over the table, such as a caster's tools. */
type OverTable = (view: TableView) => VNode;

export function Game({
  controller,
  overTable,
}: {
  controller: GameController;
  overTable?: OverTable;
}): VNode {
  const view = useSignal<TableView | null>(null);
  const turner = useMemo(() => new TableTurner(controller), [controller]);
  useLayoutEffect(() => {
    const stops = [
      turner.start(),
      onKeys({ w: ({ shiftKey }) => turner.turn(shiftKey ? -1 : 1) }),
      controller.followDecisions(),
      controller.declineSilenced(),
      controller.autoSetup.start(),
      followWithCamera(controller),
      callForAttention(controller),
      soundTable(controller),
      followDevice(),
      effect(() => setStill(!motionOn.value)),
      providePictures(controller.match.peek(), showsPictures()),
      listenToShortcuts(controller),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [controller]);

  // What had the focus may have gone with the last decision, and a screen reader passes keys only to the table.
  useEffect(() => {
    if (document.activeElement === document.body) focusTable();
  }, [controller.state.value]);

  const { result } = controller.state.value;
  return (
    // biome-ignore lint/a11y: it only sees the clicks of the buttons within
    <div
      class="game"
      data-revision={controller.match.value.revision}
      data-unconfirmed={controller.player?.unconfirmed.value?.type}
      data-past={controller.pastMoment.value ? '' : undefined}
      data-device={device}
      onClick={returnFocus}
    >
      <TopBar controller={controller} onTurn={() => turner.turn(1)} />
      <main class="game-middle">
        <Margin controller={controller} Panel={controller.skin.LeftPanel} />
        <div class="game-table">
          <Tabletop controller={controller} view={view}>
            {view.value && overTable?.(view.value)}
          </Tabletop>
          {view.value && <Loupe controller={controller} view={view.value} />}
          <Notices controller={controller} view={view.value} />
        </div>
        <Margin controller={controller} Panel={controller.skin.RightPanel} />
        {result && <LazyResultPanel controller={controller} result={result} />}
      </main>
      <div class="game-bar">
        <Bar controller={controller} />
        <LazyRecap controller={controller} isTableDrawn={!!view.value} />
      </div>
      <SidePanel controller={controller} />
      <Tips controller={controller} />
      <ConfirmOffer controller={controller} />
      <Announcer controller={controller} />
    </div>
  );
}

/** A game that has begun. One who watches can come in at an earlier `moment` of it. */
export function GameScreen({
  connection,
  moment,
}: {
  connection: Connection;
  moment?: number | undefined;
}): VNode {
  const { value: controller, error } = useLoaded(async () => {
    const seated = await loadController(connection);
    if (moment) await seated.playback?.open(moment);
    return seated;
  });
  if (error) return <LoadFailure error={error} />;
  if (!controller || !connection.store.state.value) return <Loading text="Setting the table…" />;
  return <Game controller={controller} />;
}
