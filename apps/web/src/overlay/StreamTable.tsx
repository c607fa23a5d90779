import { useComputed, useSignal } from '@preact/signals';
import type { Drawing } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sitting } from '../game/sitting.ts';
import { Tabletop } from '../game/table/Tabletop.tsx';
import type { TableView } from '../table/view.ts';
import { direct } from './camera/director.ts';
import { Drawings } from './Drawings.tsx';
import type { CameraId } from './settings.ts';
import './StreamTable.css';

const NONE: readonly Drawing[] = [];

/** The table as a stream sees it: through a camera that moves by itself, and under the caster's drawings. */
export function StreamTable({ sitting, camera }: { sitting: Sitting; camera: CameraId }): VNode {
  const view = useSignal<TableView | null>(null);
  const drawn = view.value;
  useEffect(() => (drawn && camera !== 'table' ? direct(sitting, drawn) : undefined), [drawn]);
  const drawings = useComputed(() => sitting.watching?.viewer?.followed.value?.drawings ?? NONE);
  return (
    <Tabletop sitting={sitting} view={view}>
      <Drawings drawings={drawings} />
    </Tabletop>
  );
}
