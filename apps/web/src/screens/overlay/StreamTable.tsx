import { effect, useComputed, useSignal } from '@preact/signals';
import type { Drawing } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { GameController } from '../../controller/game-controller.ts';
import type { TableView } from '../../renderer/view.ts';
import { Tabletop } from '../game/table/Tabletop.tsx';
import { direct } from './camera/director.ts';
import { Drawings } from './Drawings.tsx';
import type { Settings } from './settings.ts';
import './StreamTable.css';

const NONE: readonly Drawing[] = [];

/** The table as a stream sees it: through a camera that moves by itself, and under the caster's drawings. */
export function StreamTable({
  controller,
  settings: { camera, quarterTurns },
  onDrawn,
}: {
  controller: GameController;
  settings: Settings;
  onDrawn: (() => void) | undefined;
}): VNode {
  const followed = controller.watching?.viewer?.followed;
  useLayoutEffect(
    () => effect(() => controller.camera.turnTo(followed?.value?.quarterTurns ?? quarterTurns)),
    [],
  );
  const view = useSignal<TableView | null>(null);
  const drawn = view.value;
  useEffect(() => (drawn && camera !== 'table' ? direct(controller, drawn) : undefined), [drawn]);
  useEffect(() => {
    if (drawn) onDrawn?.();
  }, [drawn]);
  const drawings = useComputed(() => followed?.value?.drawings ?? NONE);
  return (
    <Tabletop controller={controller} view={view}>
      <Drawings drawings={drawings} />
    </Tabletop>
  );
}
