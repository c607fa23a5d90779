import { useComputed, useSignal } from '@preact/signals';
import type { Drawing } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameController } from '../../controller/game-controller.ts';
import type { TableView } from '../../renderer/view.ts';
import { Tabletop } from '../game/table/Tabletop.tsx';
import { direct } from './camera/director.ts';
import { Drawings } from './Drawings.tsx';
import type { CameraId } from './settings.ts';
import './StreamTable.css';

const NONE: readonly Drawing[] = [];

/** The table as a stream sees it: through a camera that moves by itself, and under the caster's drawings. */
export function StreamTable({ controller, camera }: { controller: GameController; camera: CameraId }): VNode {
  const view = useSignal<TableView | null>(null);
  const drawn = view.value;
  useEffect(() => (drawn && camera !== 'table' ? direct(controller, drawn) : undefined), [drawn]);
  const drawings = useComputed(() => controller.watching?.viewer?.followed.value?.drawings ?? NONE);
  return (
    <Tabletop controller={controller} view={view}>
      <Drawings drawings={drawings} />
    </Tabletop>
  );
}
