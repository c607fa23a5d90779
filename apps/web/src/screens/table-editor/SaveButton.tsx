import type { LayoutFile, SavedTable } from '@sandtable/systems/files';
import { Save } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tablesFor } from '../../library/playable.ts';
import { useLibrary } from '../../library/useLibrary.ts';
import { Button } from '../../ui/Button.tsx';
import { TableSaver } from './table-saver.ts';

interface Props {
  readonly table: SavedTable;
  /** The id of the layout that the editor was opened for. */
  readonly source: string;
  onSaved(key: string, file: LayoutFile): void;
}

/** Saves the table in the library, over any of the same name. */
export function SaveButton({ table, source, onSaved }: Props): VNode {
  const { file } = table;
  const [saver] = useState(() => new TableSaver(table, source));
  const { value: tables, reload } = useLibrary(['table'], () => tablesFor(table), []);
  const [done, setDone] = useState<{ file: LayoutFile; text: string }>();

  async function save(): Promise<void> {
    try {
      const { key, name } = await saver.save(table);
      onSaved(key, { ...file, name });
      const asCopy = `“${file.name}” was changed on another device or tab, so this is saved as “${name}”.`;
      setDone({ file, text: name === file.name ? 'Saved.' : asCopy });
    } catch (error) {
      setDone({ file, text: `It was not saved. ${(error as Error).message}` });
    }
    reload();
  }

  return (
    <>
      <Button
        icon={Save}
        label={tables.some((other) => other.file.name === file.name) ? 'Save over the old one' : 'Save'}
        disabled={!file.name.trim()}
        data-once
        onClick={save}
      />
      <span role="status">{done?.file === file && done.text}</span>
    </>
  );
}
