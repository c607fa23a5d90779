import type { LayoutFile } from '@sandtable/systems/files';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FORMAT } from '../../library/items.ts';
import { whyUnsaved } from '../../library/saving/outbox.ts';
import type { OpenedTable, OpenRequest } from './open-table.ts';
import { type History, useHistory } from './useHistory.ts';

interface AutosavedTable extends History<LayoutFile> {
  /** Why the latest change could not be stored, if it could not. */
  readonly problem: string | undefined;
  onSaved(file: LayoutFile): void;
}

/** The table in the editor. Each change is stored, so that it outlasts the dialog and the page. */
export function useAutosavedTable(
  { bundle, layout }: OpenRequest,
  { initial, original, autosave }: OpenedTable,
): AutosavedTable {
  const { system, width, depth } = bundle.scenario;
  const history = useHistory(initial);
  const [saved, onSaved] = useState<LayoutFile>();
  const isUntouched = useRef(true);
  const file = history.now;

  useLayoutEffect(() => {
    // Opening a table without changing it must not replace earlier unsaved work.
    isUntouched.current &&= file === initial && !saved;
    if (isUntouched.current) return;
    // No autosave is needed if the table matches the last save or, before any save, the original.
    const isSafe = file === (saved ?? original);
    autosave.change(isSafe ? undefined : { format: FORMAT, system, width, depth, file, source: layout.id });
  }, [file, saved]);

  return { ...history, problem: autosave.contents === undefined ? undefined : whyUnsaved(autosave), onSaved };
}
