import { effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Tips } from '../learning/Tips.tsx';
import type { Connection } from '../net/store.ts';
import { LoadFailure, Loading } from '../pages/parts/Notice.tsx';
import { openAlbum } from '../pictures/open-album.ts';
import { showsPictures } from '../pictures/showing.ts';
import type { Skin } from '../systems/skin.ts';
import type { TableView } from '../table/view.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { callForAttention } from './attention.ts';
import { ActionBar } from './bar/ActionBar.tsx';
import { device, followDevice, isNarrow } from './device.ts';
import { focusTable } from './keys.ts';
import { CorrectionBar } from './manners/CorrectionBar.tsx';
import { setStill } from './motion.ts';
import { Notices } from './Notices.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import { motionOn } from './settings.ts';
import { listenToShortcuts } from './shortcuts.ts';
import { SidePanel } from './side/SidePanel.tsx';
import { sitDown } from './sit-down.ts';
import type { Sitting } from './sitting.ts';
import { soundTable } from './sound/follow.ts';
import { Announcer } from './speech/Announcer.tsx';
import { Loupe } from './table/Loupe.tsx';
import { Tabletop } from './table/Tabletop.tsx';
import { TopBar } from './top/TopBar.tsx';
import './GameScreen.css';

function ConfirmOffer({ sitting }: { sitting: Sitting }): VNode | null {
  const offer = sitting.confirming.value;
  if (!offer?.confirm) return null;
  const close = (): void => {
    sitting.confirming.value = null;
  };
  return (
    <Confirm
      title={offer.label}
      text={offer.confirm}
      onYes={() => sitting.answer({ offer: offer.id })}
      onClose={close}
    />
  );
}

function Margin({ sitting, Panel }: { sitting: Sitting; Panel: Skin['LeftPanel'] }): VNode | null {
  if (!Panel || isNarrow.value) return null;
  return (
    <div class="game-margin">
      <Panel state={sitting.state.value} onPoint={(piece) => sitting.pointOut(piece)} />
    </div>
  );
}

/** A button that was clicked must not keep the focus, or the table's Enter and Space would press it again. */
function returnFocus({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && target.closest(':is(.bar, .forecast, .lesson) button'))
    focusTable();
}

/** Something more to lay over the table, such as a caster's tools. */
type OverTable = (view: TableView) => VNode;

export function Game({ sitting, overTable }: { sitting: Sitting; overTable?: OverTable }): VNode {
  const view = useSignal<TableView | null>(null);
  useLayoutEffect(() => {
    const stops = [
      sitting.followDecisions(),
      sitting.declineSilenced(),
      sitting.steward.serve(),
      callForAttention(sitting),
      soundTable(sitting),
      followDevice(),
      effect(() => setStill(!motionOn.value)),
      openAlbum(sitting.match.peek(), showsPictures()),
      listenToShortcuts(sitting),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [sitting]);

  // What had the focus may have gone with the last decision, and a screen reader passes keys only to the table.
  useEffect(() => {
    if (document.activeElement === document.body) focusTable();
  }, [sitting.match.value.revision]);

  const { result } = sitting.state.value;
  return (
    // biome-ignore lint/a11y: it only sees the clicks of the buttons within
    <div class="game" data-revision={sitting.match.value.revision} data-device={device} onClick={returnFocus}>
      <TopBar sitting={sitting} onFit={() => view.value?.camera.fit()} />
      <main class="game-middle">
        <Margin sitting={sitting} Panel={sitting.skin.LeftPanel} />
        <div class="game-table">
          <Tabletop sitting={sitting} view={view}>
            {view.value && overTable?.(view.value)}
          </Tabletop>
          {view.value && <Loupe sitting={sitting} view={view.value} />}
          <Notices sitting={sitting} view={view.value} />
        </div>
        <Margin sitting={sitting} Panel={sitting.skin.RightPanel} />
        {result && <ResultPanel sitting={sitting} result={result} />}
      </main>
      <div class="game-bar">
        {sitting.corrector.isOn.value && !result ? (
          <CorrectionBar sitting={sitting} />
        ) : (
          <ActionBar sitting={sitting} />
        )}
      </div>
      <SidePanel sitting={sitting} />
      <Tips sitting={sitting} />
      <ConfirmOffer sitting={sitting} />
      <Announcer sitting={sitting} />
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
  const { value: sitting, error } = useLoaded(async () => {
    const seated = await sitDown(connection);
    if (moment) await seated.playback?.open(moment);
    return seated;
  });
  if (error) return <LoadFailure error={error} />;
  if (!sitting || !connection.store.state.value) return <Loading text="Setting the table…" />;
  return <Game sitting={sitting} />;
}
